// A player's journey and rating, and what their results have taught the rungs. Each row is one
// player's, and changes only under the lock of their latest puzzle, so players never wait for each other.

import type { Puzzler } from '../../game/kinds/puzzler.js';
import type { Pull } from '../../game/rating.js';
import type { Db } from '../db.js';
import type { RatingChangeRow, RunRow } from '../schema.js';

export async function findPuzzler(db: Db, playerId: string): Promise<Puzzler | null> {
  const query = db.selectFrom('puzzlers').selectAll().where('playerId', '=', playerId);
  const row = await query.executeTakeFirst();
  return row ? { ...row, legs: JSON.parse(row.legs) } : null;
}

/** It leaves one who is already stored as they are. */
export async function addPuzzler(db: Db, puzzler: Puzzler): Promise<void> {
  await db
    .insertInto('puzzlers')
    .values({ ...puzzler, legs: JSON.stringify(puzzler.legs) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function updatePuzzler(
  db: Db,
  playerId: string,
  { legs, ...change }: Partial<Puzzler>,
): Promise<void> {
  await db
    .updateTable('puzzlers')
    .set({ ...change, legs: legs && JSON.stringify(legs) })
    .where('playerId', '=', playerId)
    .execute();
}

export async function addRatingChange(db: Db, change: RatingChangeRow): Promise<void> {
  await db.insertInto('ratingChanges').values(change).execute();
}

/** Of the puzzles from that number on, oldest first. */
export function ratingChangesFrom(
  db: Db,
  playerId: string,
  number: number,
  limit: number,
): Promise<RatingChangeRow[]> {
  return db
    .selectFrom('ratingChanges')
    .selectAll()
    .where('playerId', '=', playerId)
    .where('number', '>=', number)
    .orderBy('number')
    .limit(limit)
    .execute();
}

/** The rating after each of the latest rated puzzles, oldest first. */
export async function ratingCurve(db: Db, playerId: string, most: number): Promise<number[]> {
  const latest = await db
    .selectFrom('ratingChanges')
    .select('after')
    .where('playerId', '=', playerId)
    .orderBy('number', 'desc')
    .limit(most)
    .execute();
  return latest.map(({ after }) => after).reverse();
}

export function pullsOf(db: Db, playerId: string): Promise<Pull[]> {
  return db
    .selectFrom('pulls')
    .select(['mode', 'level', 'points', 'results'])
    .where('playerId', '=', playerId)
    .execute();
}

export async function savePull(db: Db, playerId: string, pull: Pull): Promise<void> {
  await db
    .insertInto('pulls')
    .values({ playerId, ...pull })
    .onConflict((conflict) => conflict.columns(['playerId', 'mode', 'level']).doUpdateSet(pull))
    .execute();
}

/** For each rung that has any. It reads a row for each player and rung, so it is a report. */
export function summedPulls(db: Db): Promise<Pull[]> {
  return db
    .selectFrom('pulls')
    .select(({ fn }) => [
      'mode',
      'level',
      fn.sum<number>('points').as('points'),
      fn.sum<number>('results').as('results'),
    ])
    .groupBy(['mode', 'level'])
    .execute();
}

/** The player's run in their latest puzzle, wherever they played it, if they have touched it since then. */
export function latestPuzzleRun(
  db: Db,
  playerId: string,
  since: number,
): Promise<Pick<RunRow, 'gameId' | 'touchedAt' | 'state'> | undefined> {
  const series = db.selectFrom('puzzlers').select('series').where('playerId', '=', playerId);
  const games = db.selectFrom('games').select('id').where('series', '=', series);
  return db
    .selectFrom('runs')
    .select(['gameId', 'touchedAt', 'state'])
    .where('gameId', '=', games.orderBy('number', 'desc').limit(1))
    .where('playerId', '=', playerId)
    .where('touchedAt', '>=', since)
    .executeTakeFirst();
}
