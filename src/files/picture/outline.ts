import { type Cell, type Grid, isSolid } from '../../maze/maze.js';
import type { Gap } from '../layout.js';
import { border, floorPieces, tileGaps, tileGrid } from '../tiles.js';
import { enclosures, extentOfWalls } from './enclose.js';
import { explainsEdges, hasSlivers, heldShare, isCutTooFine } from './fit.js';
import { type Box, isInside, type Shade } from './shades.js';
import { cutOut } from './silhouette.js';
import { MOST_TINT, type Tiles } from './tiles.js';

/** A maze among the tiles of a region. */
export interface Outline {
  /** In tiles, from outer wall to outer wall. */
  readonly box: Box;
  readonly walls: Shade;
  readonly grid: Grid;
  readonly gaps: readonly Gap[];
  /** The share of the region's edges that are in the box. */
  readonly held: number;
}

/** A tile with less of the wall's colour is floor. In per cent. */
const LEAST_WALL = 88;

/** If the floor is in smaller pieces than this, it is a table or a crossword. */
const LEAST_JOINED_SHARE = 0.3;

/**
 * Of a region's edges, a maze holds the `least`. An island that could pass for one holds less than
 * `island`, and with `nearlyAll` nothing else is drawn there.
 */
export const HELD = { least: 0.2, island: 0.5, nearlyAll: 0.9 };

/** The merit of a reading that any other beats. */
const LAST_RESORT = 0.1;

/** An outer wall with less than this share of the others' thickness is thin. */
const THIN_SHARE = 0.75;

/** Two cells and their walls. */
const LEAST_LENGTH = 5;

/** A shape comes first only where the rectangle is a frame or a page round it. */
export function findOutline(tiles: Tiles): Outline | undefined {
  const rectangle = findRectangle(tiles);
  return findShape(tiles, rectangle?.box) ?? rectangle;
}

/** Only lines show where a shape ends, and only an entrance and an exit that it is all there. */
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

/** The innermost box, unless that is an island in a maze with loops. */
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

/** 0 if it is no maze. */
function meritOf(tiles: Tiles, outline: Outline): number {
  const { box, walls, grid, gaps } = outline;
  const { lines, edges } = tiles;
  if (Math.max(grid.rows, grid.cols) < LEAST_LENGTH) return 0;
  if (!fits(tiles, box, outline.held)) return 0;
  const joined = floorPieces(grid).share;
  if (joined < LEAST_JOINED_SHARE || isCutTooFine(tiles, grid)) return 0;
  if (lines !== walls && !edges.isCrisp && joined < 0.9) return 0;
  // Corridors may be narrower than walls, but the lines of a closed maze are no corridors.
  if (lines && lines !== walls && (joined < 1 || (gaps.length !== 2 && isFine(tiles)))) return 0;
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
  const { rows, cols } = grid;
  const shifted = (cell: Cell): Cell => cell + 2 * Math.floor(cell / (cols - 2)) + cols + 1;
  return border(rows - 2, cols - 2).filter(({ cell }) => isSolid(grid, shifted(cell))).length;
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

function wallTiles(tiles: Tiles, walls: Shade): Uint8Array {
  const { cols, across, down, dark, tinted } = tiles;
  const isWall = dark.map((share, tile) =>
    Number(tinted[tile] <= MOST_TINT && (walls === 'dark' ? share : 100 - share) >= LEAST_WALL),
  );
  // Lines may have round or cut ends, and a dot may fill a cell, so these go by the tiles around.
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
