import type { Cell, Maze } from '../maze.js';
import { astar } from './astar.js';
import { backtrack } from './backtrack.js';
import { bfs } from './bfs.js';
import type { Search } from './search.js';

export type SolverName = 'bfs' | 'backtrack' | 'astar';

interface Solver {
  readonly name: string;
  /** What a viewer will see it do. */
  readonly method: string;
  readonly search: (maze: Maze, from?: Cell) => Search;
}

export const SOLVERS: Readonly<Record<SolverName, Solver>> = {
  bfs: { name: 'BFS', method: 'spreads like a wave and finds a shortest route', search: bfs },
  backtrack: {
    name: 'Backtracking',
    method: 'tries each way with a pencil and crumbs',
    search: backtrack,
  },
  astar: { name: 'A*', method: 'heads for the exit and finds a shortest route', search: astar },
};

export const SOLVER_NAMES = Object.keys(SOLVERS) as SolverName[];
