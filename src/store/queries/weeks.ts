import type { Run } from '../../game/runs/run.js';
import type { Db } from '../db.js';

export type PlayedDay = Pick<Run, 'state' | 'assisted' | 'steps' | 'place'> & {
  readonly day: string;
  readonly par: number;
};

/** Oldest first. */
export async function daysPlayed(db: Db, series: string, playerId: string): Promise<PlayedDay[]> {
  const rows = await db
    .selectFrom('games')
    .innerJoin('runs', 'gameId', 'id')
    .select(['rules', 'par', 'state', 'assisted', 'steps', 'place'])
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
