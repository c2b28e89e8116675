import Database from 'better-sqlite3';
import pg from 'pg';
import { isPostgresUrl } from '../../src/store/store.js';

/** Locks a game as another program would, until the returned function is called. */
export async function holdLock(url: string, gameId: string): Promise<() => unknown> {
  if (!isPostgresUrl(url)) {
    const database = new Database(url).exec('begin immediate');
    return () => database.close();
  }
  const client = new pg.Client(url);
  // The test may stop the server under it.
  client.on('error', () => {});
  await client.connect();
  await client.query('begin');
  await client.query('select from games where id = $1 for update', [gameId]);
  return () => client.end();
}
