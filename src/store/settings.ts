import { DEFAULT_CALENDAR } from '../game/calendar.js';
import type { Settings } from '../game/daily.js';
import type { Db } from './db.js';

const DEFAULTS: Settings = { ...DEFAULT_CALENDAR, daily: 'mixed', channelId: null, problem: null };

export async function settingsOf(db: Db, scopeId: string): Promise<Settings> {
  const row = await db
    .selectFrom('settings')
    .select(['timeZone', 'resetHour', 'daily', 'channelId', 'problem'])
    .where('scopeId', '=', scopeId)
    .executeTakeFirst();
  return row ?? DEFAULTS;
}

/** Writes only what is in `change`, so two changes at once both take effect. */
export async function updateSettings(
  db: Db,
  scopeId: string,
  change: Partial<Settings>,
): Promise<void> {
  await db
    .insertInto('settings')
    .values({ ...DEFAULTS, ...change, scopeId })
    .onConflict((conflict) => conflict.column('scopeId').doUpdateSet({ ...change, scopeId }))
    .execute();
}
