import type { Db } from '../db.js';
import type { WatcherRow } from '../schema.js';

export async function saveWatcher(db: Db, watcher: WatcherRow): Promise<void> {
  await db
    .insertInto('watchers')
    .values(watcher)
    .onConflict((conflict) => conflict.columns(['gameId', 'playerId']).doUpdateSet(watcher))
    .execute();
}

export async function watchersOf(db: Db, gameId: string, now: number): Promise<WatcherRow[]> {
  return db
    .selectFrom('watchers')
    .selectAll()
    .where('gameId', '=', gameId)
    .where('tokenExpiresAt', '>', now)
    .execute();
}

export async function dropWatchers(db: Db, tokens: readonly string[]): Promise<void> {
  if (tokens.length > 0) await db.deleteFrom('watchers').where('token', 'in', tokens).execute();
}

export async function pruneWatchers(db: Db, now: number): Promise<void> {
  await db.deleteFrom('watchers').where('tokenExpiresAt', '<=', now).execute();
}
