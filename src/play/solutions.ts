// Showing a solution or a review, and charging for it.

import { close } from '../game/deadlines.js';
import type { Game } from '../game/game.js';
import { readLog } from '../game/log.js';
import { isRefusal, type Refusal, refuse } from '../game/refusal.js';
import { type Review, reviewOf } from '../game/review.js';
import { hasEnded } from '../game/run.js';
import { canReveal, peek, refuseReveal, refuseReview } from '../game/spoilers.js';
import type { Standing } from '../game/standings.js';
import { standingOf } from '../game/standings.js';
import type { GameView } from '../game/view.js';
import { viewOf } from '../game/view.js';
import type { Maze } from '../maze/maze.js';
import type { Puzzle, State } from '../maze/puzzle.js';
import { openRacesAndFiles } from '../store/games.js';
import { runsOf } from '../store/runs.js';
import { keepRun } from './board.js';
import { commitChange } from './lifecycle.js';
import { type Actor, actOnce, type Play } from './play.js';
import { lockTarget, type Target } from './target.js';

/** A game whose whole puzzle the caller may now see. */
export interface Revealed {
  readonly game: GameView;
  readonly puzzle: Puzzle;
}

export interface Solution extends Revealed {
  /** Where the caller stands, which is the start if they have not moved. */
  readonly state: State;
  readonly isPublic: boolean;
  readonly forfeits: boolean;
  readonly canPlay: boolean;
  readonly canReveal: boolean;
}

export interface RunReview {
  readonly game: GameView;
  readonly standing: Standing;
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
    const { state } = readLog(game, run?.log ?? null);
    const canPlay = game.phase === 'running' && run !== null && !hasEnded(run);
    return {
      ...revealed(game),
      state,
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

/** The id of the game in this channel, if any, whose rules govern solving an attached maze. */
export async function gameGuarding(play: Play, actor: Actor, maze: Maze): Promise<string | null> {
  const games = await play.store.read((db) => openRacesAndFiles(db, actor.channelId));
  const isSameMaze = (game: Game): boolean =>
    game.maze.cols === maze.cols && Buffer.compare(game.maze.passages, maze.passages) === 0;
  const race = games.find((game) => game.kind === 'race' && game.phase === 'running');
  return (race ?? games.find(isSameMaze))?.id ?? null;
}

/** Closes an open maze so that its solution can be shown to the channel. */
export function reveal(play: Play, actor: Actor, gameId: string): Promise<Revealed | Refusal> {
  return actOnce(play, actor, async (tx) => {
    const locked = await lockTarget(tx, play, actor, { gameId });
    if (isRefusal(locked)) return locked;
    const runs = await runsOf(tx, gameId);
    const refusal = refuseReveal(locked.game, runs, actor.playerId, actor.at);
    if (refusal) return refusal;
    const closed = close(locked.game, runs, 'revealed', actor.at);
    return revealed(await commitChange(tx, play, locked.game, closed, actor.at));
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
  return { game: viewOf(game), standing: standingOf(game, run), review: reviewOf(game, run) };
}

function revealed(game: Game): Revealed {
  return { game: viewOf(game), puzzle: { maze: game.maze, pieces: game.pieces } };
}
