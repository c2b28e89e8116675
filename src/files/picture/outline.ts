import { type Grid, isSolid } from '../../maze/maze.js';
import type { Gap } from '../found-maze.js';
import { type Box, isInside } from '../masks.js';
import { floorAreas, innerBorder, tileGaps, tileGrid } from '../tiles.js';
import { type Band, slack } from './cuts.js';
import { cutOut, enclosures, extentOfWalls } from './extent.js';
import type { Shade } from './shades.js';
import { MOST_TINT, type Tiles } from './tiles.js';

/** A maze among the tiles of a region. */
export interface Outline {
  /** The maze's extent in tiles, from outer wall to outer wall. */
  readonly box: Box;
  readonly walls: Shade;
  readonly grid: Grid;
  readonly gaps: readonly Gap[];
  /** The share of the region's edges that are in the box. */
  readonly held: number;
}

/** A tile with a smaller percentage of the wall's colour is floor. */
const LEAST_WALL = 88;

/** With less than this share of the floor connected, the picture is a table or a crossword. */
const LEAST_JOINED_SHARE = 0.3;

/**
 * Shares of a region's edges. A maze holds the `least`, and a small one more than a `scrap`. An island of
 * walls that could pass for a maze holds less than `island`. Above `nearlyAll`, nothing else is there.
 */
export const HELD = { least: 0.2, scrap: 0.35, island: 0.5, nearlyAll: 0.9 };

/** The merit of a reading that any other beats. */
const LAST_RESORT = 0.1;

/** An outer wall with less than this share of the others' thickness is thin. */
const THIN_SHARE = 0.75;

/** The shortest maze, in tiles: two cells and their walls. */
const LEAST_LENGTH = 5;

/** A shaped maze wins over a rectangle only if the rectangle is a frame or a page round it. */
export function findOutline(tiles: Tiles): Outline | undefined {
  const rectangle = findRectangle(tiles);
  return findShape(tiles, rectangle?.box) ?? rectangle;
}

/** A shaped maze must be drawn in lines, with an entrance and an exit to show that it is whole. */
function findShape(tiles: Tiles, frame: Box | undefined): Outline | undefined {
  const walls = tiles.lines;
  if (!walls) return undefined;
  const isWall = wallTiles(tiles, walls);
  const box = extentOfWalls(tiles, isWall);
  if (frame && !isInside(box, frame)) return undefined;
  const held = heldShare(tiles, box);
  if (!fits(tiles, box, held)) return undefined;
  const shape = cutOut(box, (row, col) => isWall[row * tiles.cols + col] === 1);
  return shape?.gaps.length === 2 ? { box, walls, held, ...shape } : undefined;
}

/** Takes each colour for the wall in turn, and keeps the one that makes the better maze. */
function findRectangle(tiles: Tiles): Outline | undefined {
  let best: Outline | undefined;
  let most = 0;
  for (const walls of ['dark', 'light'] as const) {
    const outline = outermostWall(tiles, walls);
    const merit = outline ? meritOf(tiles, outline) : 0;
    if (merit > most) [best, most] = [outline, merit];
  }
  return best;
}

/** Takes the innermost closed box, unless that is an island in a maze with loops. */
function outermostWall(tiles: Tiles, walls: Shade): Outline | undefined {
  const isWall = wallTiles(tiles, walls);
  let found: Outline | undefined;
  for (const box of enclosures(tiles, isWall, walls)) {
    if (found && !isInside(found.box, box)) continue;
    const [rows, cols] = [box.bottom - box.top, box.right - box.left];
    const grid = tileGrid(
      rows,
      cols,
      (row, col) => isWall[(box.top + row) * tiles.cols + box.left + col] === 1,
    );
    const gaps = tileGaps(grid);
    const isFrame = gaps.length === 0 && spursOf(grid) === 0;
    if (found && isFrame) break;
    found = { box, walls, grid, gaps, held: heldShare(tiles, box) };
    // Once smoothed, a frame may seem to have gaps or spurs, so a likely maze is not given up for it.
    const isKept = !tiles.edges.isCrisp && (gaps.length === 0 || gaps.length === 2);
    if (found.held >= (isKept ? HELD.island : HELD.nearlyAll)) break;
  }
  return found;
}

/** How much the outline looks like a maze. It is 0 if it cannot be one. */
function meritOf(tiles: Tiles, outline: Outline): number {
  const { box, walls, grid, gaps } = outline;
  const { lines, edges } = tiles;
  if (Math.max(grid.rows, grid.cols) < LEAST_LENGTH) return 0;
  if (!fits(tiles, box, outline.held)) return 0;
  const joined = floorAreas(grid).share;
  if (joined < LEAST_JOINED_SHARE || isCutTooFine(tiles, grid)) return 0;
  // Walls are dark by custom, so light blocks must show more: corridors on a dark page cut it up.
  const leastJoined = walls === 'light' && gaps.length > 2 ? 1 : 0.9;
  if (lines !== walls && (!edges.isCrisp || walls === 'light') && joined < leastJoined) return 0;
  // Corridors may be narrower than walls, but the lines of a closed maze are no corridors.
  if (lines && lines !== walls && (joined < 1 || (gaps.length !== 2 && isFine(tiles)))) return 0;
  if (lines && lines !== walls && edges.isCrisp && isOfBlocks(tiles, box)) return 0;
  // A mark in a light corridor looks like one on a light wall, and a tiny maze cannot show which it is.
  const isTiny = Math.min(grid.rows, grid.cols) <= LEAST_LENGTH + 2;
  if (walls === 'light' && isTiny && edges.isCrisp && tiles.tinted.some(Boolean)) return 0;
  if (mayBeMargin(tiles, outline)) return LAST_RESORT;
  return (
    (joined === 1 ? 8 : 0) +
    (gaps.length <= 2 ? 4 : 0) +
    (lines === walls && isFine(tiles) ? 8 : 0) +
    (gaps.length === 2 ? 2 : 0) +
    (walls === 'dark' ? 1 : 0.5)
  );
}

