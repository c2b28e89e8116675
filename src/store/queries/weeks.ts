// A scope's dailies, taken a week at a time.

import { sql } from 'kysely';
import type { DailyRules } from '../../game/game.js';
import type { Run } from '../../game/runs/run.js';
import type { Db } from '../db.js';

/** More than a week can have, even if its settings cut some days short. */
const RECENT_DAYS = 20;

export interface RecentDay {
  readonly id: string;
  readonly rules: DailyRules;
  readonly hasCard: boolean;
  readonly champion: { readonly playerId: string; readonly name: string; points: number } | null;
}

/** Those that came just before a daily, newest first. */
export async function daysBefore(db: Db, series: string, number: number): Promise<RecentDay[]> {
  const rows = await db
    .selectFrom('games')
    .leftJoin('cards', 'cards.gameId', 'id')
    .leftJoin('runs', (join) =>
      join.onRef('runs.gameId', '=', 'id').on(sql<boolean>`"wonWeek" is not null`),
    )
    .select(['id', 'rules', 'messageId', 'playerId', 'name', 'wonWeek'])
    .where('series', '=', series)
    .where('number', '<', number)
    .where('number', '>=', number - RECENT_DAYS)
    .orderBy('number', 'desc')
    .execute();
  return rows.map(({ id, rules, messageId, playerId, name, wonWeek: points }) => ({
    id,
    rules: JSON.parse(rules),
    hasCard: messageId !== null,
    champion:
      playerId !== null && name !== null && points !== null ? { playerId, name, points } : null,
  }));
}

export type PlayedDay = Pick<Run, 'state' | 'assisted' | 'steps' | 'place' | 'wonWeek'> & {
  readonly day: string;
  readonly par: number;
};

/** Oldest first. */
export async function daysPlayed(db: Db, series: string, playerId: string): Promise<PlayedDay[]> {
  const rows = await db
    .selectFrom('games')
    .innerJoin('runs', 'gameId', 'id')
    .select(['rules', 'par', 'state', 'assisted', 'steps', 'place', 'wonWeek'])
    .where('series', '=', series)
    .where('playerId', '=', playerId)
    .orderBy('number')
    .execute();
  return rows.map(({ rules, ...row }) => ({
    ...row,
    assisted: row.assisted === 1,
    day: JSON.parse(rules).day,
  }));
}
