// The formats that are strings.

import { withPuzzleInside, writeJson, writePuzzleJson } from '../files/json.js';
import { writePuzzleText, writeText } from '../files/text/write.js';
import type { Findings } from '../maze/findings.js';
import { type Mode, modeOf, type Puzzle } from '../maze/puzzle.js';
import type { Answer } from '../render/print/printed-board.js';
import { drawPuzzleSvg } from '../render/print/svg.js';
import type { SheetOptions } from '../render/print/worksheet.js';

export const DOCUMENT_FORMATS = ['text', 'json', 'svg'] as const;
export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];

/** The format asked for, or else text for a plain maze and JSON for a mode. */
export function formatFor<T extends string>(mode: Mode, asked?: T): T | DocumentFormat {
  return asked ?? (modeOf({ mode }).isPlain ? 'text' : 'json');
}

/** With findings, it shows the first solver's way out, if there is one. */
export function writeDocument(
  puzzle: Puzzle,
  format: DocumentFormat,
  found?: Findings,
  sheet?: SheetOptions,
): string {
  if (format === 'svg')
    return withPuzzleInside(drawPuzzleSvg(puzzle, answerOf(found), sheet), puzzle);
  if (!modeOf(puzzle.pieces).isPlain) {
    const moves = found?.plan?.steps?.map(({ move }) => move);
    return (format === 'json' ? writePuzzleJson : writePuzzleText)(puzzle, moves);
  }
  const cells = found?.attempts[0].route;
  const route = cells ? Array.from(cells) : undefined;
  return format === 'json' ? writeJson(puzzle.maze, route) : writeText(puzzle.maze, route);
}

export function answerOf(found?: Findings): Answer | undefined {
  const [steps, route] = [found?.plan?.steps, found?.attempts[0].route];
  if (steps) return { steps };
  return route ? { route } : undefined;
}
