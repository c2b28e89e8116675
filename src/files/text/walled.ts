// Whether a grid's border shows that its solid tiles are the walls, whatever they are written with.

import { type Grid, isSolid } from '../../maze/maze.js';
import { bfs } from '../../maze/solvers/bfs.js';
import type { Mark } from '../layout.js';
import { border } from '../tiles.js';

const LEAST_SIDE = 5;
const MOST_GAPS = 2;
/** Of all tiles. With less floor than this, it is more likely an obstacle in an open field. */
const LEAST_FLOOR_SHARE = 0.3;
/** Of the floor. A maze may have a pocket that is cut off. */
const LEAST_JOINED_SHARE = 0.9;

/** The border is solid but for two gaps, and the floor is one piece that fills the inside. */
export function isWalledMaze(grid: Grid, marks: readonly Mark[]): boolean {
  const { rows, cols, passages } = grid;
  if (Math.min(rows, cols) < LEAST_SIDE) return false;
  const gaps = border(rows, cols).filter(({ cell }) => !isSolid(grid, cell)).length;
  if (gaps > MOST_GAPS) return false;

  // Floor nearly all the way round just inside a closed border is a maze's wall within a margin.
  const inner = border(rows - 2, cols - 2).map(
    ({ cell }) => cell + 2 * Math.floor(cell / (cols - 2)) + cols + 1,
  );
  const marked = new Set(marks.map(({ cell }) => cell));
  const breaks = inner.filter((cell) => isSolid(grid, cell) || marked.has(cell)).length;
  if (gaps === 0 && breaks <= MOST_GAPS) return false;

  const floor = passages.reduce((sum, _, cell) => sum + Number(!isSolid(grid, cell)), 0);
  const start = inner.find((cell) => !isSolid(grid, cell));
  if (start === undefined || floor < passages.length * LEAST_FLOOR_SHARE) return false;
  return bfs({ ...grid, start, goals: [] }).visited.length >= floor * LEAST_JOINED_SHARE;
}
