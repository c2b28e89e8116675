import type { Cell, Maze } from '../maze.js';
import { astar } from './astar.js';
import { backtrack } from './backtrack.js';
import { bfs } from './bfs.js';
import type { Search, WatchSearch } from './search.js';

export type SolverName = 'bfs' | 'backtrack' | 'astar';

/** What holds the cells that a solver has yet to finish with. */
export type Frontier = 'queue' | 'stack' | 'openList';

interface Solver {
  readonly name: string;
  /** What a viewer will see it do. */
  readonly method: string;
  readonly frontier: Frontier;
  readonly search: (maze: Maze, from?: Cell, watch?: WatchSearch) => Search;
}

export const SOLVERS: Readonly<Record<SolverName, Solver>> = {
  bfs: {
    name: 'BFS',
    method: 'spreads like a wave and finds a shortest route',
    frontier: 'queue',
    search: bfs,
  },
  backtrack: {
    name: 'Backtracking',
    method: 'tries each way with a pencil and crumbs',
    frontier: 'stack',
    search: backtrack,
  },
  astar: {
    name: 'A*',
    method: 'heads for the exit and finds a shortest route',
    frontier: 'openList',
    search: astar,
  },
};

export const SOLVER_NAMES = Object.keys(SOLVERS) as SolverName[];
