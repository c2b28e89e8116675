import type { Cell, Grid } from '../maze.js';

/**
 * Writes the cells beside `cell`, walls or no walls, into `found` and returns how many there are.
 * Generators call this for every cell, so it allocates nothing.
 */
export function findNeighbours({ cols, passages }: Grid, cell: Cell, found: Int32Array): number {
  const col = cell % cols;
  let count = 0;
  if (col > 0) found[count++] = cell - 1;
  if (col < cols - 1) found[count++] = cell + 1;
  if (cell >= cols) found[count++] = cell - cols;
  if (cell + cols < passages.length) found[count++] = cell + cols;
  return count;
}
