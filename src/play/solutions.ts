// Showing a solution or a review, and charging for it.

import { type Game, isFogged, isWithinReach } from '../game/game.js';
import { type RatingChange, ratingChangeIn } from '../game/kinds/puzzler.js';
import { isRaceUnderWay } from '../game/kinds/race.js';
import { hasSharedToken } from '../game/kinds/traits.js';
import { isRefusal, type Refusal, refuse } from '../game/refusal.js';
import { readLog } from '../game/runs/log.js';
import { hasEnded } from '../game/runs/run.js';
import type { Unreviewed } from '../game/seeing/review.js';
import { canReveal, type Peek, peek, refuseReveal, refuseReview } from '../game/seeing/spoilers.js';
import { type GameView, viewOf } from '../game/seeing/view.js';
import { type Standing, standingOf } from '../game/standings.js';
import { close } from '../game/time/deadlines.js';
import type { MazeOptions } from '../maze/generate.js';
import type { Maze } from '../maze/maze.js';
import { modeOf, type Puzzle } from '../maze/puzzle.js';
import type { State } from '../maze/rule.js';
import { fitsLesson } from '../maze/solvers/lesson.js';
import type { Db } from '../store/db.js';
import { openRacesIn } from '../store/queries/games.js';
import { runsOf } from '../store/queries/locked-game.js';
import { wantsText } from '../store/queries/text-choices.js';
import { keepRun } from './board.js';
import { openGamesLike, openOriginalOf, refuseAsCopy, refuseLockedAmong } from './copies.js';
import { commitChange } from './lifecycle.js';
import { underLatestNames } from './names.js';
import { type Actor, actOnce, type Play } from './play.js';
import { progressOf } from './progress.js';
import { wayOnFrom } from './stranding.js';
import { lockTarget, type Target } from './target.js';

/** A game whose whole puzzle the caller may now see. */
export interface Revealed {
  readonly game: GameView;
  readonly puzzle: Puzzle;
}

/** What a look at a game's solution has cost. */
export interface Charge {
  readonly game: GameView;
  readonly forfeits: boolean;
  /** In a rated puzzle. */
  readonly ratingChange: RatingChange | null;
}

export interface Solution extends Revealed, Charge {
  /** Where the caller stands, or with no way out from there, where so many undos find one. */
  readonly state: State;
  readonly undos: number;
  readonly stands: 'atStart' | 'onTheWay' | 'atExit';
  readonly isPublic: boolean;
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
    const barred = await refuseAsCopy(tx, actor, game);
    if (barred) return barred;
    const { run } = peeked;
    const isPublic = peeked.isPublic && !(await openOriginalOf(tx, actor, game));
    if (run) await keepRun(tx, actor, locked, run);
    const hasToken = run !== null && !hasSharedToken(game);
    const asText = await wantsText(tx, actor.playerId);
    const progress = hasToken ? progressOf(game, run) : readLog(game, null);
    const { state, rules } = progress;
    const canPlay = game.phase === 'running' && run !== null && !hasEnded(run);
    return {
      ...revealed(game),
      ...chargeOf(game, peeked),
      ...wayOnFrom(progress),
      asText,
      stands: rules.isOut(state) ? 'atExit' : state === rules.start ? 'atStart' : 'onTheWay',
      isPublic,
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

/**
 * Solving a posted maze falls under the rules of every open game that it copies. Gives the first of
 * them, with what that cost. A traced picture has no `maze` to compare.
 */
export async function chargeForFile(
  play: Play,
  actor: Actor,
  maze: Maze | null,
): Promise<Charge | Refusal | null> {
  const copied = await play.store.read(async (db) => {
    const race = (await openRacesIn(db, actor.channelId)).find(isRaceUnderWay);
    if (race) return refuse('raceLocked', race);
    const games = maze ? await openGamesLike(db, actor, { maze }) : [];
    return (await refuseLockedAmong(db, actor, games)) ?? games;
  });
  if (isRefusal(copied)) return copied;
  const charges: Charge[] = [];
  for (const game of copied) {
    const charge = await play.store.transaction((tx) => chargeFor(tx, play, actor, game));
    if (isRefusal(charge)) return charge;
    charges.push(charge);
  }
  return charges.find(({ forfeits }) => forfeits) ?? charges[0] ?? null;
}

/** The game may be in another channel or server, so the player is taken to be there. */
async function chargeFor(
  tx: Db,
  play: Play,
  caller: Actor,
  copied: Game,
): Promise<Charge | Refusal> {
  const { scopeId, channelId, id } = copied;
  const [actor] = isWithinReach(copied, caller, caller.playerId)
    ? [caller]
    : await underLatestNames(tx, scopeId, [{ ...caller, scopeId, channelId }]);
  const locked = await lockTarget(tx, play, actor, { gameId: id });
  if (isRefusal(locked)) return locked;
  const peeked = peek(locked.game, locked.run, actor, actor.at);
  if (isRefusal(peeked)) return peeked;
  if (peeked.run) await keepRun(tx, actor, locked, peeked.run);
  return chargeOf(locked.game, peeked);
}

function chargeOf(game: Game, { run, forfeits }: Peek): Charge {
  return {
    game: viewOf(game),
    forfeits,
    ratingChange: forfeits ? ratingChangeIn(game, run) : null,
  };
}

/** Closes an open maze so that its solution can be shown to the channel. */
export function reveal(play: Play, actor: Actor, gameId: string): Promise<Revealed | Refusal> {
  return actOnce(play, actor, async (tx) => {
    const locked = await lockTarget(tx, play, actor, { gameId });
    if (isRefusal(locked)) return locked;
    const runs = await runsOf(tx, gameId);
    const refusal =
      refuseReveal(locked.game, runs, actor.playerId, actor.at) ??
      (await refuseAsCopy(tx, actor, locked.game));
    if (refusal) return refusal;
    const original = await openOriginalOf(tx, actor, locked.game);
    if (original) return refuse('copyOfOpenGame', original);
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
    refuseReview(game, run) ?? (await play.store.read((db) => refuseAsCopy(db, actor, game)));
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
