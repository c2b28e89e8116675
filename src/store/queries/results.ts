// Which results count in a server. Every board, card and title reads runs through this.

import { type Expression, expressionBuilder, type RawBuilder, sql } from 'kysely';
import type { Tables } from '../schema.js';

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
