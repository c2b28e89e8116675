// Exclusions, and taking runs out of their games' results or putting them back.

import { sql } from 'kysely';
import type { Restriking } from '../../../game/moderation.js';
import type { Run } from '../../../game/runs/run.js';
import type { Db } from '../../db.js';
import type { GameRow, Tables } from '../../schema.js';
import { toRun } from '../locked-game.js';
import { isExcluded } from './results.js';

export type Member = Tables['exclusions'];

export async function hasExclusion(db: Db, { playerId, scopeId }: Member): Promise<boolean> {
  const query = db
    .selectFrom('exclusions')
    .select('playerId')
    .where((is) => is.and({ playerId, scopeId }));
  return (await query.executeTakeFirst()) !== undefined;
}

/** False if that was so already. */
export async function setExclusion(
  db: Db,
  { playerId, scopeId }: Member,
  isWanted: boolean,
): Promise<boolean> {
  const change = isWanted
    ? db
        .insertInto('exclusions')
        .values({ playerId, scopeId })
        .onConflict((conflict) => conflict.doNothing())
    : db.deleteFrom('exclusions').where((is) => is.and({ playerId, scopeId }));
  return (await db.executeQuery(change.compile())).numAffectedRows === 1n;
}

/** The member's games in which their run does not yet say whether they are excluded, the latest first. */
export async function gamesOutOfLine(
  db: Db,
  { playerId, scopeId }: Member,
): Promise<Pick<GameRow, 'id' | 'kind'>[]> {
  const { rows } = await sql<Pick<GameRow, 'id' | 'kind'>>`
    select "id", "kind" from "runs" cross join "games"
    where "playerId" = ${playerId} and "id" = "gameId" and "scopeId" = ${scopeId}
      and ("isExcluded" = 1) <> ${isExcluded(scopeId, playerId)}
    order by "joinedAt" desc`.execute(db);
  return rows;
}

/** The numbers of the games of a series that the player finished, whether or not that counts. */
export async function numbersFinished(db: Db, series: string, playerId: string): Promise<number[]> {
  const rows = await db
    .selectFrom('games')
    .innerJoin('runs', 'gameId', 'id')
    .select('number')
    .where((is) => is.and({ series, playerId, state: 'finished' }))
    .execute();
  return rows.map(({ number }) => number);
}

export async function runsHoldingPlaces(db: Db, gameId: string): Promise<Run[]> {
  const query = db
    .selectFrom('runs')
    .selectAll()
    .where('gameId', '=', gameId)
    .where('heldPlace', 'is not', null);
  return (await query.execute()).map(toRun);
}

export async function saveRestriking(tx: Db, { game, runs, shift }: Restriking): Promise<void> {
  const update = tx.updateTable('runs').where('gameId', '=', game.id);
  // No two runs may share a place even for a moment, so those that move wait at their place's negative.
  if (shift) await update.set({ place: sql`-"place"` }).where('place', '>=', shift.from).execute();
  for (const { playerId, isVoid, isExcluded, place, heldPlace } of runs) {
    const flags = { isVoid: Number(isVoid), isExcluded: Number(isExcluded) };
    await update
      .set({ ...flags, place, heldPlace })
      .where('playerId', '=', playerId)
      .execute();
  }
  if (shift)
    await update
      .set({ place: sql`${sql.lit(shift.by)} - "place"` })
      .where('place', '<', 0)
      .execute();
}
