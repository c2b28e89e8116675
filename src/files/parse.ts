import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Maze } from '../maze/maze.js';
import { chooseEnds, type Overrides } from './ends.js';
import { isJson, readJson } from './json.js';
import type { Layout, MazeFormat } from './layout.js';
import { MAX_FILE_BYTES } from './limits.js';
import { readPng } from './png/read.js';
import { Refusal, type RefusalReason } from './refusal.js';
import { identify } from './signatures.js';
import { readText } from './text/read.js';

export interface Parsed {
  readonly ok: true;
  readonly maze: Maze;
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
export function parseMaze(input: Uint8Array | string, options: Overrides = {}): ParseResult {
  try {
    const layout = readLayout(input);
    return { ok: true, format: layout.format, ...chooseEnds(layout, options) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ok: false, reason: error.reason, message: error.message, ...error.place };
  }
}

function readLayout(input: Uint8Array | string): Layout {
  if (input.length > MAX_FILE_BYTES) {
    throw new Refusal(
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
  if (text.trim() === '') throw new Refusal('empty', 'This file is empty.');
  if (text.includes('\0')) throw unsupported("This file isn't in a format that I know.");
  return isJson(text) ? readJson(text) : readText(text);
}

function unsupported(problem: string): Refusal {
  return new Refusal(
    'unsupported-format',
    `${problem} Save the maze as UTF-8 text, as CSV or as a crisp black-and-white PNG.`,
  );
}
