// What a day that has ended still means to one player.

import { type Daily, type Game, gameId, isInGrace } from '../../game/game.js';
import { dailySeries } from '../../game/kinds/daily.js';
import { dayPractised } from '../../game/kinds/practice.js';
import { isLive, type Run } from '../../game/runs/run.js';
import { type GameView, viewOf } from '../../game/seeing/view.js';
import { fewestMovesWin, isFairFinish } from '../../game/standings.js';
import type { Db } from '../../store/db.js';
import { findGame, findRun } from '../../store/queries/locked-game.js';
import { countAhead } from '../../store/queries/runs.js';

export interface PlaceOnTheDay {
  readonly place: number;
  /** Those who took a place that day, and the player. */
  readonly among: number;
}

/** Null unless the run is an unassisted finish of a past daily's puzzle. */
export async function placeOnTheDay(db: Db, game: Game, run: Run): Promise<PlaceOnTheDay | null> {
  const number = dayPractised(game);
  if (!number || !isFairFinish(run)) return null;
  const day = await findGame(db, gameId(dailySeries(game.scopeId), number));
  if (!day) return null;
  const movesFirst = fewestMovesWin(day, day.pieces.mode);
  const ahead = await countAhead(db, { ...run, gameId: day.id }, movesFirst);
  return { place: ahead + 1, among: day.placesGiven + 1 };
}

/** The day before, if the player has begun it and can still finish it. */
export async function unfinishedBefore(
  db: Db,
  today: Daily,
  playerId: string,
): Promise<GameView | null> {
  const before = await findGame(db, gameId(today.series, today.number - 1));
  if (!before || !isInGrace(before)) return null;
  return isLive(before, await findRun(db, before.id, playerId)) ? viewOf(before) : null;
}
