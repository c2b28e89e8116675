import type { Cell, Maze } from '../maze.js';

/** What a solver found. */
export interface Search {
  /** From the first cell to a goal, both included, or null when no goal can be reached. */
  readonly route: Int32Array | null;
  /** Every cell that the solver visited, in order. */
  readonly visited: Int32Array;
  /** For each visited cell, the cell it was reached from. The first cell holds itself. */
  readonly cameFrom: Int32Array;
}

/** Told of each change to a solver's frontier: its queue, its stack or its open list. */
export interface WatchSearch {
  /** `cost` is what A* sorts its open list by. */
  readonly add: (cell: Cell, cost?: number) => void;
  readonly take: (cell: Cell) => void;
}

export const UNREACHED = -1;

/** The `cameFrom` of a search that is about to leave `from`. */
export function startSearch(maze: Maze, from: Cell): Int32Array {
  const cameFrom = new Int32Array(maze.passages.length).fill(UNREACHED);
  cameFrom[from] = from;
  return cameFrom;
}

/** The cells from a search's first cell to `end`. */
export function routeTo(end: Cell, cameFrom: Int32Array): Int32Array {
  let length = 1;
  for (let cell = end; cameFrom[cell] !== cell; cell = cameFrom[cell]) length++;
  const route = new Int32Array(length);
  for (let cell = end; length > 0; cell = cameFrom[cell]) route[--length] = cell;
  return route;
}
