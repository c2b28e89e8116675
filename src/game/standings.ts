import { type Mode, modeOf } from '../maze/puzzle.js';
import { type Game, type GameFacts, isHiddenUntilPlayed } from './game.js';
import { traitsOf } from './kinds/traits.js';
import { countEntries } from './runs/log.js';
import { isStruck, type Player, type Run } from './runs/run.js';
import { isTooFast } from './runs/too-fast.js';
import { isInPlainSight } from './seeing/view.js';

export type Medal = 'gold' | 'silver' | 'bronze';

/** The most steps for each medal as a multiple of par, and its points on the daily leaderboard. */
export const MEDALS: readonly { medal: Medal; timesPar: number; points: number }[] = [
  { medal: 'gold', timesPar: 1, points: 3 },
  { medal: 'silver', timesPar: 1.25, points: 2 },
  { medal: 'bronze', timesPar: 2, points: 1 },
];

/** A round's points, from first place onwards. Every later finisher gets one point. */
const ROUND_POINTS: readonly number[] = [10, 8, 6, 5, 4, 3, 2];

/** What anyone may know of a run: how it is going, and never where. */
export interface Standing
  extends Player,
    Pick<Run, 'state' | 'assisted' | 'input' | 'time' | 'place' | 'isFirstTry'> {
  /**
   * The count would give away the route's length, so it is null until the maze is in plain sight.
   */
  readonly steps: number | null;
  readonly medal: Medal | null;
  /** Whether it is assisted only in that it was finished in the game's time of grace. */
  readonly isLate: boolean;
  /** Only a player's own can be, since a list of standings leaves such runs out. */
  readonly isStruck: boolean;
  /** Whether no person could have finished so soon. */
  readonly isTooFast: boolean;
  /** How busy the player has been. An arrow is one, however far it ran. */
  readonly moves: number;
  /** This keeps the compiler from taking a whole run for a standing. */
  readonly log?: never;
}

export function standingOf(game: Game, run: Run): Standing {
  const { playerId, name, state, assisted, input, time, place, isFirstTry } = run;
  const isResult = !isHiddenUntilPlayed(game) || fewestMovesWin(game, game.pieces.mode);
  const steps = isInPlainSight(game) && isResult && state === 'finished' ? run.steps : null;
  // Beside a player's own count a medal gives par away, unless they may see the solution anyway.
  const hasMedal = steps !== null || traitsOf(game).spoilers === 'afterOwnRun';
  const medal = hasMedal ? medalFor(run, game.par) : null;
  const moves = modeOf(game.pieces).hasCorridors ? countEntries(run.log) : run.tried;
  const facts = { playerId, name, state, assisted, input, time, place, isFirstTry };
  return {
    isLate: isLate(game, run),
    isStruck: isStruck(run),
    isTooFast: isTooFast(game, run),
    steps,
    medal,
    moves,
    ...facts,
  };
}

/** The games that have a time of grace give no help while they are on. */
export function isLate(game: GameFacts, run: Pick<Run, 'state' | 'assisted'>): boolean {
  return traitsOf(game).grace > 0 && run.state === 'finished' && run.assisted;
}

export function standings(game: Game, runs: readonly Run[]): Standing[] {
  return inOrder(game, runs).map((run) => standingOf(game, run));
}

export function medalFor(
  run: Pick<Run, 'state' | 'assisted' | 'steps'>,
  par: number,
): Medal | null {
  if (!isFairFinish(run)) return null;
  return MEDALS.find(({ timesPar }) => run.steps <= par * timesPar)?.medal ?? null;
}

export function isFairFinish(run: Pick<Run, 'state' | 'assisted'>): boolean {
  return run.state === 'finished' && !run.assisted;
}

export function awaitsPlace(run: Run): boolean {
  return isFairFinish(run) && run.place === null && run.heldPlace === null;
}

/**
 * In a mode where everyone has their own clock, moves rank before time, so thinking is not hurried.
 */
export function fewestMovesWin(game: GameFacts, mode: Mode): boolean {
  return traitsOf(game).clock === 'own' && !modeOf({ mode }).isPlain;
}

/** Orders finishers by facts of their own, never by the order in which the bot saw them. */
export function byResult(game: Game): (a: Run, b: Run) => number {
  const movesFirst = fewestMovesWin(game, game.pieces.mode);
  return (a, b) =>
    (movesFirst ? a.steps - b.steps : 0) ||
    a.time - b.time ||
    a.steps - b.steps ||
    a.playerId.localeCompare(b.playerId);
}

/** Every run that was played and is not struck: places, then other finishers, then the rest, with assisted runs last. */
export function inOrder(game: Game, runs: readonly Run[]): Run[] {
  const group = (run: Run): number => {
    const progress = run.state === 'finished' ? 1 : run.state === 'running' ? 2 : 3;
    return run.place !== null ? 0 : progress + (run.assisted ? 3 : 0);
  };
  return runs
    .filter((run) => run.state !== 'watching' && run.state !== 'erased' && !isStruck(run))
    .sort(
      (a, b) =>
        group(a) - group(b) ||
        (a.place ?? 0) - (b.place ?? 0) ||
        (a.state === 'finished' ? byResult(game)(a, b) : a.joinedAt - b.joinedAt),
    );
}

export interface MatchScore extends Player {
  readonly points: number;
  readonly wins: number;
  /** Over the rounds that the player finished. */
  readonly time: number;
}

/** The table for the runs of any number of rounds. Wins break a tie, and then time. */
export function matchTable(game: Game, runs: readonly Run[]): MatchScore[] {
  const scores = new Map<string, MatchScore>();
  for (const { playerId, name, place, time } of inOrder(game, runs)) {
    const score = scores.get(playerId) ?? { points: 0, wins: 0, time: 0 };
    scores.set(playerId, {
      playerId,
      name,
      points: score.points + (place === null ? 0 : (ROUND_POINTS[place - 1] ?? 1)),
      wins: score.wins + (place === 1 ? 1 : 0),
      time: score.time + (place === null ? 0 : time),
    });
  }
  return [...scores.values()].sort(
    (a, b) => b.points - a.points || b.wins - a.wins || a.time - b.time,
  );
}
