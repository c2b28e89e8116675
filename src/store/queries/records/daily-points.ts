// Points from the daily's medals. A season's board and its titles come from the same query, so they agree.

import { type RawBuilder, sql } from 'kysely';
import { dailySeries } from '../../../game/kinds/daily.js';
import {
  ALL_TIME,
  type Contender,
  type Scoring,
  type Season,
  scoringOf,
} from '../../../game/seasons.js';
import { MEDALS } from '../../../game/standings.js';
import type { Db } from '../../db.js';
import {
  COUNTS,
  ofLevelAndMode,
  type Ranking,
  rankScores,
  type Selection,
} from './leaderboards.js';
import { RESULTS } from './results.js';

type Sql = RawBuilder<unknown>;

const MEDAL_POINTS = sql`case ${sql.join(
  MEDALS.map(
    ({ timesPar, points }) =>
      sql`when "steps" <= "par" * ${sql.lit(timesPar)} then ${sql.lit(points)}`,
  ),
  sql` `,
)} else 0 end`;

/** With a null season, over all time. */
export function mostDailyPoints(
  db: Db,
  selection: Selection,
  season: Season | null,
): Promise<Ranking> {
  const scoring = season ? scoringOf(season) : ALL_TIME;
  const dailies = sql`${dailiesOf(selection.scopeId, season)} ${ofLevelAndMode(selection)}`;
  return rankScores(db, selection, scoresOver(dailies, scoring), orderOf(scoring));
}

/** Everyone who has a point, in order. */
export async function seasonBoard(db: Db, season: Season): Promise<Contender[]> {
  const scoring = scoringOf(season);
  const { rows } = await sql<Contender>`
    select *, rank() over (order by ${orderOf(scoring)}) as "rank"
    from (${scoresOver(dailiesOf(season.scopeId, season), scoring)}) as "scores"
    where "score" > 0
    order by "rank", "playerId"`.execute(db);
  return rows;
}

function dailiesOf(scopeId: string, season: Season | null): Sql {
  const all = sql`"series" = ${dailySeries(scopeId)}`;
  return season
    ? sql`${all} and "number" between ${season.firstNumber} and ${season.lastNumber}`
    : all;
}

function scoresOver(dailies: Sql, { bestDays, tieBreak }: Scoring): Sql {
  const days = sql`select "playerId", ${MEDAL_POINTS} as "points", "isFirstTry", "time"
    from "games" join ${RESULTS} on "gameId" = "id" where ${dailies} and ${COUNTS}`;
  const best = sql`select * from (
      select *, row_number() over (partition by "playerId" order by "points" desc, "isFirstTry" desc, "time") as "nth"
      from (${days}) as "days"
    ) as "ordered" where "nth" <= ${bestDays}`;
  // Unless days solved come before time, the time of a day without a medal would be a penalty for playing it.
  const time =
    tieBreak === 'finishes' ? sql`"time"` : sql`case when "points" > 0 then "time" else 0 end`;
  return sql`select "playerId", sum("points") as "score", count(*) as "finishes",
      sum("isFirstTry") as "firstTries", sum(${time}) as "time"
    from (${bestDays === null ? days : best}) as "counted"
    group by "playerId"`;
}

function orderOf({ tieBreak, sharesTies }: Scoring): Sql {
  return sql`"score" desc, ${sql.ref(tieBreak)} desc, "time" ${sharesTies ? sql`` : sql`, "playerId"`}`;
}
