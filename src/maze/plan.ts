// Breadth-first search over a puzzle's states.

import type { Puzzle } from './puzzle.js';
import { BLOCKED, MOVES, type State } from './puzzle.js';
import { routeTo, UNREACHED } from './solvers/search.js';
import { type Rules, rulesOf, type Step, step } from './step.js';

export interface Plan {
  readonly from: State;
  /** The fewest moves to the exit, or null if there is no way out. */
  readonly steps: readonly Step[] | null;
  /** Every state that the search visited, in order. */
  readonly visited: Int32Array;
}

/** The distance of a state from which there is no way out, or which play cannot reach. */
export const STRANDED = -1;

export function findPlan(rules: Rules, from: State = rules.start): Plan {
  const { visited, cameFrom, exit } = explore(rules, from, 'toExit');
  if (exit === null) return { from, steps: null, visited };
  const states = routeTo(exit, cameFrom);
  const steps = Array.from(states.subarray(1), (state, index) =>
    stepBetween(rules, states[index], state),
  );
  return { from, steps, visited };
}

/** Null if there is no way out. */
export function fewestMoves(puzzle: Puzzle): number | null {
  const rules = rulesOf(puzzle);
  const { cameFrom, exit } = explore(rules, rules.start, 'toExit');
  return exit === null ? null : routeTo(exit, cameFrom).length - 1;
}

/** The first move that leads from the one state to the other. There must be one. */
export function stepBetween(rules: Rules, from: State, to: State): Step {
  const move = MOVES.find((_, way) => way < rules.ways && rules.next(from, way) === to);
  const taken = move && step(rules, from, move);
  if (!taken) throw new Error(`No move leads from state ${from} to ${to}.`);
  return taken;
}

/** For each state, the fewest moves to the exit. A wrong move is one that does not lower it. */
export function distancesToExit(rules: Rules): Int32Array {
  const { visited } = explore(rules, rules.start, 'everywhere');
  const { ways } = rules;
  // A slide or a chase cannot be run backwards, so each state gets a list of the moves into it.
  const firstInto = new Int32Array(rules.stateCount).fill(UNREACHED);
  const nextInto = new Int32Array(visited.length * ways);
  for (let move = 0; move < nextInto.length; move++) {
    const state = rules.next(visited[Math.floor(move / ways)], move % ways);
    if (state === BLOCKED) continue;
    nextInto[move] = firstInto[state];
    firstInto[state] = move;
  }

  const distances = new Int32Array(rules.stateCount).fill(STRANDED);
  const queue = Array.from(visited.filter(rules.isOut));
  for (const state of queue) distances[state] = 0;
  for (const state of queue) {
    for (let move = firstInto[state]; move !== UNREACHED; move = nextInto[move]) {
      const before = visited[Math.floor(move / ways)];
      if (distances[before] !== STRANDED) continue;
      distances[before] = distances[state] + 1;
      queue.push(before);
    }
  }
  return distances;
}

function explore(
  { stateCount, ways, next, isOut }: Rules,
  from: State,
  extent: 'toExit' | 'everywhere',
): { visited: Int32Array; cameFrom: Int32Array; exit: State | null } {
  const cameFrom = new Int32Array(stateCount).fill(UNREACHED);
  const queue = new Int32Array(stateCount);
  let [head, tail] = [0, 1];
  queue[0] = cameFrom[from] = from;
  while (head < tail) {
    const state = queue[head++];
    if (isOut(state)) {
      if (extent === 'toExit') return { visited: queue.slice(0, head), cameFrom, exit: state };
      continue;
    }
    for (let way = 0; way < ways; way++) {
      const found = next(state, way);
      if (found === BLOCKED || cameFrom[found] !== UNREACHED) continue;
      cameFrom[found] = state;
      queue[tail++] = found;
    }
  }
  return { visited: queue.slice(0, head), cameFrom, exit: null };
}
