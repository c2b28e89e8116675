import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { CLASSIC, type Mode, type Pieces, type Puzzle } from '../maze/puzzle.js';
import { type Catalogue, ENGLISH } from '../text/catalogue.js';
import { chooseEnds, type Overrides } from './ends.js';
import { isJson, readJson } from './json.js';
import type { Layout, MazeFormat } from './layout.js';
import { MAX_FILE_BYTES } from './limits.js';
import { readPng } from './png/read.js';
import { checkModeSize, type RefusalReason, type Sentence, Unreadable } from './refusal.js';
import { identify } from './signatures.js';
import { readText } from './text/read.js';

export interface ParseOptions extends Overrides {
  /** `ice` reads a maze that names no mode as ice. A file of another mode is refused. */
  readonly mode?: Mode;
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
  /** Counted from 1. */
  readonly line?: number;
  readonly column?: number;
}

export type ParseResult = Parsed | Refused;

/** Reads a maze in any format, which is recognised from the content. */
export function parseMaze(
  input: Uint8Array | string,
  options: ParseOptions = {},
  text: Catalogue = ENGLISH,
): ParseResult {
  const say = (sentence: Sentence | string): string =>
    typeof sentence === 'string' ? sentence : sentence(text.files);
  try {
    const layout = readLayout(input);
    const pieces = choosePieces(layout, options.mode);
    const { maze, assumptions } = chooseEnds(layout, options);
    if (pieces.mode === 'minotaur' && pieces.minotaur === maze.start) {
      throw new Unreadable('bad-position', (words) => words.flaws.minotaurOnStart);
    }
    return { ok: true, format: layout.format, maze, pieces, assumptions: assumptions.map(say) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { ok: false, reason: error.reason, message: say(error.say), ...error.place };
  }
}

function choosePieces({ grid, pieces = CLASSIC }: Layout, mode: Mode = pieces.mode): Pieces {
  if (mode === pieces.mode) return pieces;
  if (mode !== 'ice' || pieces.mode !== 'classic') {
    throw new Unreadable('wrong-mode', (words) => words.wrongMode(pieces.mode, mode));
  }
  checkModeSize(grid, mode);
  return { mode };
}

function readLayout(input: Uint8Array | string): Layout {
  if (input.length > MAX_FILE_BYTES) {
    throw new Unreadable(
      'too-large',
      `This file is larger than the ${MAX_FILE_BYTES / 2 ** 20} MB that I can read.`,
    );
  }
  if (typeof input === 'string') return readString(input);

  const kind = identify(input);
  if (kind === 'PNG') return readPng(input);
  if (kind) throw unsupported(`This is a ${kind}, which I can't read.`);
  return readString(legacyHookDecode(input));
}

function readString(text: string): Layout {
  if (text.trim() === '') throw new Unreadable('empty', 'This file is empty.');
  if (text.includes('\0')) throw unsupported("This file isn't in a format that I know.");
  return isJson(text) ? readJson(text) : readText(text);
}

function unsupported(problem: string): Unreadable {
  return new Unreadable(
    'unsupported-format',
    `${problem} Save the maze as UTF-8 text, as CSV or as a crisp black-and-white PNG.`,
  );
}
