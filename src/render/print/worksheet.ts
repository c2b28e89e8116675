// One puzzle on a page of its own, and the words that go with it. Lengths are in millimetres.

import { positionOf } from '../../maze/maze.js';
import { modeOf, type Puzzle } from '../../maze/puzzle.js';
import { hasOutline } from '../../maze/shapes.js';
import { type Catalogue, ENGLISH, modeWords } from '../../text/catalogue.js';
import { describeExits } from '../../text/description.js';
import { sentences } from '../../text/joining.js';
import { type Block, type Graphic, group } from '../core/art/graphics.js';
import type { Point, Size } from '../core/art/shapes.js';
import { ARROW_ROOM, doorArrows, moveNotes, nameLine } from './notes.js';
import { DEFAULT_PAPER, PAPERS, type Paper } from './paper.js';
import { type Answer, BOARD_MARGIN, type PrintedBoard, printedBoard } from './printed-board.js';
import { headline, paragraph } from './typesetting.js';

export interface SheetOptions {
  /** By default, the mode's own. */
  readonly title?: string;
  readonly paper?: Paper;
  readonly text?: Catalogue;
}

/** Its size is that of what is printed, without the page's margins. */
export interface Worksheet extends Size {
  readonly title: string;
  /** The paper, which a wide maze may have turned on its side. */
  readonly page: Size;
  readonly words: readonly Graphic[];
  /** Its graphics are in cells, from its top left corner, `x` and `y`. */
  readonly board: PrintedBoard & Point & { readonly cell: number };
}

/** With these, a sheet for A4 also fits US Letter. */
const PRINTABLE = { margin: 12.5, longest: 250 };
/** A maze with smaller cells is printed sideways, if that makes them so many times as large. */
const TURNING = { below: 5, gain: 1.2 };
const LARGEST_CELL = 20;

const TITLE = { size: 9, mostHeight: 18 };
const RULE_SIZE = 4;
/** The name's baseline is this far down its row, which leaves room to write above it. */
const NAME_ROW = { baseline: 11, height: 16 };
/** A page of its own has room for larger type than a book. */
const MOVES = { scale: 1.2, mostShare: 0.36 };
const GAP = 5;

export function worksheet(puzzle: Puzzle, answer?: Answer, options: SheetOptions = {}): Worksheet {
  const { text = ENGLISH, title = modeWords(text, puzzle.pieces).title } = options;
  const { width, height } = PAPERS[options.paper ?? DEFAULT_PAPER];
  const on = (page: Size): Layout => layOut(puzzle, answer, { text, title, page });
  const [upright, sideways] = [on({ width, height }), on({ width: height, height: width })];
  const isTurned = upright.cell < TURNING.below && sideways.cell > upright.cell * TURNING.gain;
  const { x, y, cell, ...sheet } = isTurned ? sideways : upright;
  return { ...sheet, title, board: { ...printedBoard(puzzle, answer), x, y, cell } };
}

type Layout = Omit<Worksheet, 'title' | 'board'> & Point & { readonly cell: number };

function layOut(
  { maze, pieces }: Puzzle,
  answer: Answer | undefined,
  { text, title, page }: { text: Catalogue; title: string; page: Size },
): Layout {
  const [width, room] = [page.width, page.height].map((side) =>
    Math.min(side - 2 * PRINTABLE.margin, PRINTABLE.longest),
  );
  const name = { graphics: nameLine(text, NAME_ROW.baseline, width), height: NAME_ROW.height };
  const head = stacked([
    headline(title, TITLE.size, width, TITLE.mostHeight),
    ...(answer ? [] : [name]),
    paragraph(
      answer ? text.print.answer : text.print.rules[pieces.mode],
      { size: RULE_SIZE },
      width,
    ),
  ]);
  const moves = stacked(
    answer && 'steps' in answer ? [moveNotes(answer.steps, text, width / MOVES.scale)] : [],
  );
  // A plan of thousands of moves is set smaller, and leaves room for its board.
  const scale = Math.min(MOVES.scale, (room * MOVES.mostShare) / moves.height);

  const top = head.height + GAP;
  const [across, down] = [maze.cols, maze.rows].map((cells) => cells + 2 * BOARD_MARGIN);
  const hasArrows = modeOf(pieces).isPlain && hasOutline(maze);
  const cell = Math.min(
    (width - (hasArrows ? 2 * ARROW_ROOM : 0)) / across,
    (room - top - moves.height * scale) / down,
    LARGEST_CELL,
  );
  const bottom = top + down * cell;
  const left = (width - (width / MOVES.scale) * scale) / 2;
  const [x, y] = [(width - maze.cols * cell) / 2, top + BOARD_MARGIN * cell];
  const arrows = hasArrows ? [group(x, y, 1, doorArrows(maze, cell))] : [];
  return {
    page,
    width,
    height: bottom + moves.height * scale,
    words: [...head.graphics, ...arrows, group(left, bottom, scale, moves.graphics)],
    x,
    y,
    cell,
  };
}

function stacked(blocks: readonly Block[]): Block {
  return blocks.reduce(
    (above, { graphics, height }) => ({
      graphics: [...above.graphics, group(0, above.height, 1, graphics)],
      height: above.height + height,
    }),
    { graphics: [], height: 0 },
  );
}

/** The page in words, for someone who cannot see it. */
export function descriptionOf(puzzle: Puzzle, answer: Answer | undefined, text: Catalogue): string {
  const { maze, pieces } = puzzle;
  return sentences(
    text.print.described.maze(maze, positionOf(maze, maze.start)),
    describeExits(puzzle, text),
    text.print.rules[pieces.mode],
    answer && answerInWords(answer, text),
  );
}

function answerInWords(answer: Answer, { print, routes }: Catalogue): string | false {
  if ('route' in answer)
    return answer.route.length > 0 && print.described.route(answer.route.length - 1);
  return print.described.moves(answer.steps.map(({ move }) => routes.moves[move]).join(', '));
}
