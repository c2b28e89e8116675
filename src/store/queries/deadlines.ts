// Finding the games whose deadlines have passed.

import type { Db } from '../db.js';
import type { GameRow } from '../schema.js';

/** The longest overdue first, of one kind or of all. */
export async function dueGames(
  db: Db,
  now: number,
  limit: number,
  kind?: GameRow['kind'],
): Promise<string[]> {
  const due = db.selectFrom('games').select('id').where('dueAt', '<=', now);
  const chosen = kind ? due.where('kind', '=', kind) : due;
  const rows = await chosen.orderBy('dueAt').limit(limit).execute();
  return rows.map((row) => row.id);
}

/** Sets a due game aside without reading it. */
export async function postponeGame(db: Db, id: string, now: number, until: number): Promise<void> {
  await db
    .updateTable('games')
    .set({ dueAt: until })
    .where('id', '=', id)
    .where('dueAt', '<=', now)
    .execute();
}
