// Which game an interaction means.

import { type Game, graceEnd, isWithinReach } from '../game/game.js';
import { isRaceUnderWay } from '../game/kinds/race.js';
import { traitsOf } from '../game/kinds/traits.js';
import { isRefusal, type Refusal, refuse } from '../game/refusal.js';
import { ATTENTION_SPAN, enter, hasEnded, type Run } from '../game/runs/run.js';
import { type GameView, viewOf } from '../game/seeing/view.js';
import { DAY, SECOND } from '../game/time/time.js';
import type { Db } from '../store/db.js';
import { newestCard } from '../store/queries/games.js';
import { findGame, findRun, lockGame, readRunAhead } from '../store/queries/locked-game.js';
import { latestPuzzleRun } from '../store/queries/puzzlers.js';
import { lastTouchedRun } from '../store/queries/runs.js';
import { catchUp } from './lifecycle.js';
import type { Actor, Play } from './play.js';

/** A button names its game. A command means the one last touched. */
export type Target = { readonly gameId: string } | 'lastTouched';

/** A typed route could be for a new card, or for an older maze that the player has not finished. */
export interface TwoTargets {
  readonly between: readonly [newer: GameView, older: GameView];
}

/** A game, locked and up to date, with the actor's run in it. */
export interface Locked {
  readonly game: Game;
  readonly run: Run | null;
}

/**
 * A typed route looks no further back than this. An older run is still reached through its buttons.
 */
const OLDEST_MOVABLE_RUN = 7 * DAY;
/** How long after a game closes a player may still be typing a route for it. */
const STILL_TYPING = 30 * SECOND;

export async function lockTarget(
  tx: Db,
  play: Play,
  actor: Actor,
  target: Target,
): Promise<Locked | Refusal> {
  const id = target === 'lastTouched' ? await lastTouchedGame(tx, actor) : target.gameId;
  if (id === undefined) return refuse('noMaze');
  const [stored] = await Promise.all([lockGame(tx, id), readRunAhead(tx, id, actor.playerId)]);
  if (!stored || !isWithinReach(stored, actor, actor.playerId)) return refuse('unknownGame');
  const game = await catchUp(tx, play, stored, actor.at);
  return { game, run: await findRun(tx, id, actor.playerId) };
}

/** The run as the player's latest, under the name that they go by now. */
export function touched(run: Run, { name, channelId, at }: Actor): Run {
  if (run.state === 'erased') return run;
  return { ...run, name, channelId, touchedAt: Math.max(run.touchedAt, at) };
}

async function lastTouchedGame(tx: Db, actor: Actor): Promise<string | undefined> {
  const [last, puzzle, card] = await Promise.all([
    lastTouchedRun(tx, actor, actor.at - DAY, 'any'),
    latestPuzzleRun(tx, actor.playerId, actor.at - DAY),
    newestCard(tx, actor.channelId, 'any'),
  ]);
  // A hint costs a rated puzzle, so one from elsewhere is meant only if nothing here is newer.
  const isPuzzleMeant =
    puzzle && puzzle.touchedAt > Math.max(last?.touchedAt ?? 0, card?.createdAt ?? 0);
  return isPuzzleMeant ? puzzle.gameId : (last?.gameId ?? card?.id);
}

/** With no game to move in, the target is the game last touched, whose refusal will say why. */
export async function gameToMoveIn(tx: Db, actor: Actor): Promise<Target | TwoTargets> {
  const [last, here, puzzle, card] = await Promise.all([
    lastTouchedRun(tx, actor, actor.at - DAY, 'any'),
    lastTouchedRun(tx, actor, actor.at - OLDEST_MOVABLE_RUN, 'unfinished'),
    latestPuzzleRun(tx, actor.playerId, actor.at - OLDEST_MOVABLE_RUN),
    newestCard(tx, actor.channelId, 'open'),
  ]);
  if (last && (await wasJustCutOff(tx, actor, last.gameId))) return last;
  const run =
    puzzle?.state === 'running' && puzzle.touchedAt > (here?.touchedAt ?? 0) ? puzzle : here;
  if (!card) return run ?? 'lastTouched';
  if (run && run.touchedAt >= card.createdAt) return run;
  if (!run || actor.at - run.touchedAt > ATTENTION_SPAN) return { gameId: card.id };
  return (await bothIfUnclear(tx, actor, card.id, run.gameId)) ?? run;
}

/** A route that comes a moment too late must be refused, not walked in some other maze. */
async function wasJustCutOff(tx: Db, actor: Actor, gameId: string): Promise<boolean> {
  const game = await findGame(tx, gameId);
  if (!game?.closedAt) return false;
  const wasGivenGrace = traitsOf(game).grace > 0;
  const since = actor.at - ((wasGivenGrace && graceEnd(game)) || game.closedAt);
  if ((wasGivenGrace && since < 0) || since > STILL_TYPING) return false;
  return (await findRun(tx, gameId, actor.playerId))?.state === 'running';
}

/**
 * Null if the choice is clear: the player cannot move in the newer game, or is racing in the older.
 */
async function bothIfUnclear(
  tx: Db,
  actor: Actor,
  newerId: string,
  olderId: string,
): Promise<TwoTargets | null> {
  const [newer, older] = [await findGame(tx, newerId), await findGame(tx, olderId)];
  if (!newer || !older || isRaceUnderWay(older)) return null;
  const run = enter(newer, await findRun(tx, newerId, actor.playerId), actor, actor.at);
  return isRefusal(run) || hasEnded(run) ? null : { between: [viewOf(newer), viewOf(older)] };
}
