import { renameSync, rmSync } from 'node:fs';
import Database from 'better-sqlite3';
import { checkFile } from './engines/sqlite.js';

/** Copies a SQLite database as it was at one moment, while the bot goes on writing to it. */
export async function backUp(source: string, destination: string): Promise<void> {
  await checkFile(source);
  // A copy that was cut short must never carry the name of a backup.
  const partial = `${destination}.partial`;
  const database = new Database(source, { readonly: true });
  try {
    rmSync(partial, { force: true });
    database.pragma('synchronous = full');
    database.prepare('vacuum into ?').run(partial);
    await checkFile(partial);
    renameSync(partial, destination);
  } finally {
    database.close();
    rmSync(partial, { force: true });
  }
}
