import { type Cell, carve, type Grid } from '../maze.js';
import type { Random } from '../random.js';
import { findNeighbours, type WatchCarving } from './carving.js';

const APART = 0;
const JOINED = 1;

/** Joins each cell to the maze by a loop-erased random walk. Every maze is equally likely. */
export function wilson(grid: Grid, _start: Cell, random: Random, watch?: WatchCarving): void {
  const size = grid.passages.length;
  // A solid cell keeps its own bit as its status.
  const status = grid.passages.slice();
  // Keeping only the last way out of each cell is what erases the walk's loops.
  const lastExit = new Int32Array(size);
  const beside = new Int32Array(4);
  // Any root gives the same distribution, and the first walks find the centre soonest.
  const centre = (grid.rows >> 1) * grid.cols + (grid.cols >> 1);
  const root = status.includes(APART, centre)
    ? status.indexOf(APART, centre)
    : status.indexOf(APART);
  status[root] = JOINED;
  watch?.('begin', root, root);

  for (let origin = 0; origin < size; origin++) {
    for (let cell = origin, here = status[origin]; here === APART; ) {
      const next = beside[random(findNeighbours(grid, cell, beside))];
      const there = status[next];
      if (there > JOINED) continue;
      watch?.('walk', cell, next);
      lastExit[cell] = next;
      cell = next;
      here = there;
    }
    for (let cell = origin; status[cell] === APART; cell = lastExit[cell]) {
      status[cell] = JOINED;
      carve(grid, cell, lastExit[cell]);
      watch?.('open', cell, lastExit[cell]);
    }
  }
}
