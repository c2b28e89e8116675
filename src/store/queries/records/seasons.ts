// A scope's weeks and months, and the titles won in them.

import { type RawBuilder, sql } from 'kysely';
import type { Game } from '../../../game/game.js';
import type { Award, Season } from '../../../game/seasons.js';
import type { Span } from '../../../game/time/calendar.js';
import type { Db } from '../../db.js';
import type { SeasonRow, TitleRow } from '../../schema.js';

export type SeasonKey = Pick<Season, 'scopeId' | 'span' | 'firstDay'>;
export type StoredSeason = Season & Omit<SeasonRow, 'hasOldRules'>;

const NEW_SEASON = { hasOldRules: 0, revision: 0, isSettled: 0, isAnnounced: 0 };

function keyed({ scopeId, span, firstDay }: SeasonKey): RawBuilder<boolean> {
  return sql`"scopeId" = ${scopeId} and "span" = ${span} and "firstDay" = ${firstDay}`;
}

function toSeason(row: SeasonRow): StoredSeason {
  return { ...row, hasOldRules: row.hasOldRules === 1 };
}

/** Newest first, and a month before the week that it ends with. */
export async function seasonsOf(db: Db, scopeId: string): Promise<StoredSeason[]> {
  const all = db.selectFrom('seasons').selectAll().where('scopeId', '=', scopeId);
  return (await all.orderBy('lastNumber', 'desc').orderBy('span').execute()).map(toSeason);
}

export async function latestSeason(
  db: Db,
  scopeId: string,
  span: Span,
  which: 'any' | 'settled',
): Promise<StoredSeason | null> {
  const row = await db
    .selectFrom('seasons')
    .selectAll()
    .where((is) => is.and({ scopeId, span }))
    .$if(which === 'settled', (query) => query.where('isSettled', '=', 1))
    .orderBy('firstDay', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row ? toSeason(row) : null;
}

/** The longest overdue first, and of those that came due together, the newest. */
export async function dueSeasons(db: Db, now: number, limit: number): Promise<StoredSeason[]> {
  const due = db.selectFrom('seasons').selectAll().where('dueAt', '<=', now);
  return (await due.orderBy('dueAt').orderBy('lastNumber', 'desc').limit(limit).execute()).map(
    toSeason,
  );
}

/** Makes the daily the season's last, and begins the season if it is new. No season is due while a daily of its is open. */
export async function addToSeason(
  db: Db,
  { scopeId, span, firstDay }: SeasonKey,
  { id, number }: Pick<Game, 'id' | 'number'>,
): Promise<void> {
  const last = { gameId: id, lastNumber: number };
  await db
    .insertInto('seasons')
    .values({ scopeId, span, firstDay, firstNumber: number, ...last, ...NEW_SEASON })
    .onConflict((conflict) =>
      conflict
        .columns(['scopeId', 'span', 'firstDay'])
        .doUpdateSet({ ...last, dueAt: null, revision: sql`"seasons"."revision" + 1` }),
    )
    .execute();
}

export async function updateSeason(
  db: Db,
  key: SeasonKey,
  change: Partial<SeasonRow>,
): Promise<void> {
  await db.updateTable('seasons').set(change).where(keyed(key)).execute();
}

export async function postponeSeason(db: Db, season: StoredSeason, dueAt: number): Promise<void> {
  await db
    .updateTable('seasons')
    .set({ dueAt })
    .where(keyed(season))
    .where('revision', '=', season.revision)
    .execute();
}

/** For a season whose results have changed. One that is still being played is left alone. */
export async function reopenSeason(db: Db, key: SeasonKey, now: number): Promise<void> {
  await db
    .updateTable('seasons')
    .set({ dueAt: sql`coalesce("dueAt", ${now})`, revision: sql`"revision" + 1` })
    .where(keyed(key))
    .where((is) => is('isSettled', '=', 1).or('dueAt', 'is not', null))
    .execute();
}

/** False, with nothing changed, if the season has been changed or settled since it was read. */
export async function saveTitles(
  tx: Db,
  season: StoredSeason,
  awards: readonly Award[],
): Promise<boolean> {
  const { scopeId, span, firstDay, revision } = season;
  const { numUpdatedRows } = await tx
    .updateTable('seasons')
    .set({ dueAt: null, isSettled: 1, revision: revision + 1 })
    .where(keyed(season))
    .where('revision', '=', revision)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return false;
  await tx.deleteFrom('titles').where(keyed(season)).execute();
  for (const award of awards) {
    await tx
      .insertInto('titles')
      .values({ scopeId, span, firstDay, ...award })
      .execute();
  }
  return true;
}

export async function titlesIn(db: Db, scopeId: string): Promise<TitleRow[]> {
  const titles = db.selectFrom('titles').selectAll().where('scopeId', '=', scopeId);
  return titles.orderBy('playerId').execute();
}

/** In every scope, oldest first. */
export async function titlesOfPlayer(db: Db, playerId: string): Promise<TitleRow[]> {
  const titles = db.selectFrom('titles').selectAll().where('playerId', '=', playerId);
  return titles.orderBy('firstDay').orderBy('span').execute();
}

/** The seasons in which a player holds a title, or may be about to be given one. */
export async function seasonsOfPlayer(db: Db, playerId: string): Promise<SeasonKey[]> {
  const key = ['scopeId', 'span', 'firstDay'] as const;
  const scopes = db.selectFrom('names').select('scopeId').where('playerId', '=', playerId);
  const unsettled = db
    .selectFrom('seasons')
    .select(key)
    .where('scopeId', 'in', scopes)
    .where('dueAt', 'is not', null);
  return unsettled
    .union(db.selectFrom('titles').select(key).where('playerId', '=', playerId))
    .execute();
}