function fits(tiles: Tiles, box: Box, held: number): boolean {
  return held >= HELD.least && !hasSlivers(tiles, box) && explainsEdges(tiles, box);
}

/** How many walls join the outer one from within. */
function spursOf(grid: Grid): number {
  return innerBorder(grid).filter((cell) => isSolid(grid, cell)).length;
}

/**
 * The margin of a maze looks like a closed wall of the floor's colour, with a spur at each gap. It is
 * thinner than a wall, or goes on outwards. The page beyond a picture counts as light.
 */
function mayBeMargin({ across, cols, dark }: Tiles, { box, walls, grid, gaps }: Outline): boolean {
  const [outer, inner] = [0, 2].map((at) => across[box.left + at].to - across[box.left + at].from);
  const isDarkBeyond = box.left > 0 && dark[(box.top + 1) * cols + box.left - 1] > 50;
  const isSuspect = isDarkBeyond === (walls === 'dark') || outer < THIN_SHARE * inner;
  return isSuspect && gaps.length === 0 && spursOf(grid) <= 2;
}

/** Whether the lines are much narrower than what lies between them. */
function isFine({ across }: Tiles): boolean {
  const widths = across
    .slice(across.length >> 1, (across.length >> 1) + 2)
    .map(({ from, to }) => to - from);
  return Math.min(...widths) < 0.4 * Math.max(...widths);
}

/** Whether some walls are as thick as one corridor and others as two, so that they are not one tile each. */
function isOfBlocks({ across, down, lineWidth }: Tiles, box: Box): boolean {
  const bands = [...across.slice(box.left, box.right), ...down.slice(box.top, box.bottom)];
  const sizes = new Set(
    bands
      .filter((it) => !it.isLine)
      .map(({ from, to }) => Math.round(to - from) / Math.round(lineWidth)),
  );
  return sizes.size > 1 && [...sizes].every(Number.isInteger);
}

function wallTiles(tiles: Tiles, walls: Shade): Uint8Array {
  const { cols, across, down, dark, tinted } = tiles;
  const isWall = dark.map((share, tile) =>
    Number(tinted[tile] <= MOST_TINT && (walls === 'dark' ? share : 100 - share) >= LEAST_WALL),
  );
  // Lines may have round ends and a dot may fill a cell, so posts and cells follow their
  // neighbours.
  const line = Number(tiles.lines === walls);
  for (const [row, { isLine }] of tiles.lines ? down.entries() : []) {
    for (let col = 0, tile = row * cols; col < cols; col++, tile++) {
      if (across[col].isLine !== isLine) continue;
      const around = [
        col > 0 ? tile - 1 : -1,
        col < cols - 1 ? tile + 1 : -1,
        tile - cols,
        tile + cols,
      ];
      const wanted = isLine ? line : 1 - line;
      if (around.some((next) => isWall[next] === wanted)) isWall[tile] = wanted;
    }
  }
  return isWall;
}

/** At least this share of the edges in a maze must lie on its cuts. */
const LEAST_ON_CUTS = 0.8;

/** Crisp bands of so few pixels hold no letters, so nearly every edge must lie right on a cut. */
const EXACT = { band: 8, reach: 0.3, share: 0.99 };

/** Cuts at half the true pitch fit as well, but leave rows and columns the same as the next. */
const MOST_REPEATED_SHARE = 0.3;

/** The share of a region's edges that are in a box, along the axis where that is less. */
function heldShare(tiles: Tiles, box: Box): number {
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

/** Whether the edges in a box lie on its cuts. Wrong cuts may fit a part of a picture by chance. */
function explainsEdges(tiles: Tiles, box: Box): boolean {
  const spans = [tiles.across.slice(box.left, box.right), tiles.down.slice(box.top, box.bottom)];
  return spans.every((bands, axis) => {
    const isExact = tiles.edges.isCrisp && bands.every(({ from, to }) => to - from <= EXACT.band);
    const reach = isExact ? EXACT.reach : slack(bands[1].to - bands[0].from);
    const inside = edgesIn(tiles, box, axis, 1);
    const onCuts = countOnCuts(new Float64Array(inside).sort(), bands, reach);
    return onCuts >= inside.length * (isExact ? EXACT.share : LEAST_ON_CUTS);
  });
}

function countOnCuts(sorted: Float64Array, bands: readonly Band[], reach: number): number {
  let count = 0;
  for (let at = 0, cut = 0; at < sorted.length; at++) {
    while (cut < bands.length - 1 && sorted[at] > (bands[cut].to + bands[cut + 1].to) / 2) cut++;
    if (Math.abs(sorted[at] - bands[cut].to) <= reach) count++;
  }
  return count;
}

/** A crisp map of square tiles may well have wide rooms, and is taken as it is. */
function isCutTooFine({ lines, edges }: Tiles, grid: Grid): boolean {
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
function hasSlivers({ across, down, lines }: Tiles, box: Box): boolean {
  return [across.slice(box.left, box.right), down.slice(box.top, box.bottom)].some((bands) =>
    lines ? bands.length % 2 === 0 : bands.some(({ from, to }) => to - from < 0.5),
  );
}
