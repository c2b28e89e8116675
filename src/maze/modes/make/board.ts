// The square board that a puzzle is made on. Its walls change in place until the puzzle is done.

import {
  type Cell,
  carve,
  DIRECTIONS,
  type Grid,
  type Maze,
  neighbour,
  walledGrid,
} from '../../maze.js';
import type { Puzzle } from '../../puzzle.js';
import type { Random } from '../../random.js';

/** Work that stops between its steps, where a caller may attend to something else. */
export type Making<T> = Generator<void, T>;

/** One try at a puzzle, from a fresh board. */
export interface Attempt {
  readonly puzzle: Puzzle;
  /** `NO_WAY` if there is no way out. */
  readonly par: number;
  /** Whether it has all that its level asks for. */
  readonly isGood: boolean;
}

/** The side of a cell, as an index into `DIRECTIONS`, whether or not a wall stands there. */
export interface Side {
  readonly cell: Cell;
  readonly way: number;
}

/** Pictures open a door beside the start and the goal, so they go on the left and right edges. */
export function withEnds({ rows, cols, passages }: Grid, random: Random): Maze {
  const start = random(rows) * cols;
  return { rows, cols, passages, start, goals: [random(rows) * cols + cols - 1] };
}

export function scatterWalls(side: number, percent: number, random: Random): Grid {
  const grid = walledGrid(side, side);
  for (let cell = 0; cell < side * side; cell++) {
    if (cell % side > 0 && random(100) >= percent) carve(grid, cell - 1, cell);
    if (cell >= side && random(100) >= percent) carve(grid, cell - side, cell);
  }
  return grid;
}

export function isInner({ rows, cols }: Grid, { cell, way }: Side): boolean {
  const along = way < 2 ? cell % cols : Math.floor(cell / cols);
  return way % 2 === 0 ? along > 0 : along < (way < 2 ? cols : rows) - 1;
}

export function hasWall({ passages }: Grid, { cell, way }: Side): boolean {
  return (passages[cell] & (1 << way)) === 0;
}

/** Builds the wall, or takes it down. Doing it twice changes nothing. */
export function toggleWall(grid: Grid, { cell, way }: Side): void {
  grid.passages[cell] ^= 1 << way;
  grid.passages[neighbour(grid, cell, DIRECTIONS[way])] ^= 1 << (way ^ 1);
}

/** Each once, from the cell right of it or below it. */
export function innerWalls(grid: Grid): Side[] {
  const walls: Side[] = [];
  for (let cell = 0; cell < grid.passages.length; cell++) {
    for (let way = 0; way < 4; way += 2) {
      const side = { cell, way };
      if (isInner(grid, side) && hasWall(grid, side)) walls.push(side);
    }
  }
  return walls;
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random(items.length)];
}
