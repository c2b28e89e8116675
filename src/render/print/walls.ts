// The paths of a maze's walls and solid cells, in cells.

import { isSolid, type Maze } from '../../maze/maze.js';
import type { Walls } from '../walls.js';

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

export function wallPath({ rows, cols }: Maze, { above, leftOf }: Walls): string {
  const across = eachLine(rows + 1, (row) =>
    stretches(
      cols,
      (col) => above(row, col),
      (col, length) => `M${col} ${row}h${length}`,
    ),
  );
  const down = eachLine(cols + 1, (col) =>
    stretches(
      rows,
      (row) => leftOf(row, col),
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
