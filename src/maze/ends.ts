import { type Cell, type Grid, isSolid } from './maze.js';
import type { Random } from './random.js';

interface EndRows {
  readonly entranceRow?: number;
  readonly exitRow?: number;
}

/** The first and the last open cell of a row. */
interface Span {
  readonly row: number;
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
  const spans = spansOf(grid);
  const wide = spans.filter(({ first, last }) => 2 * (last - first + 1) > grid.cols);

  function spanAt(name: keyof EndRows, row: number | undefined): Span {
    if (row === undefined) return wide[random(wide.length)];
    const span = spans.find((each) => each.row === row && each.first < each.last);
    if (span) return span;
    throw new RangeError(`${name} must be a row where the shape is two cells wide, not ${row}.`);
  }
  return { start: spanAt('entranceRow', entranceRow).first, exit: spanAt('exitRow', exitRow).last };
}

function spansOf(grid: Grid): Span[] {
  const spans: Span[] = [];
  for (let row = 0; row < grid.rows; row++) {
    let first = row * grid.cols;
    let last = first + grid.cols - 1;
    while (first <= last && isSolid(grid, first)) first++;
    while (first <= last && isSolid(grid, last)) last--;
    spans.push({ row, first, last });
  }
  return spans;
}
