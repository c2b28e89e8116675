// A shaped maze is an ordinary one whose cells outside the shape are solid. The outlines are part
// of every shaped seed, so they use only arithmetic that gives the same result on any machine.

import { type Cell, type Grid, isSolid, LEFT, SOLID, UP, walledGrid } from './maze.js';

export const SHAPES = ['circle', 'diamond', 'heart', 'star'] as const;
export type Shape = (typeof SHAPES)[number];

interface Outline {
  /** For levels 1 to 5. The first is the least at which the shape can be recognised. */
  readonly sides: readonly number[];
  /** From the middle of the grid, `x` runs to 1 at either side and `y` from -1 at the top to 1. */
  readonly contains: (x: number, y: number) => boolean;
}

const OUTLINES: Readonly<Record<Shape, Outline>> = {
  circle: { sides: [9, 11, 15, 23, 33], contains: (x, y) => x * x + y * y <= 1 },
  diamond: { sides: [9, 11, 17, 27, 37], contains: (x, y) => x + Math.abs(y) <= 1.001 },
  heart: { sides: [11, 13, 17, 25, 35], contains: inHeart },
  star: { sides: [15, 17, 23, 31, 39], contains: inStar },
};

/** A shape stretched further than this is no longer that shape. */
export const MOST_STRETCH = 2;

/** Two round lobes, on sides that curve in and then run straight to the point. */
function inHeart(x: number, y: number): boolean {
  const [across, down] = [x - 0.48, y + 0.47];
  if (down < 0) return across * across + down * down <= 0.28;
  return x <= 1 - 0.46 * down * down && x <= 1.02 - y;
}

/** Plumper than a pentagram, so that each point has room for passages and stays joined on. */
function inStar(x: number, y: number): boolean {
  const inHead = y <= 0 && x <= 0.44 * (y + 1.1);
  const inArms = y >= -0.36 && y <= 0.3 && x <= 0.73 - 1.1 * y;
  const inLegs = y >= 0 && x <= 0.44 + 0.24 * y && x >= 1.25 * (y - 0.6);
  return inHead || inArms || inLegs;
}

export function levelSide(shape: Shape, level: number): number {
  return OUTLINES[shape].sides[level - 1];
}

export function leastSide(shape: Shape): number {
  return levelSide(shape, 1);
}

function isInside(shape: Shape, { rows, cols }: Grid, cell: number): boolean {
  const x = Math.abs(2 * (cell % cols) + 1 - cols) / cols;
  return OUTLINES[shape].contains(x, (2 * Math.floor(cell / cols) + 1 - rows) / rows);
}

/** A grid with every wall standing, and solid outside the shape. */
export function shapedGrid(shape: Shape, rows: number, cols: number): Grid {
  const grid = walledGrid(rows, cols);
  for (let cell = 0; cell < rows * cols; cell++) {
    if (!isInside(shape, grid, cell)) grid.passages[cell] = SOLID;
  }
  return grid;
}

/** Whether the solid cells lie round a maze with walls of its own, and are not its walls. */
export function hasOutline(grid: Grid): boolean {
  const { cols, passages } = grid;
  const isParted = (cell: Cell, side: number, next: Cell): boolean =>
    !(passages[cell] & (side | SOLID)) && !isSolid(grid, next);
  const hasWall = (_: number, cell: Cell): boolean =>
    (cell % cols > 0 && isParted(cell, LEFT, cell - 1)) ||
    (cell >= cols && isParted(cell, UP, cell - cols));
  return passages.includes(SOLID) && passages.some(hasWall);
}

/** Told from the solid cells alone, so that no file or row has to record it. */
export function shapeOf(grid: Grid): Shape | null {
  if (!isSolid(grid, 0)) return null;
  const fits = (shape: Shape): boolean =>
    Math.min(grid.rows, grid.cols) >= leastSide(shape) &&
    grid.passages.every((bits, cell) => (bits !== SOLID) === isInside(shape, grid, cell));
  return SHAPES.find(fits) ?? null;
}
