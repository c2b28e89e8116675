// One puzzle on a page of its own.

import type { Puzzle } from '../../maze/puzzle.js';
import { type Answer, MARGIN, type PrintedBoard, printedBoard } from './board.js';
import { placed } from './marks.js';
import { notesFor } from './notes.js';

/** In cells, with the maze's top left at the origin and `MARGIN` around it. */
export interface Worksheet extends PrintedBoard {
  readonly width: number;
  readonly height: number;
  readonly cellMm: number;
}

/** What both A4 and US Letter can print, in millimetres. */
const PRINTABLE = { width: 185, height: 250 };
const LARGEST_CELL_MM = 20;
/** A page of its own has room for larger type than a book. */
const NOTES = { scale: 1.2, narrowestMm: 80, tallestMm: 90 };

export function worksheet(puzzle: Puzzle, answer?: Answer): Worksheet {
  const { rows, cols } = puzzle.maze;
  const board = printedBoard(puzzle, answer);
  const [width, height] = [cols + 2 * MARGIN, rows + 2 * MARGIN];
  const cellWithin = (heightMm: number): number =>
    Math.min(PRINTABLE.width / width, heightMm / height, LARGEST_CELL_MM);

  const boardMm = cols * cellWithin(PRINTABLE.height);
  const notesMm = Math.max(boardMm, NOTES.narrowestMm);
  const notes = notesFor(puzzle, answer, notesMm / NOTES.scale);
  // A plan of thousands of moves is set smaller, and leaves room for its board.
  const scale = Math.min(NOTES.scale, NOTES.tallestMm / notes.height);
  const cellMm = cellWithin(PRINTABLE.height - notes.height * scale);
  if (notes.height === 0) return { ...board, width, height, cellMm };
  return {
    blocks: board.blocks,
    marks: [...board.marks, placed(0, rows + MARGIN / 2, scale / cellMm, notes.marks)],
    width: Math.max(width, notesMm / cellMm + 2 * MARGIN),
    height: height + (notes.height * scale) / cellMm,
    cellMm,
  };
}
