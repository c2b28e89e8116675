import { CLASSIC, type Mode, modeOf, type Pieces, type Puzzle } from '../maze/puzzle.js';
import { type Catalogue, ENGLISH } from '../text/catalogue.js';
import { readApart } from './apart/run.js';
import { type Content, pixelsOf, recognise } from './content.js';
import { chooseEnds, type Overrides } from './ends.js';
import type { FoundMaze, MazeFormat } from './found-maze.js';
import { isJson, readJson, readPuzzleInside } from './json.js';
import { type Budgets, LOCAL_BUDGETS } from './limits.js';
import { checkStates, Flaw, fromPlainPieces, toPlainPieces } from './plain.js';
import { readPicture, Traced } from './read-picture.js';
import { checkModeSize, type RefusalReason, type Sentence, Unreadable } from './refusal.js';
import { readChat } from './text/chat.js';
import { readText } from './text/puzzle.js';
import type { Trace } from './trace/trace.js';

export interface ParseOptions extends Overrides {
  /** A mode with no pieces may be put on a plain maze. A file of another mode is refused. */
  readonly mode?: Mode;
  /** Whether it is the text of a message, which has lost any spaces that it began with. */
  readonly isChat?: boolean;
}

export interface Parsed extends Puzzle {
  readonly ok: true;
  readonly format: MazeFormat;
  /** Sentences that say what the file left open and how it was read. */
  readonly assumptions: string[];
}

export interface Refused {
  readonly ok: false;
  readonly reason: RefusalReason;
  /** Says the cause and the place, in sentences for whoever sent the file. */
  readonly message: string;
  /** The line and the column are counted from 1. */
  readonly line?: number;
  readonly column?: number;
}

/** A picture with no grid is refused, but with the route that was traced on it. */
export type ParseResult = Parsed | (Refused & { readonly trace?: Trace });

/** Reads a maze in any format, which is recognised from the content. */
export function parseMaze(
  input: Uint8Array | string,
  options: ParseOptions = {},
  text: Catalogue = ENGLISH,
  budgets: Budgets = LOCAL_BUDGETS,
): ParseResult {
  const say = (sentence: Sentence): string => sentence(text.files);
  try {
    const content = recognise(input);
    const budget = content.kind !== 'text' && budgets[content.kind];
    if (budget) {
      const job = { name: 'maze', options, language: text.language.code } as const;
      return readApart<ParseResult>(input, job, content.kind === 'SVG', budget);
    }
    const found = readContent(content, options);
    const pieces = choosePieces(found, options.mode);
    const { maze, assumptions } = chooseEnds(found, options);
    // The caller may have moved the start onto a piece, so the pieces are checked once more.
    refusing('bad-position', () => fromPlainPieces(maze, toPlainPieces({ maze, pieces })));
    refusing('too-large', () => checkStates({ maze, pieces }));
    return { ok: true, format: found.format, maze, pieces, assumptions: assumptions.map(say) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const details = error instanceof Traced ? { trace: error.trace } : error.place;
    return { ok: false, reason: error.reason, message: say(error.say), ...details };
  }
}

function choosePieces({ grid, pieces = CLASSIC }: FoundMaze, mode: Mode = pieces.mode): Pieces {
  if (mode === pieces.mode) return pieces;
  const { fields, isPlain } = modeOf({ mode });
  if (isPlain || fields.length > 0 || !modeOf(pieces).isPlain) {
    throw new Unreadable('wrong-mode', (words) => words.wrongMode(pieces.mode, mode));
  }
  checkModeSize(grid, mode);
  return fromPlainPieces({ ...grid, start: 0, goals: [] }, { mode });
}

function refusing(reason: RefusalReason, check: () => unknown): void {
  try {
    check();
  } catch (error) {
    throw error instanceof Flaw ? new Unreadable(reason, error.say) : error;
  }
}

function readContent(content: Content, options: ParseOptions): FoundMaze {
  if (content.kind === 'text') {
    if (isJson(content.text)) return readJson(content.text);
    return (options.isChat ? readChat : readText)(content.text, options.mode);
  }
  const inside = content.kind === 'SVG' ? readPuzzleInside(content.text) : undefined;
  const format = content.kind === 'SVG' ? content.kind : content.format;
  if (inside) return inside;
  return { format, ...readPicture(pixelsOf(content), options) };
}
