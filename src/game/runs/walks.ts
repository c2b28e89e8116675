// How far an arrow or a typed route takes a player, and which of its moves count.

import { DIRECTIONS, type Direction, isOpen, OPPOSITE, passageCount } from '../../maze/maze.js';
import { modeOf, type Rules } from '../../maze/puzzle.js';
import {
  BLOCKED,
  cellOf,
  MOVES,
  type Move,
  outcomeOf,
  type State,
  type Step,
} from '../../maze/rule.js';
import type { Progress } from './log.js';
import type { Stride } from './route.js';

export interface Walk {
  readonly moves: readonly Move[];
  /** After each move. */
  readonly states: readonly State[];
  /** What came of the last move. */
  readonly outcome: Step['outcome'];
  /** The move that could not be made, if one cut the walk short. */
  readonly blocked: { readonly move: Move; readonly by: 'wall' | 'piece' } | null;
}

export const NO_WALK: Walk = { moves: [], states: [], outcome: 'moved', blocked: null };

/** Makes the moves that `choose` gives, until it gives none or the rules call a halt. */
function walk(rules: Rules, from: State, choose: (soFar: Walk) => Move | undefined): Walk {
  const made = { ...NO_WALK, moves: [] as Move[], states: [] as State[] };
  for (let state = from, move = choose(made); move; move = choose(made)) {
    const next = rules.next(state, MOVES.indexOf(move));
    if (next === BLOCKED) {
      const isPassage = move !== 'wait' && isOpen(rules.maze, cellOf(rules, state), move);
      return { ...made, blocked: { move, by: isPassage ? 'piece' : 'wall' } };
    }
    made.moves.push(move);
    made.states.push(next);
    made.outcome = outcomeOf(rules, state, next);
    if (made.outcome === 'exit' || made.outcome === 'caught') break;
    state = next;
  }
  return made;
}

/** The walk stops after `most` moves. */
export function walkRoute(
  rules: Rules,
  from: State,
  strides: readonly Stride[],
  most: number,
): Walk {
  let [index, used] = [0, 0];
  return walk(rules, from, ({ moves }) => {
    if (used++ === strides[index]?.count) [index, used] = [index + 1, 1];
    return moves.length < most ? strides[index]?.move : undefined;
  });
}

/** A corridor is followed round its bends, to the next junction, dead end, piece or exit. */
export function walkArrow(rules: Rules, from: State, first: Move, singleSteps: boolean): Walk {
  const runs = modeOf(rules.pieces).hasCorridors && !singleSteps;
  return walk(rules, from, ({ moves, states, outcome }) => {
    const state = states.at(-1);
    if (state === undefined) return first;
    const cell = cellOf(rules, state);
    // A ring with no junction on it ends where it began.
    if (!runs || outcome !== 'moved' || state === from) return undefined;
    if (passageCount(rules.maze, cell) !== 2) return undefined;
    return DIRECTIONS.find(
      (way) => OPPOSITE[way] !== moves.at(-1) && isOpen(rules.maze, cell, way),
    );
  });
}

/**
 * After a corridor has bent, the arrow just pressed may well lead back. So going back along the
 * trail by an arrow is free, as an undo is, and so is covering that same ground again.
 */
export function freeMoves(progress: Progress, { states }: Walk, isArrow: boolean): boolean[] {
  const { rules, trail, backedOutOf } = progress;
  const regained = new Set<State>();
  let isGoingBack = isArrow && modeOf(rules.pieces).hasCorridors;
  return states.map((state, index) => {
    isGoingBack &&= state === trail[trail.length - 2 - index];
    if (!backedOutOf.has(state) || regained.has(state)) return isGoingBack;
    regained.add(state);
    return true;
  });
}

/** The arrow that leads back along the trail, where going back is free. */
export function wayBack({ rules, state, trail }: Progress): Direction | null {
  if (!modeOf(rules.pieces).hasCorridors) return null;
  return DIRECTIONS.find((_, way) => rules.next(state, way) === trail.at(-2)) ?? null;
}
