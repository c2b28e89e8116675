// Which results count in a server. Every board, card and title reads runs through this.

import { type Expression, expressionBuilder, type RawBuilder, sql } from 'kysely';
import { LEAST_MS } from '../../../game/runs/too-fast.js';
import { LEVELS } from '../../../maze/levels.js';
import { MODES, modeOf } from '../../../maze/puzzle.js';
import type { Tables } from '../../schema.js';

/** Stands in for the table `runs`, without those that were voided or whose player is excluded. */
export const RESULTS = expressionBuilder<Tables, never>()
  .selectFrom('runs')
  .selectAll()
  .where(sql<boolean>`"isVoid" = 0 and "isExcluded" = 0`)
  .as('runs');

type Id = string | Expression<unknown>;

/** For a list of players that is not made from runs. */
export function isExcluded(scopeId: Id, playerId: Id): RawBuilder<boolean> {
  return sql<boolean>`exists (select 1 from "exclusions"
    where "exclusions"."playerId" = ${playerId} and "exclusions"."scopeId" = ${scopeId})`;
}

const WITH_CORRIDORS = MODES.filter((mode) => modeOf({ mode }).hasCorridors).map((mode) =>
  sql.lit(mode),
);
const FORKS = Object.entries(LEVELS).map(
  ([stars, { forks }]) => sql`when ${sql.lit(Number(stars))} then ${sql.lit(forks)}`,
);

/** `isTooFast`, for a finished run that is joined to its game. */
export const IS_TOO_FAST = sql<boolean>`("time" <
  case when "input" = 'live' then ${sql.lit(LEAST_MS.toSeeLive)} else ${sql.lit(LEAST_MS.toSeeInDiscord)} end
  + ${sql.lit(LEAST_MS.aMove)} * case when "mode" in (${sql.join(WITH_CORRIDORS)})
    then case "difficulty" ${sql.join(FORKS, sql` `)} end else "par" end)`;
