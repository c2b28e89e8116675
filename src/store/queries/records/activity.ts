// How much a server plays, in counts alone.

import { type RawBuilder, sql } from 'kysely';
import { TEAM } from '../../../game/kinds/coop.js';
import type { Mode } from '../../../maze/puzzle.js';
import type { Db } from '../../db.js';
import { HAS_TOKEN_EACH, IS_PRACTICE } from '../kinds.js';
import { RESULTS } from './results.js';

const HAS_MOVED = sql`"tried" > 0 and "playerId" <> ${TEAM.playerId}`;

function runsSince(scopeId: string, since: number): RawBuilder<unknown> {
  return sql`"games" cross join ${RESULTS}
    where "scopeId" = ${scopeId} and ("closedAt" is null or "closedAt" >= ${since})
      and "gameId" = "id" and "joinedAt" >= ${since} and ${HAS_MOVED}`;
}

/** Days differ in length, so a run's is found by halving the list of their starts. */
function dayOfRun(starts: readonly number[], from = 0, to = starts.length): RawBuilder<number> {
  if (to - from === 1) return sql.lit(from);
  const middle = Math.floor((from + to) / 2);
  return sql`case when "joinedAt" < ${sql.lit(starts[middle])}
    then ${dayOfRun(starts, from, middle)} else ${dayOfRun(starts, middle, to)} end`;
}

export interface DayCount {
  /** An index into the days that were asked for. */
  readonly day: number;
  readonly players: number;
  /** Those for whom it is the first of these days. */
  readonly firstSeen: number;
  /** Those for whom it is the first day ever in the server. */
  readonly newcomers: number;
  /** Those for whom it is the second of these days. */
  readonly seenAgain: number;
}

/** `starts` are the moments at which consecutive days begin. Days on which nobody played are left out. */
export async function playersByDay(
  db: Db,
  scopeId: string,
  starts: readonly number[],
): Promise<DayCount[]> {
  const hasPlayedBefore = sql`exists (select 1 from ${RESULTS} cross join "games"
    where "playerId" = "visits"."playerId" and "joinedAt" < ${starts[0]} and ${HAS_MOVED}
      and "id" = "gameId" and "scopeId" = ${scopeId})`;
  const { rows } = await sql<DayCount>`
    with "days" as (
      select distinct "playerId", ${dayOfRun(starts)} as "day" from ${runsSince(scopeId, starts[0])}
    ), "visits" as (
      select "playerId", "day", row_number() over (partition by "playerId" order by "day") as "visit" from "days"
    )
    select "day", count(*) as "players",
      count(*) filter (where "visit" = 1) as "firstSeen",
      count(*) filter (where "visit" = 1 and not ${hasPlayedBefore}) as "newcomers",
      count(*) filter (where "visit" = 2) as "seenAgain"
    from "visits" group by "day"`.execute(db);
  return rows;
}

export interface ModeCount {
  readonly mode: Mode;
  readonly runs: number;
  readonly finishes: number;
}

/** A team's finish is no one player's, and practice repeats a puzzle, so neither is counted. */
export async function finishesByMode(db: Db, scopeId: string, since: number): Promise<ModeCount[]> {
  const { rows } = await sql<ModeCount>`
    select "mode", count(*) as "runs", count(*) filter (where "state" = 'finished') as "finishes"
    from ${runsSince(scopeId, since)} and ${HAS_TOKEN_EACH} and not ${IS_PRACTICE}
    group by "mode"`.execute(db);
  return rows;
}
