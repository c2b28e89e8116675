import type { Cell, Maze } from '../maze.js';
import { astar } from './astar.js';
import { backtrack } from './backtrack.js';
import { bfs } from './bfs.js';
import type { Search, WatchSearch } from './search.js';

export type SolverName = 'bfs' | 'backtrack' | 'astar';

/** What holds the cells that a solver has yet to finish with. */
export type Frontier = 'queue' | 'stack' | 'openList';

interface Solver {
  /** For the command line. Players get theirs from the catalogue. */
  readonly name: string;
  readonly frontier: Frontier;
  readonly search: (maze: Maze, from?: Cell, watch?: WatchSearch) => Search;
}

export const SOLVERS: Readonly<Record<SolverName, Solver>> = {
  bfs: { name: 'BFS', frontier: 'queue', search: bfs },
  backtrack: { name: 'Backtracking', frontier: 'stack', search: backtrack },
  astar: { name: 'A*', frontier: 'openList', search: astar },
};

export const SOLVER_NAMES = Object.keys(SOLVERS) as SolverName[];
