import { type Cell, carve, type Grid, isSolid } from '../maze.js';
import type { Random } from '../random.js';
import type { WatchCarving } from './events.js';
import { findNeighbours } from './neighbours.js';

/** Joins each cell to the maze by a loop-erased random walk. Every maze is equally likely. */
export function wilson(grid: Grid, _start: Cell, random: Random, watch?: WatchCarving): void {
  const size = grid.passages.length;
  const joined = new Uint8Array(size);
  // Keeping only the last way out of each cell is what erases the walk's loops.
  const lastExit = new Int32Array(size);
  const beside = new Int32Array(4);
  // Any root gives the same distribution, and the first walks find the centre soonest.
  const root = (grid.rows >> 1) * grid.cols + (grid.cols >> 1);
  joined[root] = 1;
  watch?.('begin', root, root);

  for (let origin = 0; origin < size; origin++) {
    if (isSolid(grid, origin)) continue;
    for (let cell = origin; !joined[cell]; ) {
      const next = beside[random(findNeighbours(grid, cell, beside))];
      if (isSolid(grid, next)) continue;
      watch?.('walk', cell, next);
      lastExit[cell] = next;
      cell = next;
    }
    for (let cell = origin; !joined[cell]; cell = lastExit[cell]) {
      joined[cell] = 1;
      carve(grid, cell, lastExit[cell]);
      watch?.('open', cell, lastExit[cell]);
    }
  }
}
