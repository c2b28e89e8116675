// A maze too large to read in a chat is played from a close-up of the cells round the player.

import { type Cell, type Grid, positionOf } from '../../maze/maze.js';
import { type Layout, TEXT_WIDTH } from '../layout/layout.js';
import { rimWidth, type TiledMaze, type TileMap } from '../tiles/tile-map.js';

const ROWS = 5;
/** Pixels a cell. */
const SIZE = 78;
/** In units. */
const GAP = 20;

/** The footer that a close-up needs, in units. */
export function closeUpHeight(grid: Grid, scale: number): number {
  return GAP + (Math.min(ROWS, grid.rows) * SIZE + 2 * rimWidth(SIZE)) / scale;
}

/** It copies the tiled maze's tiles, so it can show nothing that the tiled maze does not. */
export function closeUp(layout: Layout, tiled: TiledMaze, centre: Cell): TileMap {
  const rows = Math.min(ROWS, tiled.rows);
  const room = TEXT_WIDTH * layout.scale - 2 * rimWidth(SIZE);
  const cols = Math.min(Math.floor(room / SIZE), tiled.cols);
  const { row, col } = positionOf(tiled, centre);
  const top = windowStart(row, rows, tiled.rows);
  const left = windowStart(col, cols, tiled.cols);

  const tiles = new Float64Array((rows + 2) * (cols + 2));
  for (let line = 0; line < rows + 2; line++) {
    const first = (top + line) * (tiled.cols + 2) + left;
    tiles.set(tiled.tiles.subarray(first, first + cols + 2), line * (cols + 2));
  }
  const x = Math.round((layout.width - cols * SIZE) / 2);
  const y = Math.round(layout.footerTop * layout.scale) + rimWidth(SIZE);
  return { x, y, rows, cols, size: SIZE, tiles };
}

function windowStart(centre: number, length: number, limit: number): number {
  return Math.min(Math.max(centre - Math.floor(length / 2), 0), limit - length);
}
