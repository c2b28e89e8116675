// Showing a solution or a review, and charging for it.

import { type Game, isFogged } from '../game/game.js';
import { type RatingChange, ratingChangeIn } from '../game/kinds/puzzler.js';
import { isRaceUnderWay } from '../game/kinds/race.js';
import { hasSharedToken } from '../game/kinds/traits.js';
import { isRefusal, type Refusal, refuse } from '../game/refusal.js';
import { readLog } from '../game/runs/log.js';
import { hasEnded } from '../game/runs/run.js';
import type { Unreviewed } from '../game/seeing/review.js';
import {
  canReveal,
  isSameMaze,
  peek,
  refuseReveal,
  refuseReview,
} from '../game/seeing/spoilers.js';
import { type GameView, viewOf } from '../game/seeing/view.js';
import { type Standing, standingOf } from '../game/standings.js';
import { close } from '../game/time/deadlines.js';
import type { MazeOptions } from '../maze/generate.js';
import type { Maze } from '../maze/maze.js';
import { modeOf, type Puzzle } from '../maze/puzzle.js';
import type { State } from '../maze/rule.js';
import { fitsLesson } from '../maze/solvers/lesson.js';
import { openRacesAndFiles } from '../store/queries/games.js';
import { runsOf } from '../store/queries/locked-game.js';
import { wantsText } from '../store/queries/text-choices.js';
import { keepRun } from './board.js';
import { refuseRacer } from './kinds/racers.js';
import { commitChange } from './lifecycle.js';
import { type Actor, actOnce, type Play } from './play.js';
import { progressOf } from './progress.js';
import { wayOnFrom } from './stranding.js';
import { lockTarget, type Target } from './target.js';

/** A game whose whole puzzle the caller may now see. */
export interface Revealed {
  readonly game: GameView;
  readonly puzzle: Puzzle;
}

export interface Solution extends Revealed {
  /** Where the caller stands, or with no way out from there, where so many undos find one. */
  readonly state: State;
  readonly undos: number;
  readonly stands: 'atStart' | 'onTheWay' | 'atExit';
  readonly isPublic: boolean;
  readonly forfeits: boolean;
  /** What this look has just cost, in a rated puzzle. */
  readonly ratingChange: RatingChange | null;
  readonly asText: boolean;
  readonly canPlay: boolean;
  readonly canReveal: boolean;
  /** What makes the maze again. It holds the seed, so only a carving is given it. */
  readonly options: MazeOptions | null;
}

export interface RunReview {
  readonly game: GameView;
  readonly standing: Standing;
  readonly run: Unreviewed;
  /** Its moves, with those that were taken back. */
  readonly tried: number;
}

/** What the caller means to show. A game that cannot show it is refused before it costs anything. */
export type Showing = 'route' | 'classicSearch' | 'steps' | 'carving';

export function showSolution(
  play: Play,
  actor: Actor,
  target: Target,
  showing: Showing = 'route',
): Promise<Solution | Refusal> {
  return actOnce<Solution | Refusal>(play, actor, async (tx) => {
    const locked = await lockTarget(tx, play, actor, target);
    if (isRefusal(locked)) return locked;
    const { game } = locked;
    const peeked = peek(game, locked.run, actor, actor.at);
    if (isRefusal(peeked)) return peeked;
    const unfit = refuseShowing(game, showing);
    if (unfit) return unfit;
    const racing = await refuseRacer(tx, actor, game.maze);
    if (racing) return racing;
    const { run, isPublic, forfeits } = peeked;
    if (run) await keepRun(tx, actor, locked, run);
    const hasToken = run !== null && !hasSharedToken(game);
    const asText = await wantsText(tx, actor.playerId);
    const progress = hasToken ? progressOf(game, run) : readLog(game, null);
    const { state, rules } = progress;
    const canPlay = game.phase === 'running' && run !== null && !hasEnded(run);
    return {
      ...revealed(game),
      ...wayOnFrom(progress),
      asText,
      stands: rules.isOut(state) ? 'atExit' : state === rules.start ? 'atStart' : 'onTheWay',
      isPublic,
      forfeits,
      ratingChange: forfeits ? ratingChangeIn(game, run) : null,
      canPlay,
      canReveal: canReveal(game, actor.playerId),
      options: showing === 'carving' ? mazeOptionsOf(game) : null,
    };
  });
}

function refuseShowing(game: Game, showing: Showing): Refusal | null {
  if (showing === 'route') return null;
  if (showing === 'carving') return mazeOptionsOf(game) ? null : refuse('notCarved', game);
  if (!modeOf(game.pieces).isPlain) return refuse('classicOnly', game);
  return showing === 'steps' && !fitsLesson(game.maze) ? refuse('tooLargeForSteps', game) : null;
}

function mazeOptionsOf({ seed, recipe, pieces }: Game): MazeOptions | null {
  return seed !== null && modeOf(pieces).isPlain ? { ...recipe, seed } : null;
}

/** Whether seeing the solution would cost the caller a place, which deserves a second thought. */
export function wouldSpoilRun(play: Play, actor: Actor, gameId: string): Promise<boolean> {
  return play.store.transaction(async (tx) => {
    const locked = await lockTarget(tx, play, actor, { gameId });
    if (isRefusal(locked)) return false;
    const peeked = peek(locked.game, locked.run, actor, actor.at);
    return !isRefusal(peeked) && peeked.forfeits;
  });
}

/** Solving an attached maze falls under the rules of a game here that it may be, if there is one. */
export async function chargeForFile(
  play: Play,
  actor: Actor,
  maze: Maze,
): Promise<Solution | Refusal | null> {
  const games = await play.store.read((db) => openRacesAndFiles(db, actor.channelId));
  const game = games.find(isRaceUnderWay) ?? games.find((each) => isSameMaze(each.maze, maze));
  if (game) return showSolution(play, actor, { gameId: game.id });
  return play.store.read((db) => refuseRacer(db, actor, maze));
}

/** Closes an open maze so that its solution can be shown to the channel. */
export function reveal(play: Play, actor: Actor, gameId: string): Promise<Revealed | Refusal> {
  return actOnce(play, actor, async (tx) => {
    const locked = await lockTarget(tx, play, actor, { gameId });
    if (isRefusal(locked)) return locked;
    const runs = await runsOf(tx, gameId);
    const refusal =
      refuseReveal(locked.game, runs, actor.playerId, actor.at) ??
      (await refuseRacer(tx, actor, locked.game.maze));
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
  const refusal =
    refuseReview(game, run) ?? (await play.store.read((db) => refuseRacer(db, actor, game.maze)));
  if (refusal || !run) return refusal ?? refuse('notFinished', game);
  const { game: view, puzzle } = revealed(game);
  return {
    game: view,
    standing: standingOf(game, run),
    run: { puzzle, isFoggy: isFogged(game), log: run.log, steps: run.steps },
    tried: run.tried,
  };
}

function revealed(game: Game): Revealed {
  return { game: viewOf(game), puzzle: { maze: game.maze, pieces: game.pieces } };
}
