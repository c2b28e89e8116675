// Draws a reading back over its picture. Whatever differs must be a mark, or the reading is wrong.

import { type Cell, isSolid, neighbour, openDirections, positionOf } from '../../maze/maze.js';
import { Unreadable } from '../refusal.js';
import type { Outline } from './outline.js';
import { MOST_TINT, type Tiles } from './tiles.js';

/** Touching tiles of floor with something drawn on them: a dot, a letter, an arrow or a route. */
export interface Blot {
  /** The one with the most on it comes first. */
  readonly cells: readonly Cell[];
  readonly isTinted: boolean;
  /** Whether it has so little colour that compression may have made it. */
  readonly isFaint: boolean;
  /** Whether it stays within one cell and the tiles around it. */
  readonly isSmall: boolean;
  /** The gaps that it is in or just inside, as indexes into the outline's. */
  readonly gaps: readonly number[];
}

/** In per cent of a tile. Less of the wall's colour, or of a third one, is noise. */
const LEAST_INK = 3;
const LEAST_TINT = 5;
const LEAST_DOT = 12;

/** A mark may reach this far into the place of a wall. More might be the wall. */
const MOST_INK_ON_LINE = 50;
const MOST_VAGUE = 50;

/** A mark in the wall's own colour needs a tile this many pixels wide to be told from a wall. */
const LEAST_MARKED_TILE = 5;

/** In pixels. */
const FINE_LINE = 3;
const LEAST_SMOOTH_CELL = 7.5;

/** A gap, a cell's way in and the cell itself are within this many tiles of each other. */
const REACH = 2;

export function tileOf({ cols }: Tiles, { box, grid }: Outline, cell: Cell): number {
  const { row, col } = positionOf(grid, cell);
  return (box.top + row) * cols + box.left + col;
}

/** Throws unless every difference between the picture and the maze could be a mark. */
export function findBlots(tiles: Tiles, outline: Outline): Blot[] {
  const { grid, box, walls } = outline;
  const bandsOf = (cell: Cell): Tiles['across'] => {
    const { row, col } = positionOf(grid, cell);
    return [tiles.across[box.left + col], tiles.down[box.top + row]];
  };
  const lineCount = (cell: Cell): number => bandsOf(cell).filter((band) => band.isLine).length;
  const tint = (cell: Cell): number => tiles.tinted[tileOf(tiles, outline, cell)];
  function ink(cell: Cell): number {
    const dark = tiles.dark[tileOf(tiles, outline, cell)];
    return tint(cell) > MOST_TINT ? 0 : walls === 'dark' ? dark : 100 - dark;
  }
  const isWallsPlace = (cell: Cell): boolean => tiles.lines === walls && lineCount(cell) > 0;
  const gapsNear = (cell: Cell): number[] =>
    outline.gaps.flatMap(({ cells }, index) =>
      cells.some((gap) => distance(outline, gap, cell) < REACH) ? [index] : [],
    );
  function mismatch(cell: Cell): Unreadable {
    const [x, y] = bandsOf(cell).map(({ from, to }) => Math.round((from + to) / 2));
    return new Unreadable('unclear-picture', (words) => words.mismatch(x, y));
  }

  /** In a small, smoothed cell, the rim of a mark looks like a fine wall. */
  const isSmudged = (cell: Cell): boolean =>
    !tiles.edges.isCrisp &&
    tiles.lineWidth < FINE_LINE / 2 &&
    tint(cell) > MOST_TINT &&
    bandsOf(cell).every(({ from, to }) => to - from < LEAST_SMOOTH_CELL);

  function couldBeWall(cell: Cell): boolean {
    const tile = tileOf(tiles, outline, cell);
    const isGap = outline.gaps.some(({ cells }) => cells.includes(cell));
    if (tiles.vague[tile] > MOST_VAGUE && (isWallsPlace(cell) || !tiles.lines)) return true;
    if (isSmudged(cell)) return true;
    if (ink(cell) === 0) return false;
    // An arrow may all but fill the entrance or the exit.
    if (isWallsPlace(cell))
      return ink(cell) > MOST_INK_ON_LINE && !(isGap && outline.gaps.length === 2);
    if (tint(cell) >= LEAST_TINT) return false;
    if (bandsOf(cell).every(({ from, to }) => to - from < LEAST_MARKED_TILE)) return true;
    return !isGap && !tiles.lines && ink(cell) > MOST_INK_ON_LINE;
  }

  /** Once a picture is compressed, a fine line beside a mark has the mark's colour. */
  const mayHideWall = (cell: Cell): boolean =>
    !tiles.edges.isCrisp &&
    tint(cell) > MOST_TINT / 2 &&
    bandsOf(cell).some(({ from, to, isLine }) => isLine && to - from < FINE_LINE);

  const leastInk = tiles.edges.isCrisp ? 1 : LEAST_INK;
  const marked = new Set<Cell>();
  for (let cell = 0; cell < grid.passages.length; cell++) {
    if (isSolid(grid, cell) || (ink(cell) === 0 && tint(cell) < LEAST_TINT)) continue;
    if (isWallsPlace(cell) && lineCount(cell) === 2) continue;
    if (couldBeWall(cell) || grid.passages[cell] === 0) throw mismatch(cell);
    if (ink(cell) >= leastInk || tint(cell) >= LEAST_TINT) marked.add(cell);
  }

  return touching(outline, marked).map((cells) => {
    const amount = (cell: Cell): number => (isWallsPlace(cell) ? 0 : ink(cell) + tint(cell));
    cells.sort((a, b) => amount(b) - amount(a));
    const gaps = [...new Set(cells.flatMap(gapsNear))];
    const hidden = cells.find(mayHideWall);
    if (hidden !== undefined && gaps.length < 2) throw mismatch(hidden);
    return {
      cells,
      isTinted: tint(cells[0]) >= LEAST_TINT,
      isFaint: tint(cells[0]) >= LEAST_TINT && amount(cells[0]) < LEAST_DOT,
      isSmall: cells.every((cell) => distance(outline, cell, cells[0]) <= REACH),
      gaps,
    };
  });
}

function distance({ grid }: Outline, a: Cell, b: Cell): number {
  const [first, second] = [positionOf(grid, a), positionOf(grid, b)];
  return Math.max(Math.abs(first.row - second.row), Math.abs(first.col - second.col));
}

/** Empties `cells` into groups that are joined by passages. */
function touching({ grid }: Outline, cells: Set<Cell>): Cell[][] {
  const groups: Cell[][] = [];
  for (const first of cells) {
    const group = [first];
    cells.delete(first);
    for (const cell of group) {
      for (const way of openDirections(grid, cell)) {
        const next = neighbour(grid, cell, way);
        if (cells.delete(next)) group.push(next);
      }
    }
    groups.push(group);
  }
  return groups;
}
