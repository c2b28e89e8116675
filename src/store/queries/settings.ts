import { DEFAULT_CALENDAR } from '../../game/calendar.js';
import type { Settings } from '../../game/kinds/daily.js';
import type { Db } from '../db.js';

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
