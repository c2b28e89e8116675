import type { Cell, Maze } from '../maze.js';
import { SOLVER_NAMES, type SolverName } from './index.js';
import { type RecordedSearch, recordSearch } from './steps.js';

export type SolverChoice = SolverName | 'compare';

/** One solver's go at a maze. */
export type Attempt = RecordedSearch;

/** The first attempt of a comparison finds a shortest route. */
export function runSolvers(maze: Maze, choice: SolverChoice, from: Cell = maze.start): Attempt[] {
  const solvers = choice === 'compare' ? SOLVER_NAMES : [choice];
  return solvers.map((solver) => recordSearch(maze, solver, from));
}
