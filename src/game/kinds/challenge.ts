// A hidden maze that anyone in the channel may attempt once, on a clock of their own.

import { type Game, gameBase, type Origin, unrankedPuzzleOf } from '../game.js';
import type { GradedPuzzle } from '../recipe.js';
import { isStruck, newRun, type Player, type Run } from '../runs/run.js';
import { type Change, SETTLE_TIME } from '../time/deadlines.js';
import { DAY } from '../time/time.js';

const OPEN_FOR = DAY;
/**
 * A named opponent's run starts untouched, or their next command would be taken to mean this game.
 */
export const NEVER_TOUCHED = 0;

function challengeOf(origin: Origin, puzzle: GradedPuzzle): Game<'challenge'> {
  const endsAt = origin.at + OPEN_FOR;
  const dueAt = endsAt + SETTLE_TIME;
  return { kind: 'challenge', rules: null, ...gameBase(origin, puzzle), endsAt, dueAt };
}

export function newChallenge(
  origin: Origin,
  puzzle: GradedPuzzle,
  host: Player,
  opponentId: string | null,
): Change {
  const game = challengeOf(origin, puzzle);
  // Whoever brings the maze knows it, so they may walk it but take no place.
  const runs = [{ ...newRun(game, host, 'watching', origin.at), assisted: puzzle.seed === null }];
  if (opponentId && opponentId !== host.playerId) {
    // Someone who has not chosen to play has no name here. The card mentions them by id.
    const opponent = { playerId: opponentId, name: '' };
    const run = newRun(game, opponent, 'watching', origin.at);
    runs.push({ ...run, touchedAt: NEVER_TOUCHED, isOpponent: true });
  }
  return { game, runs };
}

/** A challenge has no hints, so its host is assisted only by having brought the maze. */
export function isAuthor(game: Game, run: Run): boolean {
  return game.kind === 'challenge' && run.playerId === game.hostId && run.assisted;
}

/** The id of the opponent who was named, until they take it up. */
export function awaitedIn(runs: readonly Run[]): string | null {
  const run = runs.find(
    (each) => each.state === 'watching' && each.touchedAt === NEVER_TOUCHED && !isStruck(each),
  );
  return run?.playerId ?? null;
}

/** A challenge made from a finished run is unranked, since its host could pick their best. */
export function challengeFrom(solo: Game, run: Run, at: number): Change {
  // Its id follows from the solo game's, so there is only one. The live page goes on in the series.
  const game = challengeOf({ ...solo, series: `c${solo.series}`, at }, unrankedPuzzleOf(solo));
  const toBeat = { ...run, gameId: game.id, place: null, touchedAt: at };
  return { game: { ...game, movers: 1, finishers: 1 }, runs: [toBeat] };
}
