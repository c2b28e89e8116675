// Showing a solution or a review, and charging for it.

import { close } from '../game/deadlines.js';
import type { Game } from '../game/game.js';
import { readLog } from '../game/log.js';
import { isRefusal, type Refusal, refuse } from '../game/refusal.js';
import { type Review, reviewOf } from '../game/review.js';
import { hasEnded, type Run } from '../game/run.js';
import { canReveal, peek, refuseReveal, refuseReview } from '../game/spoilers.js';
import type { Cell, Maze } from '../maze/maze.js';
import { openRacesAndFiles } from '../store/games.js';
import { runsOf } from '../store/runs.js';
import { keepRun } from './board.js';
import { commitChange } from './lifecycle.js';
import { type Actor, actOnce, type Play } from './play.js';
import { lockTarget, type Target } from './target.js';

export interface Solution {
  readonly game: Game;
  /** Where the caller stands, which is the start if they have not moved. */
  readonly position: Cell;
  readonly isPublic: boolean;
  readonly forfeits: boolean;
  readonly canPlay: boolean;
  readonly canReveal: boolean;
}

export interface RunReview {
  readonly game: Game;
  readonly run: Run;
  readonly review: Review;
}

export function showSolution(
  play: Play,
  actor: Actor,
  target: Target,
): Promise<Solution | Refusal> {
  return actOnce(play, actor, async (tx) => {
    const locked = await lockTarget(tx, play, actor, target);
    if (isRefusal(locked)) return locked;
    const { game } = locked;
    const peeked = peek(game, locked.run, actor, actor.at);
    if (isRefusal(peeked)) return peeked;
    const { run, isPublic, forfeits } = peeked;
    if (run) await keepRun(tx, actor, locked, run);
    const { position } = readLog(game.maze, run?.log ?? null);
    const canPlay = game.phase === 'running' && run !== null && !hasEnded(run);
    return {
      game,
      position,
      isPublic,
      forfeits,
      canPlay,
      canReveal: canReveal(game, actor.playerId),
    };
  });
}

/** Whether seeing the solution would spoil a run in progress, which deserves a second thought. */
export function wouldSpoilRun(play: Play, actor: Actor, gameId: string): Promise<boolean> {
  return play.store.transaction(async (tx) => {
    const locked = await lockTarget(tx, play, actor, { gameId });
    if (isRefusal(locked) || locked.run?.state !== 'running') return false;
    const peeked = peek(locked.game, locked.run, actor, actor.at);
    return !isRefusal(peeked) && peeked.forfeits;
  });
}

/** The game in this channel, if any, whose rules govern solving an attached maze. */
export async function gameGuarding(play: Play, actor: Actor, maze: Maze): Promise<Game | null> {
  const games = await play.store.read((db) => openRacesAndFiles(db, actor.channelId));
  const isSameMaze = (game: Game): boolean =>
    game.maze.cols === maze.cols && Buffer.compare(game.maze.passages, maze.passages) === 0;
  const race = games.find((game) => game.kind === 'race' && game.phase === 'running');
  return race ?? games.find(isSameMaze) ?? null;
}

/** Closes an open maze so that its solution can be shown to the channel. */
export function reveal(play: Play, actor: Actor, gameId: string): Promise<Game | Refusal> {
  return actOnce(play, actor, async (tx) => {
    const locked = await lockTarget(tx, play, actor, { gameId });
    if (isRefusal(locked)) return locked;
    const runs = await runsOf(tx, gameId);
    const refusal = refuseReveal(locked.game, runs, actor.playerId, actor.at);
    if (refusal) return refusal;
    return commitChange(
      tx,
      play,
      locked.game,
      close(locked.game, runs, 'revealed', actor.at),
      actor.at,
    );
  });
}

export async function reviewRun(
  play: Play,
  actor: Actor,
  gameId: string,
): Promise<RunReview | Refusal> {
  const locked = await play.store.transaction((tx) => lockTarget(tx, play, actor, { gameId }));
  if (isRefusal(locked)) return locked;
  const { game, run } = locked;
  const refusal = refuseReview(game, run);
  if (refusal || !run) return refusal ?? refuse('notFinished', game);
  return { game, run, review: reviewOf(game.maze, run) };
}
