// One numbered puzzle or answer, fitted to its share of a page. Lengths are in millimetres.

import type { RatedPuzzle } from '../../../maze/collection.js';
import { TOP_LEVEL } from '../../../maze/levels.js';
import type { Puzzle } from '../../../maze/puzzle.js';
import { type Answer, middleOf, printedBoard } from '../board.js';
import { MOVE_ICONS, starIcon } from '../icons.js';
import { type Block, label, type Mark, placed } from '../marks.js';
import { notesFor } from '../notes.js';
import type { Size } from '../paper.js';
import { MODE_NAMES } from '../words.js';

export interface Entry extends RatedPuzzle {
  readonly number: number;
  readonly answer?: Answer;
}

interface Style {
  /** The size of the number, and the height of its line. */
  readonly number: number;
  readonly heading: number;
  readonly largestCell: number;
  /** Beside a classic board, for the arrows at its doors. */
  readonly side: number;
}

const PUZZLE: Style = { number: 7, heading: 11, largestCell: 18, side: 6 };
const ANSWER: Style = { number: 4.5, heading: 6.5, largestCell: 11, side: 0 };
const NOTES = { gap: 2.5, width: 140 };
const STAR = { size: 4.4, pitch: 5.2 };

const styleOf = ({ answer }: Entry): Style => (answer ? ANSWER : PUZZLE);

function fitted(entry: Entry, slot: Size): { cell: number; notes: Block } {
  const { maze, pieces } = entry;
  const { heading, largestCell, side } = styleOf(entry);
  const notes = notesFor(entry, entry.answer, Math.min(slot.width, NOTES.width));
  const width = slot.width - (pieces.mode === 'classic' ? 2 * side : 0);
  const height = slot.height - heading - (notes.height && notes.height + NOTES.gap);
  return { cell: Math.min(width / maze.cols, height / maze.rows, largestCell), notes };
}

export function cellSize(entry: Entry, slot: Size): number {
  return fitted(entry, slot).cell;
}

export function entryBlock(entry: Entry, slot: Size): Block {
  const { maze, pieces, answer } = entry;
  const { cell, notes } = fitted(entry, slot);
  const width = maze.cols * cell;
  const top = styleOf(entry).heading;
  const bottom = top + maze.rows * cell;
  const arrows = pieces.mode === 'classic' && !answer ? doorArrows(entry, cell) : [];
  const board = placed(0, top, cell, [...printedBoard(entry, answer).marks, ...arrows]);
  return {
    marks: [
      placed((slot.width - width) / 2, 0, 1, [...heading(entry, width), board]),
      placed(Math.max(slot.width - NOTES.width, 0) / 2, bottom + NOTES.gap, 1, notes.marks),
    ],
    height: bottom + (notes.height && notes.height + NOTES.gap),
  };
}

function heading(entry: Entry, width: number): Mark[] {
  const { number, pieces, answer, stars } = entry;
  const size = styleOf(entry).number;
  const name = MODE_NAMES[pieces.mode];
  const nameAt = size * (0.66 * String(number).length + 0.35);
  const rating = Array.from({ length: answer ? 0 : TOP_LEVEL }, (_, index) => {
    const x = width - (TOP_LEVEL - 1 - index) * STAR.pitch - STAR.size / 2;
    return placed(x, size - STAR.size * 0.42, STAR.size, starIcon(index < stars));
  });
  return [
    label(`${number}`, { x: 0, y: size, size, isBold: true }),
    ...(name ? [label(name, { x: nameAt, y: size, size: size * 0.7 })] : []),
    ...rating,
  ];
}

/** In cells. On a large maze the letters alone are hard to find. */
function doorArrows({ maze }: Puzzle, cell: number): Mark[] {
  const size = (PUZZLE.side * 0.8) / cell;
  const reach = 0.5 + (PUZZLE.side * 0.5) / cell;
  const [start, goal] = [middleOf(maze, maze.start), middleOf(maze, maze.goals[0])];
  return [
    placed(start.x - reach, start.y, size, [MOVE_ICONS.right]),
    placed(goal.x + reach, goal.y, size, [MOVE_ICONS.right]),
  ];
}
