// A puzzle book: a title page, the puzzles, and their answers. Lengths are in millimetres.

import type { RatedPuzzle } from '../../../maze/collection.js';
import { findPlan } from '../../../maze/plan.js';
import { bfs } from '../../../maze/solvers/bfs.js';
import { rulesOf } from '../../../maze/step.js';
import type { Answer } from '../board.js';
import { label, line, type Mark, placed } from '../marks.js';
import { PAPERS, type Paper } from '../paper.js';
import { writePdf } from '../pdf.js';
import { pageMarks, paginate } from './pages.js';
import { titlePage } from './title-page.js';

export interface BookOptions {
  readonly title: string;
  /** Gives the maze on the title page. */
  readonly seed: string;
  readonly paper: Paper;
  /** Called with the share of the pages that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Clear of a printer's edge, and of a hole punch. */
const MARGIN = { side: 17, top: 14, bottom: 22 };
const FOOT = { rule: 5, text: 10, size: 3.2 };
const ANSWERS_HEADING = 13;

export function drawBook(puzzles: readonly RatedPuzzle[], options: BookOptions): Buffer {
  const { title, seed, onProgress } = options;
  const paper = PAPERS[options.paper];
  const width = paper.width - 2 * MARGIN.side;
  const area = { width, height: paper.height - MARGIN.top - MARGIN.bottom };
  const answerArea = { width, height: area.height - ANSWERS_HEADING };
  const entries = puzzles.map((puzzle, index) => ({ ...puzzle, number: index + 1 }));
  const puzzlePages = paginate(entries, area);
  const solved = entries.map((entry) => ({ ...entry, answer: answerTo(entry) }));
  const answerPages = paginate(solved, answerArea);

  function foot(number: number): Mark[] {
    const style = { y: area.height + FOOT.text, size: FOOT.size, isBold: true };
    return [
      line(`M0 ${area.height + FOOT.rule}h${width}`, 0.2),
      label(title, { ...style, x: 0, maxWidth: width - 15 }),
      label(`${number}`, { ...style, x: width, align: 'right' }),
    ];
  }

  function* pages(): Generator<Mark[]> {
    const answersAt = puzzlePages.length + 2;
    yield titlePage({ title, seed, count: puzzles.length, answersAt }, area);
    for (const [index, page] of puzzlePages.entries()) {
      yield [...pageMarks(page, area), ...foot(index + 2)];
    }
    for (const [index, page] of answerPages.entries()) {
      yield [
        label('Answers', { x: 0, y: 7, size: 7, isBold: true }),
        placed(0, ANSWERS_HEADING, 1, pageMarks(page, answerArea)),
        ...foot(answersAt + index),
      ];
    }
  }

  function* withinMargins(): Generator<Mark[]> {
    let done = 0;
    for (const marks of pages()) {
      yield [placed(MARGIN.side, MARGIN.top, 1, marks)];
      onProgress?.(done++ / (puzzlePages.length + answerPages.length));
    }
  }
  return writePdf(title, paper, withinMargins());
}

function answerTo(puzzle: RatedPuzzle): Answer {
  if (puzzle.pieces.mode === 'classic')
    return { route: bfs(puzzle.maze).route ?? [], isBold: true };
  return { steps: findPlan(rulesOf(puzzle)).steps ?? [] };
}
