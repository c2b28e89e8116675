// Shares numbered puzzles or answers out among pages, as many to a page as stay large enough.
// Lengths are in millimetres.

import type { StarredPuzzle } from '../../maze/difficulty.js';
import { TOP_LEVEL } from '../../maze/levels.js';
import { modeOf } from '../../maze/puzzle.js';
import { type Catalogue, modeWords } from '../../text/catalogue.js';
import { type Block, fill, type Graphic, group, label, line } from '../core/art/graphics.js';
import type { Size } from '../core/art/shapes.js';
import { lookOf } from '../modes/looks.js';
import { ARROW_ROOM, doorArrows, moveNotes, TEXT_SIZE } from './notes.js';
import { type Answer, printedBoard } from './printed-board.js';
import { paragraph } from './typesetting.js';

export interface Page {
  readonly entries: readonly Entry[];
  readonly across: number;
  readonly down: number;
}

const GAP = 10;

/** Across and down, with the most to a page first. */
const GRIDS = {
  puzzles: [
    [2, 2],
    [1, 3],
    [1, 2],
    [1, 1],
  ],
  answers: [
    [3, 4],
    [3, 3],
    [2, 3],
    [2, 2],
    [1, 2],
    [1, 1],
  ],
};

/** A pencil needs room, and small mazes are for small hands. An answer need only be legible. */
function leastCell({ maze, pieces, answer }: Entry): number {
  if (answer) return modeOf(pieces).isPlain ? (maze.cols > 20 ? 2.1 : 3.2) : 4.5;
  return lookOf(pieces).print.leastCell ?? Math.max(6.2, 25 / Math.sqrt(maze.cols));
}

function slotSize(area: Size, across: number, down: number): Size {
  return { width: (area.width + GAP) / across - GAP, height: (area.height + GAP) / down - GAP };
}

export function paginate(entries: readonly Entry[], area: Size): Page[] {
  const grids = entries[0].answer ? GRIDS.answers : GRIDS.puzzles;
  const pages: Page[] = [];
  for (let first = 0; first < entries.length; first += pages[pages.length - 1].entries.length) {
    const choices = grids.map(([across, down]) => ({
      entries: entries.slice(first, first + across * down),
      across,
      down,
    }));
    const fitting = choices.filter(({ entries: shown, across, down }) => {
      const slot = slotSize(area, across, down);
      return across * down === 1 || shown.every((each) => entryCell(each, slot) >= leastCell(each));
    });
    // The last few spread out to fill their page.
    const most = fitting[0].entries.length;
    pages.push(fitting.findLast((page) => page.entries.length === most) ?? fitting[0]);
  }
  return pages;
}

/** The entries of a row share a top, so that their numbers line up. */
export function pageGraphics({ entries, across, down }: Page, area: Size): Graphic[] {
  const slot = slotSize(area, across, down);
  const blocks = entries.map((entry) => entryBlock(entry, slot));
  return blocks.map(({ graphics }, index) => {
    const row = Math.floor(index / across);
    const heights = blocks.slice(row * across, (row + 1) * across).map(({ height }) => height);
    const y = row * (slot.height + GAP) + (slot.height - Math.max(...heights)) / 3;
    return group((index % across) * (slot.width + GAP), y, 1, graphics);
  });
}

export interface Entry extends StarredPuzzle {
  readonly number: number;
  readonly answer?: Answer;
  readonly text: Catalogue;
}

interface Style {
  /** The size of the number, and the height of its line. */
  readonly number: number;
  readonly heading: number;
  readonly largestCell: number;
  /** Beside a plain maze, for the arrows at its doors. */
  readonly side: number;
}

const PUZZLE: Style = { number: 7, heading: 11, largestCell: 18, side: ARROW_ROOM };
const ANSWER: Style = { number: 4.5, heading: 6.5, largestCell: 11, side: 0 };
const NOTES = { gap: 2.5, width: 140 };
const STAR_PATH =
  'M0-.5l.147.298.329.047-.238.232.056.328L0 .25l-.294.155.056-.328-.238-.232.329-.047z';
const STAR = { size: 4.4, pitch: 5.2 };

const styleOf = ({ answer }: Entry): Style => (answer ? ANSWER : PUZZLE);

/** Under a board: its rule, or its answer's moves. The title page has the rule of a plain maze. */
function notesFor({ pieces, answer, text }: Entry, width: number): Block {
  if (answer && 'steps' in answer) return moveNotes(answer.steps, text, width);
  if (modeOf(pieces).isPlain) return { graphics: [], height: 0 };
  return paragraph(text.print.rules[pieces.mode], { size: TEXT_SIZE }, width);
}

function fitted(entry: Entry, slot: Size): { cell: number; notes: Block } {
  const { maze, pieces } = entry;
  const { heading, largestCell, side } = styleOf(entry);
  const notes = notesFor(entry, Math.min(slot.width, NOTES.width));
  const width = slot.width - (modeOf(pieces).isPlain ? 2 * side : 0);
  const height = slot.height - heading - (notes.height && notes.height + NOTES.gap);
  return { cell: Math.min(width / maze.cols, height / maze.rows, largestCell), notes };
}

function entryCell(entry: Entry, slot: Size): number {
  return fitted(entry, slot).cell;
}

function entryBlock(entry: Entry, slot: Size): Block {
  const { maze, pieces, answer } = entry;
  const { cell, notes } = fitted(entry, slot);
  const width = maze.cols * cell;
  const top = styleOf(entry).heading;
  const bottom = top + maze.rows * cell;
  const arrows = modeOf(pieces).isPlain && !answer ? doorArrows(maze, cell) : [];
  const board = group(0, top, 1, [
    group(0, 0, cell, printedBoard(entry, answer).graphics),
    ...arrows,
  ]);
  return {
    graphics: [
      group((slot.width - width) / 2, 0, 1, [...entryHeading(entry, width), board]),
      group(Math.max(slot.width - NOTES.width, 0) / 2, bottom + NOTES.gap, 1, notes.graphics),
    ],
    height: bottom + (notes.height && notes.height + NOTES.gap),
  };
}

function entryHeading(entry: Entry, width: number): Graphic[] {
  const { number, pieces, answer, stars, text } = entry;
  const size = styleOf(entry).number;
  const name = modeOf(pieces).isPlain ? '' : modeWords(text, pieces).name;
  const nameAt = size * (0.66 * String(number).length + 0.35);
  const rating = Array.from({ length: answer ? 0 : TOP_LEVEL }, (_, index) => {
    const x = width - (TOP_LEVEL - 1 - index) * STAR.pitch - STAR.size / 2;
    return group(x, size - STAR.size * 0.42, STAR.size, [
      ...(index < stars ? [fill(STAR_PATH)] : []),
      line(STAR_PATH, 0.06),
    ]);
  });
  const maxWidth = width - nameAt - rating.length * STAR.pitch;
  return [
    label(`${number}`, { x: 0, y: size, size, isBold: true }),
    ...(name ? [label(name, { x: nameAt, y: size, size: size * 0.7, maxWidth })] : []),
    ...rating,
  ];
}
