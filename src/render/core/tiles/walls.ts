// Where a maze's walls stand, for every way of drawing it.

import {
  type Cell,
  DOWN,
  directionTo,
  type Grid,
  isOpen,
  LEFT,
  type Maze,
  RIGHT,
  SOLID,
  UP,
} from '../../../maze/maze.js';
import { hasOutline, shapeOf } from '../../../maze/shapes.js';

/** A row or a column one past the last gives the far border. */
export interface Walls {
  readonly above: (row: number, col: number) => boolean;
  readonly leftOf: (row: number, col: number) => boolean;
  /** Whether the solid cells are what lies round a shape, and so are not drawn. */
  readonly isShaped: boolean;
  /** The start if the border is open on its left, and the goals with it open on their right. */
  readonly entrances: readonly Cell[];
  readonly exits: readonly Cell[];
}

/** What is known of a place besides passages or `SOLID`. */
const UNSEEN = 32;
const OUTSIDE = 64;

/**
 * Of a cell that is not in `seen`, only whether it is outside a shape is read. Only a plain maze
 * has gaps in its border: where there is a rule, a gap would look like a way to slide or slip out.
 */
export function wallsOf(maze: Maze, isPlain: boolean, seen?: Uint8Array | null): Walls {
  const { rows, cols, passages } = maze;
  // Fog hides the walls that would tell an outline, so in it only the named shapes have one.
  const isShaped = shapeOf(maze) !== null || (isPlain && !seen && hasOutline(maze));
  const known = passages.slice();
  for (let cell = 0; (seen || isShaped) && cell < known.length; cell++) {
    if (isShaped && known[cell] === SOLID) known[cell] = OUTSIDE;
    else if (seen && !seen[cell]) known[cell] = UNSEEN;
  }

  function at(row: number, col: number): number {
    return row < 0 || col < 0 || row >= rows || col >= cols ? OUTSIDE : known[row * cols + col];
  }

  const opensOut = (cell: Cell, across: number): boolean =>
    isPlain &&
    known[cell] < UNSEEN &&
    at(Math.floor(cell / cols), (cell % cols) + across) === OUTSIDE;
  const entrances = [maze.start].filter((cell) => opensOut(cell, -1));
  const exits = maze.goals.filter((cell) => opensOut(cell, 1));
  for (const cell of entrances) known[cell] |= LEFT;
  for (const cell of exits) known[cell] |= RIGHT;

  return {
    above: (row, col) => hasWall(at(row - 1, col), DOWN, at(row, col), UP),
    leftOf: (row, col) => hasWall(at(row, col - 1), RIGHT, at(row, col), LEFT),
    isShaped,
    entrances,
    exits,
  };
}

export function areNeighbours({ cols }: Grid, from: Cell, to: Cell): boolean {
  const gap = Math.abs(to - from);
  return gap === cols || (gap === 1 && Math.max(from, to) % cols > 0);
}

/** Whether a passage joins two cells. If not, a path that has one after the other jumps. */
export function isStep(grid: Grid, from: Cell, to: Cell): boolean {
  return areNeighbours(grid, from, to) && isOpen(grid, from, directionTo(grid, from, to));
}

function hasWall(first: number, firstSide: number, second: number, secondSide: number): boolean {
  if (first & firstSide || second & secondSide) return false;
  if (first === OUTSIDE || second === OUTSIDE) return first !== second;
  // A solid cell is its own wall, and more would narrow the corridor beside it.
  if (first === SOLID || second === SOLID) return false;
  return first !== UNSEEN || second !== UNSEEN;
}
