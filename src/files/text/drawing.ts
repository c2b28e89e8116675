import { type Cell, carve, DOWN, type Grid, SOLID, UP, walledGrid } from '../../maze/maze.js';
import type { Gap, Mark, Side } from '../found-maze.js';
import { isBetween } from '../plain.js';
import type { Sentence } from '../refusal.js';
import { type Block, type FoundInText, severalMazes } from './block.js';
import { fitLattice, type Lattice, misaligned } from './lattice.js';
import {
  findLetters,
  hasText,
  type Letter,
  type Line,
  markAt,
  misplacedMark,
  unexpectedCharacter,
} from './lines.js';
import { DRAWING_ALPHABET, FILL, isBar, isStroke, isUpright, wallBetween } from './strokes.js';

/** Reads a drawing whose walls are lines between the cells, such as `+---+` or box characters. */
export function readDrawing(block: Block): FoundInText {
  const lattice = fitLattice(block.lines);
  for (const line of lattice.lines) checkAlignment(lattice, line);
  const grid = readPassages(lattice);
  const gaps = findGaps(lattice);
  checkOpenRows(lattice, grid, gaps);
  const marks = [
    ...marksBeside(lattice, block.above, 0),
    ...findLetters(lattice.lines).map((letter) => markAt(letter, cellOfLetter(lattice, letter))),
    ...marksBeside(lattice, block.below, lattice.rows),
  ];
  const assumptions = marks.length + gaps.length === 2 ? [] : describeShortLine(lattice);
  return { format: 'wall drawing', grid, marks, gaps, assumptions, lines: lattice.lines };
}

/** A line that has lost a whole cell looks like a gap, which is suspect if the ends don't need it. */
function describeShortLine({ lines, left, cols, cellWidth }: Lattice): Sentence[] {
  const right = left + cols * cellWidth;
  const short = lines.find(({ text }) => text.length <= right && isBar(text, text.length - 1));
  return short ? [({ text }) => text.ragged(short.number)] : [];
}

function checkAlignment({ left, cols, cellWidth }: Lattice, line: Line): void {
  const { text } = line;
  const right = left + cols * cellWidth;
  for (let x = 0; x < text.length; x++) {
    if (!isStroke(text, x)) continue;
    if (x < left || x > right || (isUpright(text, x) && (x - left) % cellWidth !== 0)) {
      throw misaligned(line, x, 'slipped');
    }
  }
}

/** `row` may be one past the last, for the bottom border. */
function hasWallAbove(lattice: Lattice, row: number, col: number): boolean {
  const line = lattice.lines[row * lattice.cellHeight];
  const x = lattice.left + col * lattice.cellWidth;
  const wall = wallBetween(line.text, x, x + lattice.cellWidth);
  if (wall !== 'part') return wall === 'whole';
  const isBorder = row === 0 || row === lattice.rows;
  if (isBorder && /[a-z]/i.test(line.text.slice(x + 1, x + lattice.cellWidth))) return false;
  throw misaligned(line, x + 1, 'partWall');
}

/** `col` may be one past the last, for the right border. */
function hasWallBefore(lattice: Lattice, row: number, col: number): boolean {
  const { lines, cellHeight } = lattice;
  const x = lattice.left + col * lattice.cellWidth;
  const top = row * cellHeight + 1;
  const isWall = isBar(lines[top].text, x);
  for (let y = top + 1; y < top + cellHeight - 1; y++) {
    if (isBar(lines[y].text, x) !== isWall) throw misaligned(lines[y], x, 'slipped');
  }
  return isWall;
}

/** A solid cell must be filled and walled in, as any other fill could be a mark or a route. */
function* filledCells(lattice: Lattice): Generator<Cell> {
  const { lines, cols, left, cellWidth, cellHeight } = lattice;
  const full = FILL.repeat(cellWidth - 1);
  for (const [y, line] of lines.entries()) {
    for (let x = line.text.indexOf(FILL); x >= 0; x = line.text.indexOf(FILL, x + cellWidth - 1)) {
      const [row, col] = [(y - 1) / cellHeight, (x - left - 1) / cellWidth];
      const isFilled =
        isBetween(row, 0, lattice.rows - 1) &&
        isBetween(col, 0, cols - 1) &&
        line.text.startsWith(full, x) &&
        [0, 1].every(
          (next) =>
            hasWallAbove(lattice, row + next, col) && hasWallBefore(lattice, row, col + next),
        );
      if (!isFilled) throw unexpectedCharacter(line, x, DRAWING_ALPHABET.advice);
      yield row * cols + col;
    }
  }
}

