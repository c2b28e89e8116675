import { type Cell, carve, type Grid, isSolid } from '../maze.js';
import { type Random, shuffle } from '../random.js';
import type { WatchCarving } from './events.js';

/** Takes the walls in random order, and opens each that parts two unconnected regions. */
export function kruskal(grid: Grid, _start: Cell, random: Random, watch?: WatchCarving): void {
  // A region's root holds minus the region's size; any other cell holds a cell nearer the root.
  const links = new Int32Array(grid.passages.length).fill(-1);

  function rootOf(cell: Cell): Cell {
    let root = cell;
    while (links[root] >= 0) root = links[root];
    if (root !== cell) links[cell] = root;
    return root;
  }

  const walls = innerWalls(grid);
  shuffle(walls, random);
  for (const wall of walls) {
    const cell = wall >> 1;
    const other = cell + (wall & 1 ? grid.cols : 1);
    const a = rootOf(cell);
    const b = rootOf(other);
    watch?.(a === b ? 'keep' : 'open', cell, other);
    if (a === b) continue;
    const larger = links[a] <= links[b] ? a : b;
    const smaller = larger === a ? b : a;
    links[larger] += links[smaller];
    links[smaller] = larger;
    carve(grid, cell, other);
  }
}

/** The wall right of a cell is `2 * cell`, and the wall below it is `2 * cell + 1`. */
function innerWalls(grid: Grid): Int32Array {
  const { rows, cols } = grid;
  const walls = new Int32Array(rows * (cols - 1) + (rows - 1) * cols);
  let count = 0;
  for (let cell = 0; cell < rows * cols; cell++) {
    if (isSolid(grid, cell)) continue;
    if (cell % cols < cols - 1 && !isSolid(grid, cell + 1)) walls[count++] = 2 * cell;
    if (cell < (rows - 1) * cols && !isSolid(grid, cell + cols)) walls[count++] = 2 * cell + 1;
  }
  return walls.subarray(0, count);
}
