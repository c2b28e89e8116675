// Having no way out: when a player is told of it, and how far back there still was one. A
// chart takes a search of the whole puzzle, so a caller keeps it.

import { chartStates } from '../../maze/plan.js';
import { legalMoves, type Rule, type State } from '../../maze/rule.js';
import { NO_WAY } from '../../maze/state-search.js';
import type { Game } from '../game.js';
import { traitsOf } from '../kinds/traits.js';
import type { Progress } from './log.js';

export interface Chart {
  /** Takes a state that play can reach. */
  hasWayOut(state: State): boolean;
  readonly bytes: number;
}

/** To stay small, a chart lists only the states with a way out, or the others if they are fewer. */
export function chartWaysOut(rule: Rule): Chart {
  const { states, distanceOf } = chartStates(rule);
  const isHopeful = (state: State): boolean => distanceOf(state) !== NO_WAY;
  const listsHopeful = 2 * states.filter(isHopeful).length < states.length;
  const listed = Float64Array.from(states.filter((state) => isHopeful(state) === listsHopeful));
  return chartOf(listed.sort(), listsHopeful);
}

/** A closure made in `chartWaysOut` would keep the whole search alive. */
function chartOf(sorted: Float64Array, listsHopeful: boolean): Chart {
  function hasWayOut(state: State): boolean {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sorted[middle] < state) low = middle + 1;
      else high = middle;
    }
    return (sorted[low] === state) === listsHopeful;
  }
  return { hasWayOut, bytes: sorted.byteLength };
}

/**
 * Whether to tell the player that there is no way out. Except on level 1 and where help is free,
 * that waits for two more moves, or it would mark each wrong move as it was made. Undos count among
 * them, so that once told, a player is told until they are back where there is a way. Being caught
 * has words of its own.
 */
export function isToldNoWayOut(
  game: Pick<Game, 'kind' | 'level'>,
  { rules, state, latest }: Progress,
  { hasWayOut }: Chart,
): boolean {
  if (rules.isCaught(state)) return false;
  const isGentle = game.level === 1 || traitsOf(game).spoilers === 'free';
  const isAtOnce = isGentle || legalMoves(rules, state).length === 0;
  return !(isAtOnce ? [state] : latest).some(hasWayOut);
}

/** The nearest state with a way out that undos lead back to. It takes none if this is one. */
export function lastWayOut(
  progress: Progress,
  { hasWayOut }: Chart,
): { undos: number; state: State } {
  const states = [progress.state, ...progress.afterUndos];
  const undos = states.findIndex(hasWayOut);
  return { undos, state: states[undos] };
}
