// A maze too large to read in a chat is played from a close-up of the cells round the player.

import { type Cell, type Grid, positionOf } from '../../maze/maze.js';
import { type Page, TEXT_WIDTH } from '../layout/page.js';
import { type Mosaic, type Panel, rimWidth } from '../tiles/panel.js';

const ROWS = 5;
/** Pixels a cell. */
const SIZE = 78;
/** In units. */
const GAP = 20;

/** The footer that a close-up needs, in units. */
export function closeUpHeight(grid: Grid, scale: number): number {
  return GAP + (Math.min(ROWS, grid.rows) * SIZE + 2 * rimWidth(SIZE)) / scale;
}

/** It copies the panel's tiles, so it can show nothing that the panel does not. */
export function closeUp(page: Page, panel: Panel, centre: Cell): Mosaic {
  const rows = Math.min(ROWS, panel.rows);
  const room = TEXT_WIDTH * page.scale - 2 * rimWidth(SIZE);
  const cols = Math.min(Math.floor(room / SIZE), panel.cols);
  const { row, col } = positionOf(panel, centre);
  const top = windowStart(row, rows, panel.rows);
  const left = windowStart(col, cols, panel.cols);

  const tiles = new Int32Array((rows + 2) * (cols + 2));
  for (let line = 0; line < rows + 2; line++) {
    const first = (top + line) * (panel.cols + 2) + left;
    tiles.set(panel.tiles.subarray(first, first + cols + 2), line * (cols + 2));
  }
  const x = Math.round((page.width - cols * SIZE) / 2);
  const y = Math.round(page.footerTop * page.scale) + rimWidth(SIZE);
  return { x, y, rows, cols, size: SIZE, tiles };
}

function windowStart(centre: number, length: number, limit: number): number {
  return Math.min(Math.max(centre - Math.floor(length / 2), 0), limit - length);
}
