// A puzzle book: a title page, the puzzles, and their answers. Lengths are in millimetres.

import type { StarredPuzzle } from '../../maze/difficulty.js';
import { generateMaze } from '../../maze/generate.js';
import { findPlan } from '../../maze/plan.js';
import { modeOf, rulesOf } from '../../maze/puzzle.js';
import { bfs } from '../../maze/solvers/bfs.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import { type Graphic, group, label, line } from '../core/art/graphics.js';
import type { Size } from '../core/art/shapes.js';
import { wallsOf } from '../core/tiles/walls.js';
import { pageGraphics, paginate } from './book-pages.js';
import { nameLine } from './notes.js';
import { DEFAULT_PAPER, PAPERS } from './paper.js';
import { writePdf } from './pdf.js';
import { type Answer, printedMaze } from './printed-board.js';
import { headline, paragraph } from './typesetting.js';
import type { SheetOptions } from './worksheet.js';

export interface BookOptions extends SheetOptions {
  /** Gives the maze on the title page. */
  readonly seed: string;
  /** Called with the share of the pages that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

const PAGE_MARGIN = { top: 14, bottom: 22 };
const FOOT = { rule: 5, text: 10, size: 3.2 };
const ANSWERS_HEADING = 13;

export function drawBook(puzzles: readonly StarredPuzzle[], options: BookOptions): Buffer {
  const { seed, text = ENGLISH, title = text.print.book.title, onProgress } = options;
  const paper = PAPERS[options.paper ?? DEFAULT_PAPER];
  const { spine, edge } = paper.bookMargin;
  const width = paper.width - spine - edge;
  const area = { width, height: paper.height - PAGE_MARGIN.top - PAGE_MARGIN.bottom };
  const answerArea = { width, height: area.height - ANSWERS_HEADING };
  const entries = puzzles.map((puzzle, index) => ({ ...puzzle, text, number: index + 1 }));
  const puzzlePages = paginate(entries, area);
  const solved = entries.map((entry) => ({ ...entry, answer: answerTo(entry) }));
  const answerPages = paginate(solved, answerArea);

  /** The page's number stands on the side away from the spine. */
  function foot(number: number): Graphic[] {
    const style = { y: area.height + FOOT.text, size: FOOT.size, isBold: true };
    const sides = [{ x: 0 }, { x: width, align: 'right' }] as const;
    const [inner, outer] = isRecto(number) ? sides : sides.toReversed();
    return [
      line(`M0 ${area.height + FOOT.rule}h${width}`, 0.2),
      label(title, { ...style, ...inner, maxWidth: width - 15 }),
      label(`${number}`, { ...style, ...outer }),
    ];
  }

  function* pages(): Generator<Graphic[]> {
    const answersAt = puzzlePages.length + 2;
    yield titlePage({ title, seed, text, count: puzzles.length, answersAt }, area);
    for (const [index, page] of puzzlePages.entries()) {
      yield [...pageGraphics(page, area), ...foot(index + 2)];
    }
    for (const [index, page] of answerPages.entries()) {
      yield [
        label(text.print.book.answers, { x: 0, y: 7, size: 7, isBold: true }),
        group(0, ANSWERS_HEADING, 1, pageGraphics(page, answerArea)),
        ...foot(answersAt + index),
      ];
    }
  }

  function* withinMargins(): Generator<Graphic[]> {
    let done = 0;
    for (const graphics of pages()) {
      yield [group(isRecto(done + 1) ? spine : edge, PAGE_MARGIN.top, 1, graphics)];
      onProgress?.(done++ / (puzzlePages.length + answerPages.length));
    }
  }
  return writePdf(title, paper, withinMargins());
}

/** Whether a page is on the right of an open book, as the first is. */
function isRecto(number: number): boolean {
  return number % 2 === 1;
}

function answerTo(puzzle: StarredPuzzle): Answer {
  if (modeOf(puzzle.pieces).isPlain) return { route: bfs(puzzle.maze).route ?? [], isBold: true };
  return { steps: findPlan(rulesOf(puzzle)).steps ?? [] };
}

interface TitlePage {
  readonly title: string;
  readonly seed: string;
  readonly text: Catalogue;
  readonly count: number;
  /** The number of the page where the answers begin. */
  readonly answersAt: number;
}

/** The emblem's width is a share of the page's. */
const EMBLEM = { share: 0.64, side: 21 };
const TITLE_SIZE = 17;

function titlePage({ title, seed, text, count, answersAt }: TitlePage, area: Size): Graphic[] {
  const { width, height } = area;
  const { book } = text.print;
  const titleBottom = height * 0.22;
  const heading = headline(title, TITLE_SIZE, width, height * 0.2);
  const maze = generateMaze({ seed, shape: 'circle', rows: EMBLEM.side });
  const emblem = printedMaze(maze, wallsOf(maze, true));
  const across = width * EMBLEM.share;
  return [
    group(0, titleBottom - heading.height, 1, heading.graphics),
    group(0, titleBottom + 4, 1, paragraph(book.contents(count), { size: 5.5 }, width).graphics),
    group((width - across) / 2, height * 0.34, across / EMBLEM.side, emblem),
    ...nameLine(text, height * 0.87, width),
    group(0, height - 11, 1, paragraph(book.guide(answersAt), { size: 3.5 }, width).graphics),
  ];
}
