// Finds how far a maze reaches among the tiles of a region, as a rectangle or as another shape.

import { type Cell, type Grid, isSolid, positionOf, SOLID } from '../../maze/maze.js';
import type { Gap, Side } from '../found-maze.js';
import type { Box } from '../masks.js';
import { floorAreas, tileGrid } from '../tiles.js';
import type { Shade } from './shades.js';
import { MOST_TINT, type Tiles } from './tiles.js';

const SIDES: readonly Side[] = ['left', 'top', 'right', 'bottom'];
const OUTWARDS = { left: -1, top: -1, right: 1, bottom: 1 };

/** The share of wall in a side of a maze, and in one that merges with a page of its colour. */
const LEAST_SIDE_SHARE = 0.55;
const LEAST_MERGED_SHARE = 0.7;
const PAGE_SHARE = 0.85;

/**
 * Grows a box from the middle, and yields it whenever each side is a wall from which no other leads
 * outwards. The innermost such box leaves out a frame, a title and the page.
 */
export function* enclosures(tiles: Tiles, isWall: Uint8Array, walls: Shade): Generator<Box> {
  const { rows, cols, dark, tinted } = tiles;
  const whole = { left: 0, top: 0, right: cols, bottom: rows };
  const box = { ...tiles.core };
  const along = (side: Side, beyond: number): number[] => lineOf(tiles, box, side, beyond);
  const shareOf = (line: number[], test = (tile: number) => isWall[tile] === 1): number =>
    line.reduce((count, tile) => count + Number(test(tile)), 0) / line.length;
  const isWallish = (tile: number): boolean =>
    tinted[tile] > MOST_TINT || (walls === 'dark' ? dark[tile] : 100 - dark[tile]) > 40;
  /** 0 where a wall or a corridor leads outwards, 1 for an outer wall, and else the share of it that is wall. */
  function firmness(side: Side): number {
    const own = along(side, 0);
    if (box[side] === whole[side] && !tiles.isCutOff[side]) return 0;
    const outside = box[side] === whole[side] ? [] : along(side, 1);
    const isPage = shareOf(outside, isWallish) >= PAGE_SHARE;
    const isPlain = shareOf(outside, (tile) => tinted[tile] > MOST_TINT) < 1 - PAGE_SHARE;
    const goesOn = (tile: number, at: number): boolean =>
      isPage
        ? (!isWallish(tile) || (isPlain && tinted[tile] > MOST_TINT)) && !isWall[own[at]]
        : isWall[tile] + isWall[own[at]] === 2;
    if (outside.some(goesOn)) return 0;
    const share = shareOf(own);
    return share >= (isPage ? LEAST_MERGED_SHARE : LEAST_SIDE_SHARE) ? 1 : share + Number.EPSILON;
  }
  /** Whether the walls at both ends of a side go on beyond a corridor that runs right across. */
  function resumes(side: Side): boolean {
    if (Math.abs(box[side] - whole[side]) < 2) return false;
    const [own, far] = [along(side, 0), along(side, 2)];
    if (shareOf(own) === 1 || shareOf(along(side, 1)) > 0) return false;
    if (Math.abs(box[side] - whole[side]) > 2 && shareOf(along(side, 3), isWallish) >= PAGE_SHARE)
      return false;
    const stride = own[1] - own[0];
    const ends: readonly Side[] = stride === 1 ? ['left', 'right'] : ['top', 'bottom'];
    return ends.every((end, index) => {
      const [at, step] = [index * (own.length - 1), OUTWARDS[end] * stride];
      const isCorner =
        box[end] === whole[end] || isWallish(far[at] + step) === isWallish(own[at] + step);
      return isWall[far[at]] === 1 && isCorner;
    });
  }
  for (;;) {
    const movable = SIDES.filter((side) => box[side] !== whole[side]);
    const weakest = (): Side | undefined =>
      movable.filter((side) => firmness(side) < 1).sort((a, b) => firmness(a) - firmness(b))[0];
    let side = movable.find((it) => firmness(it) === 0) ?? weakest();
    if (!side && SIDES.some((it) => firmness(it) < 1)) return;
    side ??= SIDES.find(resumes);
    if (!side) yield { ...box };
    if (movable.length === 0) return;
    side ??= movable[0];
    box[side] += OUTWARDS[side];
  }
}

/** Grows a box from the middle until no wall leads out of it, whatever its sides are like. */
export function extentOfWalls(tiles: Tiles, isWall: Uint8Array): Box {
  const whole = { left: 0, top: 0, right: tiles.cols, bottom: tiles.rows };
  const box = { ...tiles.core };
  function isCrossed(side: Side): boolean {
    if (box[side] === whole[side]) return false;
    const outside = lineOf(tiles, box, side, 1);
    return lineOf(tiles, box, side, 0).some((tile, at) => isWall[tile] && isWall[outside[at]]);
  }
  for (let side = SIDES.find(isCrossed); side; side = SIDES.find(isCrossed)) {
    do box[side] += OUTWARDS[side];
    while (isCrossed(side));
  }
  return box;
}

/** The tiles along one side of a box, or `beyond` lines further out. */
function lineOf({ cols }: Tiles, box: Box, side: Side, beyond: number): number[] {
  const at = box[side] + beyond * OUTWARDS[side] - Number(OUTWARDS[side] > 0);
  const [first, stride, length] =
    side === 'top' || side === 'bottom'
      ? [at * cols + box.left, 1, box.right - box.left]
      : [box.top * cols + at, cols, box.bottom - box.top];
  const line: number[] = [];
  for (let step = 0; step < length; step++) line.push(first + step * stride);
  return line;
}

// A maze whose outer wall is no rectangle. What lies round it is told from its floor by being
// wider than any corridor.

type IsWall = (row: number, col: number) => boolean;

/** This many open tiles are laid round the box, so that all of the outside is connected. */
const RIM = 2;

/** A shape that leaves less of its box empty may be an island of walls in a larger maze. */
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
  const { areaOf, largest, share } = floorAreas(
    tileGrid(rows, cols, (row, col) => isWall(row, col) || isOutside(row, col)),
  );
  if (share < 1 - MOST_IN_NOTCHES) return undefined;
  const grid = tileGrid(rows, cols, (row, col) => areaOf[row * cols + col] !== largest);

  const gaps: Gap[] = [];
  for (let cell: Cell = 0; cell < rows * cols; cell++) {
    if (isSolid(grid, cell)) continue;
    const { row, col } = positionOf(grid, cell);
    const opening = BEYOND.find(([, down, across]) => isOutside(row + down, col + across));
    if (opening) gaps.push({ side: opening[0], cells: [cell] });
  }
  return { grid, gaps };
}

/** The outside is wherever a square of three tiles by three can slide to from beyond the box. */
function outsideOf(rows: number, cols: number, isWall: IsWall): IsWall {
  const isNear = (test: IsWall, row: number, col: number): boolean =>
    [-1, 0, 1].some((down) => [-1, 0, 1].some((across) => test(row + down, col + across)));
  const wide = cols + 2 * RIM;
  const { areaOf } = floorAreas(
    tileGrid(rows + 2 * RIM, wide, (row, col) => isNear(isWall, row - RIM, col - RIM)),
  );
  const isReached: IsWall = (row, col) => areaOf[(row + RIM) * wide + col + RIM] === areaOf[0];
  return (row, col) => isNear(isReached, row, col);
}
