// The paths of a maze's walls and solid cells, in cells.

import { type Cell, DOWN, isSolid, LEFT, type Maze, SOLID } from '../../maze/maze.js';

export interface WallStyle {
  /** Whether solid cells are the paper around a shape, or else black blocks. */
  readonly isShaped: boolean;
  /** Whether the rim is open left of the start and right of a goal. */
  readonly hasDoors: boolean;
}

export function solidPath(maze: Maze): string {
  const { rows, cols } = maze;
  return eachLine(rows, (row) =>
    stretches(
      cols,
      (col) => isSolid(maze, row * cols + col),
      (col, length) => `M${col} ${row}h${length}v1H${col}z`,
    ),
  );
}

export function wallPath(maze: Maze, { isShaped, hasDoors }: WallStyle): string {
  const { rows, cols, passages } = maze;
  const goals = new Set(maze.goals);
  const isInside = (row: number, col: number): boolean =>
    row >= 0 &&
    row < rows &&
    col >= 0 &&
    col < cols &&
    !(isShaped && isSolid(maze, row * cols + col));
  /** A solid cell needs no wall besides itself. */
  const isWalled = (cell: Cell, side: number, next: Cell): boolean =>
    !(passages[cell] & (side | SOLID)) && !isSolid(maze, next);

  function hasWallAbove(row: number, col: number): boolean {
    const cell = row * cols + col;
    const [above, here] = [isInside(row - 1, col), isInside(row, col)];
    return above && here ? isWalled(cell - cols, DOWN, cell) : above || here;
  }

  function hasWallBefore(row: number, col: number): boolean {
    const cell = row * cols + col;
    const [before, here] = [isInside(row, col - 1), isInside(row, col)];
    if (before === here) return here && isWalled(cell, LEFT, cell - 1);
    const isDoor = here ? cell === maze.start : goals.has(cell - 1);
    return !(hasDoors && isDoor);
  }

  const across = eachLine(rows + 1, (row) =>
    stretches(
      cols,
      (col) => hasWallAbove(row, col),
      (col, length) => `M${col} ${row}h${length}`,
    ),
  );
  const down = eachLine(cols + 1, (col) =>
    stretches(
      rows,
      (row) => hasWallBefore(row, col),
      (row, length) => `M${col} ${row}v${length}`,
    ),
  );
  return across + down;
}

/** Dashes between all cells. As a dash pattern they would cost a PDF a whole outline each. */
export function gridPath({ rows, cols }: Maze): string {
  const across = eachLine(rows - 1, (row) => `M.1 ${row + 1}${'h.05m.2 0'.repeat(4 * cols)}`);
  return across + eachLine(cols - 1, (col) => `M${col + 1} .1${'v.05m0 .2'.repeat(4 * rows)}`);
}

/** Joins the neighbouring places from 0 up to `count` where `has` is true. */
function stretches(
  count: number,
  has: (at: number) => boolean,
  draw: (from: number, length: number) => string,
): string {
  const parts: string[] = [];
  for (let at = 0; at < count; at++) {
    const from = at;
    while (at < count && has(at)) at++;
    if (at > from) parts.push(draw(from, at - from));
  }
  return parts.join('');
}

function eachLine(count: number, draw: (line: number) => string): string {
  return Array.from({ length: count }, (_, line) => draw(line)).join('');
}
