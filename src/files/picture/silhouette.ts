// A maze whose outer wall is no rectangle. What lies round it is told from its floor by being
// wider than any corridor.

import { type Cell, type Grid, isSolid, positionOf, SOLID } from '../../maze/maze.js';
import type { Gap, Side } from '../layout.js';
import { floorPieces, tileGrid } from '../tiles.js';
import type { Box } from './shades.js';

type IsWall = (row: number, col: number) => boolean;

/** Tiles of open country laid round the box, so that all of the outside hangs together. */
const RIM = 2;

/** With less of its box outside it, it may be an island of walls in a larger maze. */
const LEAST_OUTSIDE = 0.08;

/** Notches in the outline, as at the top of a heart, hold less than this share of the floor. */
const MOST_IN_NOTCHES = 0.05;

const BEYOND: readonly (readonly [side: Side, down: number, across: number])[] = [
  ['top', -1, 0],
  ['left', 0, -1],
  ['right', 0, 1],
  ['bottom', 1, 0],
];

/** The maze in a box, with all round it solid. Undefined unless it is a shape with one floor. */
export function cutOut(box: Box, isWallAt: IsWall): { grid: Grid; gaps: Gap[] } | undefined {
  const [rows, cols] = [box.bottom - box.top, box.right - box.left];
  const isWall: IsWall = (row, col) =>
    row >= 0 && col >= 0 && row < rows && col < cols && isWallAt(box.top + row, box.left + col);
  const isOutside = outsideOf(rows, cols, isWall);
  const outside = tileGrid(rows, cols, isOutside).passages.filter((bits) => bits === SOLID);
  if (outside.length < LEAST_OUTSIDE * rows * cols) return undefined;
  const { pieceOf, largest, share } = floorPieces(
    tileGrid(rows, cols, (row, col) => isWall(row, col) || isOutside(row, col)),
  );
  if (share < 1 - MOST_IN_NOTCHES) return undefined;
  const grid = tileGrid(rows, cols, (row, col) => pieceOf[row * cols + col] !== largest);

  const gaps: Gap[] = [];
  for (let cell: Cell = 0; cell < rows * cols; cell++) {
    if (isSolid(grid, cell)) continue;
    const { row, col } = positionOf(grid, cell);
    const way = BEYOND.find(([, down, across]) => isOutside(row + down, col + across));
    if (way) gaps.push({ side: way[0], cells: [cell] });
  }
  return { grid, gaps };
}

/** Wherever a square of three tiles by three can slide to from beyond the box. */
function outsideOf(rows: number, cols: number, isWall: IsWall): IsWall {
  const isNear = (test: IsWall, row: number, col: number): boolean =>
    [-1, 0, 1].some((down) => [-1, 0, 1].some((across) => test(row + down, col + across)));
  const wide = cols + 2 * RIM;
  const { pieceOf } = floorPieces(
    tileGrid(rows + 2 * RIM, wide, (row, col) => isNear(isWall, row - RIM, col - RIM)),
  );
  const isReached: IsWall = (row, col) => pieceOf[(row + RIM) * wide + col + RIM] === pieceOf[0];
  return (row, col) => isNear(isReached, row, col);
}
