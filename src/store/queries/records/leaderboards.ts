// Standings are worked out from the runs or the ratings each time, so they can never disagree with them.

import { type RawBuilder, sql } from 'kysely';
import { SETTLED_AFTER } from '../../../game/rating.js';
import type { Input } from '../../../game/runs/run.js';
import type { Mode } from '../../../maze/puzzle.js';
import type { Db } from '../../db.js';
import { CAN_BE_WON, HAS_STREAK } from '../kinds.js';
import { isExcluded, RESULTS } from './results.js';

export interface Selection {
  readonly scopeId: string;
  readonly since: number;
  readonly until: number;
  readonly level: number | null;
  readonly mode: Mode | null;
  /** Whose place to find, wherever it is. */
  readonly playerId: string;
  readonly offset: number;
  readonly limit: number;
}

export interface Entry {
  readonly playerId: string;
  /** Equal scores share a rank. */
  readonly rank: number;
  /** Wins, medal points, or the best time. */
  readonly score: number;
  /** The finishes behind the score. */
  readonly finishes: number;
  /** The sum of their times. */
  readonly time: number;
  /** On the daily's board, those of the finishes that came at the first try. */
  readonly firstTries?: number;
  /** That of a best time, on a board of every mode. */
  readonly mode?: Mode;
}

export interface Ranking {
  readonly entries: readonly Entry[];
  readonly own: Entry | null;
  readonly players: number;
}

type Sql = RawBuilder<unknown>;

export const COUNTS = sql`"ranked" = 1 and "state" = 'finished' and "assisted" = 0`;
const IS_CONTEST = sql`"movers" > 1 and ${CAN_BE_WON}`;
export const IS_WIN = sql`"place" = 1 and ${IS_CONTEST}`;
/** A run with any typing in it is listed with the typists, since typing is the faster way. */
export const USES: Readonly<Record<Input, Sql>> = {
  buttons: sql`"input" = 'buttons'`,
  typing: sql`"input" in ('typing', 'both')`,
  live: sql`"input" = 'live'`,
};

export function mostWins(db: Db, selection: Selection): Promise<Ranking> {
  return rank(db, selection, IS_WIN, sql`count(*)`, sql`"score" desc`);
}

export async function fastest(db: Db, selection: Selection, input: Input): Promise<Ranking> {
  const ranking = await rank(db, selection, USES[input], sql`min("time")`, sql`"score"`);
  const { entries, own } = ranking;
  const shown = own ? [...entries, own] : entries;
  if (selection.mode !== null || shown.length === 0) return ranking;
  const bests = shown.map(
    ({ playerId, score }) => sql`("playerId" = ${playerId} and "time" = ${score})`,
  );
  const { rows } = await sql<{ playerId: string; mode: Mode }>`
    select "playerId", min("mode") as "mode"
    from ${RESULTS} cross join "games"
    where (${sql.join(bests, sql` or `)}) and "id" = "gameId"
      and ${selected(selection)} and ${USES[input]}
    group by "playerId"`.execute(db);
  const modes = new Map(rows.map(({ playerId, mode }) => [playerId, mode]));
  const withMode = (entry: Entry): Entry => ({ ...entry, mode: modes.get(entry.playerId) });
  return { ...ranking, entries: entries.map(withMode), own: own && withMode(own) };
}

/** Whoever has played in a scope has a name there, so this reads no runs. Ratings that look equal share a rank. */
export function highestRatings(db: Db, selection: Selection): Promise<Ranking> {
  const { scopeId } = selection;
  const scores = sql`
    select "names"."playerId", cast(round("rating") as integer) as "score", "rated" as "finishes", 0 as "time"
    from "names" cross join "puzzlers"
    where "scopeId" = ${scopeId} and "puzzlers"."playerId" = "names"."playerId" and "rated" >= ${SETTLED_AFTER}
      and not ${isExcluded(scopeId, sql.ref('names.playerId'))}`;
  return rankScores(db, selection, scores, sql`"score" desc`);
}

function rank(
  db: Db,
  selection: Selection,
  condition: Sql,
  score: Sql,
  order: Sql,
): Promise<Ranking> {
  const scores = sql`select "playerId", ${score} as "score", count(*) as "finishes", sum("time") as "time"
    from "games" join ${RESULTS} on "gameId" = "id"
    where ${selected(selection)} and ${condition}
    group by "playerId"`;
  return rankScores(db, selection, scores, order);
}

/** Takes a query that gives each player's entry but for its rank. */
export async function rankScores(
  db: Db,
  { playerId, offset, limit }: Selection,
  scores: Sql,
  order: Sql,
): Promise<Ranking> {
  const { rows } = await sql<Entry & { row: number; players: number }>`
    with "scores" as (${scores}), "ranked" as (
      select *,
        rank() over (order by ${order}) as "rank",
        row_number() over (order by ${order}, "playerId") as "row",
        count(*) over () as "players"
      from "scores"
    )
    select * from "ranked"
    where "row" between ${offset + 1} and ${offset + limit} or "playerId" = ${playerId} or "row" = 1
    order by "row"`.execute(db);
  return {
    entries: rows.filter(({ row }) => row > offset && row <= offset + limit),
    own: rows.find((entry) => entry.playerId === playerId) ?? null,
    players: rows[0]?.players ?? 0,
  };
}

function selected({ scopeId, since, until, level, mode }: Selection): Sql {
  return sql`"scopeId" = ${scopeId} and "finishedAt" >= ${since} and "finishedAt" < ${until} and ${COUNTS}
    ${ofLevelAndMode({ level, mode })}`;
}

export function ofLevelAndMode({ level, mode }: Pick<Selection, 'level' | 'mode'>): Sql {
  return sql`${level === null ? sql`` : sql`and "level" = ${level}`}
    ${mode === null ? sql`` : sql`and "mode" = ${mode}`}`;
}

/** The finishes at one level that feed a board. Those under `fastest` feed no other. */
export interface Activity {
  readonly board: 'wins' | 'daily' | 'fastest';
  readonly level: number;
  readonly lately: number;
  readonly ever: number;
}

/** It reads no runs, so it costs less than a ranking, and counts some that a ranking leaves out. */
export async function activityOf(
  db: Db,
  selection: Pick<Selection, 'scopeId' | 'since' | 'until' | 'level' | 'mode'>,
  latelySince: number,
): Promise<Activity[]> {
  const { rows } = await sql<Activity>`
    select
      case when ${HAS_STREAK} then 'daily'
        when ${IS_CONTEST} and "placesGiven" > 0 then 'wins' else 'fastest' end as "board",
      "level",
      sum(case when "createdAt" >= ${latelySince} then "finishers" else 0 end) as "lately",
      sum("finishers") as "ever"
    from "games"
    where "scopeId" = ${selection.scopeId} and "ranked" = 1 and "finishers" > 0
      and "createdAt" < ${selection.until} and ("closedAt" is null or "closedAt" >= ${selection.since}) ${ofLevelAndMode(selection)}
    group by 1, 2
    order by 1, 2`.execute(db);
  return rows;
}
