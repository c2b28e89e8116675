// What a moderator can do to a game: strike a result out, bring it back, or end the game.

import { type Game, type GameFacts, hasStarted } from './game.js';
import { traitsOf } from './kinds/traits.js';
import { isStruck, type Run } from './runs/run.js';
import { byResult } from './standings.js';
import { type Change, close } from './time/deadlines.js';

export type Strikes = Partial<Pick<Run, 'isVoid' | 'isExcluded'>>;

export interface Restriking extends Change {
  /** Everyone who has this place or a later one moves by one. */
  readonly shift: { readonly from: number; readonly by: 1 | -1 } | null;
}

/**
 * A struck run holds the place that it would have if it alone came back. So any strikes can be undone
 * in any order, even round the gaps that deleted players leave. `holders` are the game's other such runs.
 */
export function restrike(
  game: Game,
  before: Run,
  strikes: Strikes,
  holders: readonly Run[],
): Restriking {
  const run = { ...before, ...strikes };
  const place = run.place ?? run.heldPlace;
  if (place === null || isStruck(run) === isStruck(before))
    return { game, runs: [run], shift: null };

  const by = isStruck(run) ? -1 : 1;
  const isBehind = (other: Run): boolean =>
    other.heldPlace === place
      ? by > 0 && byResult(game)(run, other) < 0
      : (other.heldPlace ?? 0) > place;
  const moved = holders
    .filter(isBehind)
    .map((other) => ({ ...other, heldPlace: (other.heldPlace ?? 0) + by }));
  return {
    game: { ...game, placesGiven: game.placesGiven + by },
    runs: [
      by > 0 ? { ...run, place, heldPlace: null } : { ...run, place: null, heldPlace: place },
      ...moved,
    ],
    shift: { from: by > 0 ? place : place + 1, by },
  };
}

/** An open maze is left out, since it keeps nobody waiting and its host can close it. */
export function canBeStopped(game: Pick<GameFacts, 'kind'>): boolean {
  const { card, canBeRevealed } = traitsOf(game);
  return card === 'atStart' && !canBeRevealed;
}

/** Finishers are placed as at any close. The maze of a race in its countdown now never appears. */
export function stop(game: Game, runs: readonly Run[], now: number): Change {
  return close(hasStarted(game) ? game : { ...game, startsAt: null }, runs, 'stopped', now);
}
