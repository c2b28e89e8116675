// A scope's players by their `/puzzle` rating, which is the same wherever they play.

import { sql } from 'kysely';
import { SETTLED_AFTER } from '../../../game/rating.js';
import type { Db } from '../../db.js';
import { type Ranking, rankScores, type Selection } from './leaderboards.js';
import { isExcluded } from './results.js';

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
