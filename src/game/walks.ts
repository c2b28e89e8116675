// How far an arrow or a typed route takes a player.

import { DIRECTIONS, isOpen, OPPOSITE, passageCount } from '../maze/maze.js';
import { cellOf, type Move, type State } from '../maze/puzzle.js';
import { type Rules, type Step, step } from '../maze/step.js';
import type { Stride } from './route/parse.js';

export interface Walk {
  readonly steps: readonly Step[];
  /** The move that could not be made, if one cut the walk short. */
  readonly blocked: Move | null;
}

export const NO_WALK: Walk = { steps: [], blocked: null };

export function walkRoute(rules: Rules, from: State, strides: readonly Stride[]): Walk {
  const steps: Step[] = [];
  for (const { move, count } of strides) {
    for (let made = 0; made < count; made++) {
      const taken = step(rules, steps.at(-1)?.state ?? from, move);
      if (!taken) return { steps, blocked: move };
      steps.push(taken);
      if (taken.outcome === 'exit' || taken.outcome === 'caught') return { steps, blocked: null };
    }
  }
  return { steps, blocked: null };
}

/** Follows a corridor round its bends, to the next junction, dead end, key, locked door or exit. */
export function walkCorridor(rules: Rules, from: State, first: Move): Walk {
  const steps: Step[] = [];
  for (let taken = step(rules, from, first); taken; taken = onwardFrom(rules, taken)) {
    steps.push(taken);
    // A ring with no junction on it ends where it began.
    if (taken.state === from) break;
  }
  return { steps, blocked: steps.length === 0 ? first : null };
}

function onwardFrom(rules: Rules, { move, state, outcome }: Step): Step | null {
  const cell = cellOf(rules, state);
  if (outcome !== 'moved' || passageCount(rules.maze, cell) !== 2) return null;
  const onward = DIRECTIONS.find((way) => OPPOSITE[way] !== move && isOpen(rules.maze, cell, way));
  return onward ? step(rules, state, onward) : null;
}
