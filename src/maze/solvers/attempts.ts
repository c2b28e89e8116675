import type { Cell, Maze } from '../maze.js';
import { SOLVER_NAMES, SOLVERS, type SolverName } from './index.js';
import type { Search } from './search.js';

export type SolverChoice = SolverName | 'compare';

/** One solver's go at a maze. */
export interface Attempt extends Search {
  readonly solver: SolverName;
}

/** The first attempt of a comparison finds a shortest route. */
export function runSolvers(maze: Maze, choice: SolverChoice, from: Cell = maze.start): Attempt[] {
  const solvers = choice === 'compare' ? SOLVER_NAMES : [choice];
  return solvers.map((solver) => ({ solver, ...SOLVERS[solver].search(maze, from) }));
}
