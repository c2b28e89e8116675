import type { Player } from '../../game/runs/run.js';
import type { Db } from '../db.js';
import { write } from '../sharing.js';

export function saveName(db: Db, scopeId: string, { playerId, name }: Player): Promise<void> {
  const upsert = db
    .insertInto('names')
    .values({ playerId, scopeId, name })
    .onConflict((conflict) =>
      conflict
        .columns(['playerId', 'scopeId'])
        .doUpdateSet({ name })
        .where('names.name', '<>', name),
    );
  return write(db, upsert);
}

/** For a player who has just asked for a puzzle in that scope. */
export function savePuzzlersName(
  db: Db,
  scopeId: string,
  { playerId, name }: Player,
  puzzledAt: number,
): Promise<void> {
  const upsert = db
    .insertInto('names')
    .values({ playerId, scopeId, name, puzzledAt })
    .onConflict((conflict) =>
      conflict.columns(['playerId', 'scopeId']).doUpdateSet({ name, puzzledAt }),
    );
  return write(db, upsert);
}

/** It stores nothing about someone who has no name here. */
export function replaceName(db: Db, scopeId: string, { playerId, name }: Player): Promise<void> {
  const update = db.updateTable('names').set({ name });
  return write(db, update.where('playerId', '=', playerId).where('scopeId', '=', scopeId));
}

/** By player. */
export async function namesOf(
  db: Db,
  scopeId: string,
  playerIds: readonly string[],
): Promise<Map<string, string>> {
  if (playerIds.length === 0) return new Map();
  const rows = await db
    .selectFrom('names')
    .select(['playerId', 'name'])
    .where('playerId', 'in', playerIds)
    .where('scopeId', '=', scopeId)
    .execute();
  return new Map(rows.map(({ playerId, name }) => [playerId, name]));
}
