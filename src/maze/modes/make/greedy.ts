import { positionOf } from '../../maze.js';
import { BLOCKED, cellOf, isCaught, type State } from '../../puzzle.js';
import type { Rules } from '../../step.js';

/** Getting out within this many times par would earn a good medal with no thought. */
const GREEDY_ALLOWANCE = 1.25;

/**
 * The greedy player never looks ahead. Of the moves that do not get it caught, it takes the one to
 * the state that it has been in least often, and of those, the first that ends nearest the goal.
 */
export function defeatsGreedy(rules: Rules, par: number): boolean {
  const goal = positionOf(rules.maze, rules.maze.goals[0]);
  const visits = new Map<State, number>();

  function reluctance(state: State): number {
    const { row, col } = positionOf(rules.maze, cellOf(rules, state));
    const distance = Math.abs(row - goal.row) + Math.abs(col - goal.col);
    return (visits.get(state) ?? 0) * rules.maze.passages.length + distance;
  }

  let state = rules.start;
  for (let moves = 1; moves <= par * GREEDY_ALLOWANCE; moves++) {
    visits.set(state, (visits.get(state) ?? 0) + 1);
    let chosen = BLOCKED;
    for (let way = 0; way < rules.ways; way++) {
      const found = rules.next(state, way);
      if (found === BLOCKED || isCaught(rules, found)) continue;
      if (chosen === BLOCKED || reluctance(found) < reluctance(chosen)) chosen = found;
    }
    if (chosen === BLOCKED) return true;
    if (rules.isOut(chosen)) return false;
    state = chosen;
  }
  return true;
}
