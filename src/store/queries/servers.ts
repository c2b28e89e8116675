// A server's settings, and finding and deleting all that is stored about it.

import type { Settings } from '../../game/kinds/daily.js';
import { DEFAULT_CALENDAR } from '../../game/time/calendar.js';
import type { Db } from '../db.js';
import { BELONGS_TO_SERVER } from './kinds.js';

const DEFAULTS: Settings = {
  ...DEFAULT_CALENDAR,
  daily: 'mixed',
  hasDailyCard: true,
  language: null,
  serverLocale: null,
  channelId: null,
  problem: null,
};

export async function settingsOf(db: Db, scopeId: string): Promise<Settings> {
  const query = db.selectFrom('settings').selectAll().where('scopeId', '=', scopeId);
  const row = await query.executeTakeFirst();
  if (!row) return DEFAULTS;
  const { scopeId: _, ...settings } = row;
  return { ...settings, hasDailyCard: row.hasDailyCard === 1 };
}

/** Writes only what is in `change`, so two changes at once both take effect. */
export async function updateSettings(
  db: Db,
  scopeId: string,
  { hasDailyCard, ...others }: Partial<Settings>,
): Promise<void> {
  const flag = hasDailyCard === undefined ? {} : { hasDailyCard: Number(hasDailyCard) };
  const change = { ...others, ...flag, scopeId };
  await db
    .insertInto('settings')
    .values({ ...DEFAULTS, hasDailyCard: Number(DEFAULTS.hasDailyCard), ...change })
    .onConflict((conflict) => conflict.column('scopeId').doUpdateSet(change))
    .execute();
}

/** Those with a game, or in which someone has asked for a puzzle. */
export async function serversPlayedIn(db: Db): Promise<string[]> {
  const rows = await db
    .selectFrom('games')
    .select('scopeId')
    .where(BELONGS_TO_SERVER)
    .union(db.selectFrom('names').select('scopeId').where('puzzledAt', 'is not', null))
    .execute();
  return rows.map((row) => row.scopeId);
}

/** Dailies follow one another with nobody there, so a new game is no sign of use. A run or a puzzle is. */
export async function isUnusedSince(db: Db, scopeId: string, since: number): Promise<boolean> {
  const { puzzledAt } = await db
    .selectFrom('names')
    .select(({ fn }) => fn.max('puzzledAt').as('puzzledAt'))
    .where('scopeId', '=', scopeId)
    .executeTakeFirstOrThrow();
  if (puzzledAt && puzzledAt >= since) return false;
  const games = db.selectFrom('games').select('id').where('scopeId', '=', scopeId).limit(1);
  const older = await games.where('createdAt', '<', since).executeTakeFirst();
  if (!older && !puzzledAt) return false;
  const played = games.innerJoin('runs', 'gameId', 'id').where('touchedAt', '>=', since);
  return (await played.executeTakeFirst()) === undefined;
}

/** Newest first. */
export async function gamesOfServer(db: Db, scopeId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('games')
    .select('id')
    .where('scopeId', '=', scopeId)
    .orderBy('createdAt', 'desc')
    .execute();
  return rows.map((row) => row.id);
}

/** With their runs, cards and unsent messages. */
export async function deleteGames(db: Db, ids: readonly string[]): Promise<void> {
  await db.deleteFrom('games').where('id', 'in', ids).execute();
}

/** With its players' names, its exclusions and its moderation log. False if there were no settings. */
export async function deleteSettings(db: Db, scopeId: string): Promise<boolean> {
  await db.deleteFrom('names').where('scopeId', '=', scopeId).execute();
  await db.deleteFrom('roles').where('scopeId', '=', scopeId).execute();
  await db.deleteFrom('roleHolders').where('scopeId', '=', scopeId).execute();
  await db.deleteFrom('exclusions').where('scopeId', '=', scopeId).execute();
  await db.deleteFrom('moderations').where('scopeId', '=', scopeId).execute();
  const result = await db.deleteFrom('settings').where('scopeId', '=', scopeId).executeTakeFirst();
  return result.numDeletedRows > 0n;
}
