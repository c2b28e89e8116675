// One puzzle on a page of its own, and the words that go with it. Only the command line and the
// library print, so the words are in English.

import { positionOf } from '../../maze/maze.js';
import type { Puzzle } from '../../maze/puzzle.js';
import type { Move, Step } from '../../maze/rule.js';
import { shapeOf } from '../../maze/shapes.js';
import { ENGLISH } from '../../text/catalogue.js';
import { describeExits } from '../../text/description.js';
import { at, counted } from '../../text/en/format.js';
import { type Block, type Graphic, group, label, line, wrapped } from '../core/art/graphics.js';
import { lookOf } from '../modes/looks.js';
import { type Answer, BOARD_MARGIN, type PrintedBoard, printedBoard } from './printed-board.js';

/** In cells, with the maze's top left at the origin and `BOARD_MARGIN` around it. */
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
  const [width, height] = [cols + 2 * BOARD_MARGIN, rows + 2 * BOARD_MARGIN];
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
    graphics: [
      ...board.graphics,
      group(0, rows + BOARD_MARGIN / 2, scale / cellMm, notes.graphics),
    ],
    width: Math.max(width, notesMm / cellMm + 2 * BOARD_MARGIN),
    height: height + (notes.height * scale) / cellMm,
    cellMm,
  };
}

/** In millimetres. */
const TEXT_SIZE = 3.3;
const NOTE_HEIGHT = 4.7;
/** Generous for running text in any sans-serif font. */
const CHARACTER_WIDTH = 0.52 * TEXT_SIZE;
const MOVE_WIDTH = 3.8;
/** Moves stand in fives, so that the eye can find its place again. */
const MOVE_GROUP = { moves: 5, gap: 2 };

export const MOVE_ICONS: Readonly<Record<Move, Graphic>> = {
  left: line('M.36 0H-.36m.28-.28l-.28.28.28.28', 0.12),
  right: line('M-.36 0H.36m-.28-.28l.28.28-.28.28', 0.12),
  up: line('M0 .36V-.36m-.28.28l.28-.28.28.28', 0.12),
  down: line('M0-.36V.36m-.28-.28l.28.28.28-.28', 0.12),
  wait: line('M-.34-.3l.17.62L0-.15l.17.47.17-.62', 0.12),
};

/** What stands under a board, centred in `width` millimetres: its rule, or its answer's moves. */
export function notesFor({ pieces }: Puzzle, answer: Answer | undefined, width: number): Block {
  if (answer && 'steps' in answer) return moveNotes(answer.steps, width);
  const lines = wrapped(lookOf(pieces).print.rule, Math.floor(width / CHARACTER_WIDTH));
  const graphics = lines.map((text, index) => sentence(text, index, width));
  return { graphics, height: lines.length * NOTE_HEIGHT };
}

function sentence(text: string, index: number, maxWidth: number): Graphic {
  return label(text, {
    x: maxWidth / 2,
    align: 'center',
    y: (index + 0.8) * NOTE_HEIGHT,
    size: TEXT_SIZE,
    maxWidth,
  });
}

function moveNotes(steps: readonly Step[], width: number): Block {
  const moves = steps.map(({ move }) => move);
  const groupWidth = MOVE_GROUP.moves * MOVE_WIDTH + MOVE_GROUP.gap;
  const perLine = MOVE_GROUP.moves * Math.floor((width + MOVE_GROUP.gap) / groupWidth);
  const widest = Math.min(moves.length, perLine);
  const left = (width + MOVE_GROUP.gap - (widest * groupWidth) / MOVE_GROUP.moves) / 2;
  const arrows = moves.map((move, index) => {
    const along = index % perLine;
    const x =
      left + (along + 0.5) * MOVE_WIDTH + Math.floor(along / MOVE_GROUP.moves) * MOVE_GROUP.gap;
    const y = (Math.floor(index / perLine) + 1.6) * NOTE_HEIGHT;
    return group(x, y, TEXT_SIZE, [MOVE_ICONS[move]]);
  });
  const key = moves.includes('wait') ? ' W is a wait.' : '';
  return {
    graphics: [sentence(`${counted(moves.length, 'move')}.${key}`, 0, width), ...arrows],
    height: (Math.ceil(moves.length / perLine) + 1.2) * NOTE_HEIGHT,
  };
}

export function titleOf({ maze }: Puzzle, answer?: Answer): string {
  const size = `${counted(maze.rows, 'row')} and ${counted(maze.cols, 'column')}`;
  const shape = shapeOf(maze);
  const lead = answer ? 'The answer to' : 'Find the way through';
  return `${lead} a ${shape ? `${shape}-shaped ` : ''}maze of ${size}`;
}

/** The page in words, for someone who cannot see it. */
export function descriptionOf({ maze, pieces }: Puzzle, answer?: Answer): string {
  const start = `The start, S, is at ${at(positionOf(maze, maze.start))}.`;
  const sentences = [
    start,
    describeExits({ maze, pieces }, ENGLISH),
    lookOf(pieces).print.rule,
    answer && answerOf(answer),
  ];
  return sentences.filter(Boolean).join(' ');
}

function answerOf(answer: Answer): string {
  if ('steps' in answer)
    return `The moves are: ${answer.steps.map(({ move }) => move).join(', ')}.`;
  const { length } = answer.route;
  return length ? `A dotted line shows a route of ${counted(length - 1, 'step')}.` : '';
}