function readPassages(lattice: Lattice): Grid {
  const { rows, cols } = lattice;
  const grid = walledGrid(rows, cols);
  for (const cell of filledCells(lattice)) grid.passages[cell] = SOLID;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      if (col > 0 && !hasWallBefore(lattice, row, col)) carve(grid, cell - 1, cell);
      if (row > 0 && !hasWallAbove(lattice, row, col)) carve(grid, cell - cols, cell);
    }
  }
  return grid;
}

function findGaps(lattice: Lattice): Gap[] {
  const { rows, cols } = lattice;
  const gaps: Gap[] = [];
  function scan(side: Side, length: number, openCell: (index: number) => Cell | false): void {
    for (let index = 0; index < length; index++) {
      const cell = openCell(index);
      if (cell !== false) gaps.push({ side, cells: [cell] });
    }
  }
  scan('top', cols, (col) => !hasWallAbove(lattice, 0, col) && col);
  scan('left', rows, (row) => !hasWallBefore(lattice, row, 0) && row * cols);
  scan('right', rows, (row) => !hasWallBefore(lattice, row, cols) && (row + 1) * cols - 1);
  scan('bottom', cols, (col) => !hasWallAbove(lattice, rows, col) && (rows - 1) * cols + col);
  return gaps;
}

/** An empty line is a corridor from the entrance to the exit, or else it parts two mazes. */
function checkOpenRows({ lines, cellHeight }: Lattice, grid: Grid, gaps: readonly Gap[]): void {
  const y = lines.findIndex((line, index) => !hasText(line) && index % cellHeight > 0);
  if (y < 0 || grid.rows === 1) return;
  const row = Math.floor(y / cellHeight);
  const cells = grid.passages.subarray(row * grid.cols, (row + 1) * grid.cols);
  if (gaps.length > 2 || !cells.some((bits) => bits & (UP | DOWN)))
    throw severalMazes(lines[y + 1]);
}

/** A mark may stand in a cell, in the border, or outside it beside a gap. */
function cellOfLetter(lattice: Lattice, letter: Letter): Cell {
  const { rows, cols } = lattice;
  const down = letter.y / lattice.cellHeight;
  const across = (letter.x - lattice.left) / lattice.cellWidth;
  const row = Math.min(Math.floor(down), rows - 1);
  const col = Math.max(0, Math.min(Math.floor(across), cols - 1));

  if (across < 0 || across > cols) {
    if (Number.isInteger(down) || hasWallBefore(lattice, row, across < 0 ? 0 : cols)) {
      throw misplacedMark(letter, 'outside');
    }
  } else if (Number.isInteger(down) || Number.isInteger(across)) {
    const isPost = Number.isInteger(down) && Number.isInteger(across);
    const isBorder = down === 0 || down === rows || across === 0 || across === cols;
    if (isPost || !isBorder) throw misplacedMark(letter, 'inWall');
  }
  return row * cols + col;
}

/** Marks on the line outside the top or bottom border. One with no gap beside it is a title. */
function marksBeside(lattice: Lattice, label: Line | undefined, border: number): Mark[] {
  const row = Math.min(border, lattice.rows - 1);
  return findLetters(label ? [label] : []).flatMap((letter) => {
    const across = (letter.x - lattice.left) / lattice.cellWidth;
    const col = Math.floor(across);
    const isOverCell = across !== col && col >= 0 && col < lattice.cols;
    const isAtGap = isOverCell && !hasWallAbove(lattice, border, col);
    return isAtGap ? [markAt(letter, row * lattice.cols + col)] : [];
  });
}
