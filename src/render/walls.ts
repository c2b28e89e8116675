// Where a maze's walls stand, for every way of drawing it.

import { DOWN, LEFT, type Maze, RIGHT, SOLID, UP } from '../maze/maze.js';

/** A row or a column one past the last gives the far border. */
export interface Walls {
  readonly above: (row: number, col: number) => boolean;
  readonly leftOf: (row: number, col: number) => boolean;
}

/** What is known of a place besides passages or `SOLID`. */
const UNSEEN = 32;
const OUTSIDE = 64;

/**
 * The border has a gap beside a start in the first column, and beside a goal in the last. Nothing
 * of a cell that is not in `seen` is read.
 */
export function wallsOf(maze: Maze, seen?: Uint8Array | null): Walls {
  const { rows, cols, passages, start, goals } = maze;
  const known = passages.slice();
  if (start % cols === 0) known[start] |= LEFT;
  for (const goal of goals) if ((goal + 1) % cols === 0) known[goal] |= RIGHT;

  function at(row: number, col: number): number {
    if (row < 0 || col < 0 || row >= rows || col >= cols) return OUTSIDE;
    return seen && !seen[row * cols + col] ? UNSEEN : known[row * cols + col];
  }

  return {
    above: (row, col) => hasWall(at(row - 1, col), DOWN, at(row, col), UP),
    leftOf: (row, col) => hasWall(at(row, col - 1), RIGHT, at(row, col), LEFT),
  };
}

function hasWall(first: number, firstSide: number, second: number, secondSide: number): boolean {
  if (first & firstSide || second & secondSide) return false;
  if (first === OUTSIDE || second === OUTSIDE) return first !== second;
  // A solid cell is its own wall, and more would narrow the corridor beside it.
  if (first === SOLID || second === SOLID) return false;
  return first !== UNSEEN || second !== UNSEEN;
}
