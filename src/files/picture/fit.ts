// Whether the cuts are the picture's own, and not some that fit a part of it by chance.

import { type Grid, isSolid } from '../../maze/maze.js';
import { type Band, slack } from './cuts.js';
import type { Box } from './shades.js';
import type { Tiles } from './tiles.js';

/** Of the edges in a maze, this share lie on its cuts. */
const LEAST_ON_CUTS = 0.8;

/** Cuts at half the true pitch fit as well, but leave rows and columns the same as the next. */
const MOST_REPEATED_SHARE = 0.3;

/** The share of a region's edges that are in a box, along the axis where that is less. */
export function heldShare(tiles: Tiles, box: Box): number {
  const { across, down } = tiles.edges;
  return Math.min(
    ...[across, down].map(
      ({ slopes }, axis) => edgesIn(tiles, box, axis, -1).length / slopes.length,
    ),
  );
}

function edgesIn({ across, down, edges }: Tiles, box: Box, axis: number, inset: number): number[] {
  const spans = [
    [across[box.left].from + inset, across[box.right - 1].to - inset],
    [down[box.top].from + inset, down[box.bottom - 1].to - inset],
  ];
  const [[from, to], [first, last]] = [spans[axis], spans[1 - axis]];
  const places: number[] = [];
  for (const { middle, line } of [edges.across, edges.down][axis].slopes) {
    if (middle > from && middle < to && line > first && line < last) places.push(middle);
  }
  return places;
}

/** Whether the edges in a box lie on its cuts. */
export function explainsEdges(tiles: Tiles, box: Box): boolean {
  const spans = [tiles.across.slice(box.left, box.right), tiles.down.slice(box.top, box.bottom)];
  return spans.every((bands, axis) => {
    const inside = edgesIn(tiles, box, axis, 1);
    return countOnCuts(new Float64Array(inside).sort(), bands) >= inside.length * LEAST_ON_CUTS;
  });
}

function countOnCuts(sorted: Float64Array, bands: readonly Band[]): number {
  const reach = slack(bands[1].to - bands[0].from);
  let count = 0;
  for (let at = 0, cut = 0; at < sorted.length; at++) {
    while (cut < bands.length - 1 && sorted[at] > (bands[cut].to + bands[cut + 1].to) / 2) cut++;
    if (Math.abs(sorted[at] - bands[cut].to) <= reach) count++;
  }
  return count;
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
