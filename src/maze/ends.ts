import { type Cell, type Grid, isSolid } from './maze.js';
import type { Random } from './random.js';

interface EndRows {
  readonly entranceRow?: number;
  readonly exitRow?: number;
}

/** The first and the last open cell of a row. */
interface Span {
  readonly first: Cell;
  readonly last: Cell;
}

/**
 * The start is the first open cell of its row and the exit the last of its own. Left to chance,
 * both avoid the narrow rows of a shape, where they could be side by side.
 */
export function chooseEnds(
  grid: Grid,
  { entranceRow, exitRow }: EndRows,
  random: Random,
): { start: Cell; exit: Cell } {
  const { first } =
    entranceRow === undefined
      ? wideSpan(grid, random)
      : chosenSpan(grid, entranceRow, 'entranceRow');
  const { last } =
    exitRow === undefined ? wideSpan(grid, random) : chosenSpan(grid, exitRow, 'exitRow');
  return { start: first, exit: last };
}

function wideSpan(grid: Grid, random: Random): Span {
  const span = spanOf(grid, random(grid.rows));
  return 2 * (span.last - span.first + 1) > grid.cols ? span : wideSpan(grid, random);
}

function chosenSpan(grid: Grid, row: number, option: keyof EndRows): Span {
  const span = spanOf(grid, row);
  if (span.first < span.last) return span;
  throw new RangeError(`${option} must be a row where the shape is two cells wide, not ${row}.`);
}

function spanOf(grid: Grid, row: number): Span {
  let first = row * grid.cols;
  let last = first + grid.cols - 1;
  while (first <= last && isSolid(grid, first)) first++;
  while (first <= last && isSolid(grid, last)) last--;
  return { first, last };
}
