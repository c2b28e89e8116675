// In a drawing such as |_|_ _|, one line holds a row of cells and the walls below them. It is
// redrawn with lines of its own for the walls, and read as any other drawing.

import { notAMaze, type Sentence } from '../refusal.js';
import { commonest } from '../tally.js';
import { alphabetOf, type Block, type FoundInText } from './block.js';
import { readDrawing } from './drawing.js';
import { misaligned } from './lattice.js';
import { findLetters, hasText, type Line, placeOf, STAND_INS } from './lines.js';

export const UNDERSCORE_ALPHABET = alphabetOf('_|', 'drawing', `.,*${STAND_INS}`);

/** The widest comes first, since a drawing that fits one width also fits its divisors. */
const CELL_WIDTHS = [5, 4, 3, 2];

interface Columns {
  readonly left: number;
  readonly right: number;
  readonly width: number;
}

export function readUnderscores(block: Block): FoundInText {
  const [top, ...drawn] = block.lines.filter(hasText);
  if (drawn.length === 0) throw notAMaze();
  if (top.text.includes('|')) throw misaligned(top, top.text.indexOf('|'), 'missingLine');
  const columns = fitColumns(top, drawn);
  const rows = isTwoLinesEach(drawn) ? pairUp(drawn) : drawn;
  const lines = [
    wallLine(top, columns),
    ...rows.flatMap((row) => [
      { ...row, text: row.text.replace(/[_,]/g, ' ') },
      wallLine(row, columns),
    ]),
  ];
  const found = readDrawing({ ...block, lines });
  const hiding = columns.width > 2 ? [] : findLetters(rows.slice(0, -1));
  const notes = hiding.slice(0, 2).map(
    ({ line, x }): Sentence =>
      ({ text }) =>
        text.hiddenWall(placeOf(line, x)),
  );
  return { ...found, assumptions: notes };
}

function barsOf({ text }: Line): number[] {
  return Array.from(text.matchAll(/\|/g), ({ index }) => index);
}

/** The width with the fewest misfits. Any that it leaves are reported when the walls are read. */
function fitColumns(top: Line, rows: readonly Line[]): Columns {
  const bars = rows.map(barsOf).filter(({ length }) => length > 0);
  if (bars.length === 0) throw notAMaze();
  const left = Math.abs(commonest(bars.map(([first]) => -first)));
  const right = commonest(bars.map((row) => row[row.length - 1]));
  const fits = CELL_WIDTHS.filter((width) => right > left && (right - left) % width === 0).map(
    (width) => ({ left, right, width }),
  );
  if (fits.length === 0) throw misaligned(rows[0], right, 'partCell');
  const misfits = fits.map((columns) =>
    [top, ...rows].reduce((sum, line) => sum + slipsIn(line, columns).length, 0),
  );
  const best = fits[misfits.indexOf(Math.min(...misfits))];
  for (const line of [top, ...rows]) {
    const [slip] = slipsIn(line, best);
    if (slip !== undefined) throw misaligned(line, slip, 'slipped');
  }
  return best;
}

/** Bars inside a cell, half-drawn walls, and underscores that belong to no cell. */
function slipsIn({ text }: Line, { left, right, width }: Columns): number[] {
  const slips: number[] = [];
  for (let x = 0; x < text.length; x++) {
    const offset = (x - left) % width;
    const isInside = x >= left && x <= right;
    if (text[x] === '|' && (!isInside || offset > 0)) slips.push(x);
    if (text[x] !== '_') continue;
    const isAstray =
      offset > 0
        ? text
            .slice(x - offset + 1, x - offset + width)
            .padEnd(width - 1)
            .includes(' ')
        : text[x - 1] !== '_' && text[x + 1] !== '_';
    if (!isInside || isAstray) slips.push(x);
  }
  return slips;
}

/** A tall cell has a line of bars alone above the one with its underscores. */
function isTwoLinesEach(rows: readonly Line[]): boolean {
  const isUpperHalf = (y: number): boolean =>
    !rows[y].text.includes('_') && `${barsOf(rows[y])}` === `${barsOf(rows[y + 1])}`;
  return (
    rows.length % 2 === 0 && rows.length > 2 && rows.every((_, y) => y % 2 > 0 || isUpperHalf(y))
  );
}

/** The lower line of each two, with any mark of the upper one. */
function pairUp(rows: readonly Line[]): Line[] {
  return rows
    .filter((_, y) => y % 2 > 0)
    .map((lower, row) => {
      const characters = [...lower.text];
      for (const { line, x } of findLetters([rows[2 * row]])) characters[x] = line.text[x];
      return { ...lower, text: Array.from(characters, (each) => each ?? ' ').join('') };
    });
}

function wallLine({ number, text }: Line, { left, right, width }: Columns): Line {
  let walls = `${' '.repeat(left)}+`;
  for (let x = left; x < right; x += width) {
    walls += `${(text.slice(x + 1, x + width).includes('_') ? '-' : ' ').repeat(width - 1)}+`;
  }
  return { number, text: walls };
}
