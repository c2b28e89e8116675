// What one player has done, summed up from their runs.

import { type RawBuilder, sql } from 'kysely';
import type { Run } from '../../../game/runs/run.js';
import type { ShelfPlace } from '../../../game/seeing/scenes.js';
import { MEDALS } from '../../../game/standings.js';
import type { Db } from '../../db.js';
import { BELONGS_TO_SERVER, HAS_TOKEN_EACH, IS_PRACTICE } from '../kinds.js';
import { COUNTS, IS_WIN, USES } from './leaderboards.js';
import { RESULTS } from './results.js';

export interface LevelRecord extends ShelfPlace {
  readonly games: number;
  readonly wins: number;
  readonly firstTries: number;
  readonly bestButtons: number | null;
  readonly bestTyping: number | null;
  readonly bestLive: number | null;
  /** Both summed over the finishes that `IS_MEASURED` picks. */
  readonly par: number | null;
  readonly steps: number | null;
}

/** In fog that has yet to lift, a medal or a share of par would give away the route's length. */
const IS_MEASURED = sql`"state" = 'finished' and "assisted" = 0 and ("fog" = 0 or "phase" = 'closed')`;

/** A puzzle of `/puzzle` has no clock. */
const IS_TIMED = sql`${COUNTS} and ${BELONGS_TO_SERVER}`;

const isWithin = (timesPar: number): RawBuilder<unknown> =>
  sql`"steps" <= "par" * ${sql.lit(timesPar)}`;

const MEDAL_COUNTS = MEDALS.map(
  ({ medal, timesPar }, index) =>
    sql`count(*) filter (where ${IS_MEASURED} and ${isWithin(timesPar)}
      and not ${isWithin(MEDALS[index - 1]?.timesPar ?? 0)}) as ${sql.id(medal)}`,
);

/** In one scope, or with null, wherever they have played. By mode, and then by rising level. */
export async function playerRecord(
  db: Db,
  playerId: string,
  scopeId: string | null,
): Promise<LevelRecord[]> {
  const { rows } = await sql<LevelRecord>`
    select "mode", "level", count(*) as "games", ${sql.join(MEDAL_COUNTS)},
      count(*) filter (where "state" = 'finished') as "finishes",
      count(*) filter (where ${COUNTS} and ${IS_WIN}) as "wins",
      count(*) filter (where ${COUNTS} and "isFirstTry" = 1) as "firstTries",
      min("time") filter (where ${IS_TIMED} and ${USES.buttons}) as "bestButtons",
      min("time") filter (where ${IS_TIMED} and ${USES.typing}) as "bestTyping",
      min("time") filter (where ${IS_TIMED} and ${USES.live}) as "bestLive",
      sum("par") filter (where ${IS_MEASURED}) as "par",
      sum("steps") filter (where ${IS_MEASURED}) as "steps"
    from ${RESULTS} cross join "games"
    where "playerId" = ${playerId} and "tried" > 0 and "id" = "gameId" and ${HAS_TOKEN_EACH} and not ${IS_PRACTICE}
      ${scopeId === null ? sql`` : sql`and "scopeId" = ${scopeId}`}
    group by "mode", "level"
    order by "mode", "level" nulls last`.execute(db);
  return rows;
}

export type PlayedDay = Pick<Run, 'state' | 'assisted' | 'steps' | 'place'> & {
  readonly day: string;
  readonly par: number;
};

/** Oldest first. */
export async function daysPlayed(db: Db, series: string, playerId: string): Promise<PlayedDay[]> {
  const rows = await db
    .selectFrom('games')
    .innerJoin(RESULTS, 'gameId', 'id')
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
