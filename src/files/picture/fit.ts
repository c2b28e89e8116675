// Whether the cuts are the picture's own, and not some that fit a part of it by chance.

import { type Grid, isSolid } from '../../maze/maze.js';
import { slack } from './cuts.js';
import type { Box } from './shades.js';
import type { Tiles } from './tiles.js';

/** Of a region's edges a maze holds at least this share, and of those this share lie on its cuts. */
const LEAST_HELD = 0.2;
const LEAST_ON_CUTS = 0.8;

/** Cuts at half the true pitch fit as well, but leave rows and columns the same as the next. */
const MOST_REPEATED_SHARE = 0.3;

/** Whether the box holds much of the region's edges, and those lie on its cuts. */
export function explainsEdges({ across, down, edges }: Tiles, box: Box): boolean {
  const spans = [across.slice(box.left, box.right), down.slice(box.top, box.bottom)];
  const isIn = (at: number, span: Tiles['across'], inset: number): boolean =>
    at > span[0].from + inset && at < span[span.length - 1].to - inset;
  return [edges.across, edges.down].every(({ slopes }, axis) => {
    const [bands, others] = [spans[axis], spans[1 - axis]];
    const held = slopes.filter(
      ({ middle, line }) => isIn(middle, bands, -1) && isIn(line, others, -1),
    );
    const inside = held.filter(
      ({ middle, line }) => isIn(middle, bands, 1) && isIn(line, others, 1),
    );
    const reach = slack(bands[1].to - bands[0].from);
    let [cut, explained] = [0, 0];
    for (const place of Float64Array.from(inside, ({ middle }) => middle).sort()) {
      while (cut < bands.length - 1 && place > (bands[cut].to + bands[cut + 1].to) / 2) cut++;
      if (Math.abs(place - bands[cut].to) <= reach) explained++;
    }
    return explained >= inside.length * LEAST_ON_CUTS && held.length >= slopes.length * LEAST_HELD;
  });
}

/** A crisp map of square tiles may well have wide rooms, and is taken as it is. */
export function isCutTooFine({ lines, edges }: Tiles, grid: Grid): boolean {
  if (edges.isCrisp && !lines) return false;
  const { rows, cols } = grid;
  const [newRows, newCols] = [new Set<number>(), new Set<number>()];
  for (let row = 1; row < rows; row++) {
    for (let col = 1, cell = row * cols + 1; col < cols; col++, cell++) {
      if (isSolid(grid, cell) !== isSolid(grid, cell - cols)) newRows.add(row);
      if (isSolid(grid, cell) !== isSolid(grid, cell - 1)) newCols.add(col);
    }
  }
  return 1 - Math.max(newRows.size / (rows - 1), newCols.size / (cols - 1)) > MOST_REPEATED_SHARE;
}

/** Whether an outer wall is a sliver beside the true one, or a row or a column has no width. */
export function hasSlivers({ across, down, lines }: Tiles, box: Box): boolean {
  return [across.slice(box.left, box.right), down.slice(box.top, box.bottom)].some((bands) =>
    lines ? bands.length % 2 === 0 : bands.some(({ from, to }) => to - from < 0.5),
  );
}
