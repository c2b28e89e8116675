import { crc32 } from 'node:zlib';
import { visit } from 'jsonc-parser';
import { type Cell, directionTo, type Maze } from '../maze/maze.js';
import { CLASSIC, MODES, type Mode, modeOf, type Puzzle } from '../maze/puzzle.js';
import type { Move } from '../maze/rule.js';
import type { FoundMaze } from './found-maze.js';
import { MAX_JSON_BYTES } from './limits.js';
import {
  Flaw,
  fromPlain,
  fromPlainPieces,
  type PlainMaze,
  toPlain,
  toPlainPieces,
} from './plain.js';
import {
  checkGridSize,
  checkModeSize,
  type RefusalReason,
  type TextPosition,
  Unreadable,
} from './refusal.js';
import { placeAt } from './text/lines.js';
import { findLiteral } from './text/literals.js';
import { readLiteral } from './text/read.js';

const FORMAT = 'mazebot';

/** Modes have their own version, so an older release refuses them and does not drop pieces. */
const VERSIONS = { plain: 1, modes: 2 };

/** A cell's byte is its index here: a hexadecimal digit, or the last character when solid. */
const CELL_CHARACTERS = '0123456789abcdef#';

type MazeDocument = Omit<PlainMaze, 'passages'> & {
  readonly mode: Mode;
  readonly format: string;
  readonly version: number;
  /** A string for each row, with a character for each cell. */
  readonly passages: readonly string[];
};

/** The first letter of each direction, and a dot for a wait. */
export function movesAsLetters(moves: readonly Move[]): string {
  return moves.map((move) => (move === 'wait' ? '.' : move[0])).join('');
}

export function writePuzzleJson(puzzle: Puzzle, moves?: readonly Move[]): string {
  const { maze } = puzzle;
  const { rows, cols, start, goals } = toPlain(maze);
  const { mode, ...pieces } = toPlainPieces(puzzle);
  const passages = Array.from({ length: rows }, (_, row) => {
    const cells = maze.passages.subarray(row * cols, (row + 1) * cols);
    return Array.from(cells, (bits) => CELL_CHARACTERS[bits]).join('');
  });
  const document = {
    format: FORMAT,
    ...(modeOf({ mode }).isPlain ? { version: VERSIONS.plain } : { version: VERSIONS.modes, mode }),
    rows,
    cols,
    start,
    goals,
    ...pieces,
    passages,
    moves: moves && movesAsLetters(moves),
  };
  return `${JSON.stringify(document, null, 2)}\n`;
}

export function writeJson(maze: Maze, route?: readonly Cell[]): string {
  const moves = route?.slice(1).map((cell, index) => directionTo(maze, route[index], cell));
  return writePuzzleJson({ maze, pieces: CLASSIC }, moves);
}

/** Whether the first brace opens an object with a quoted key. A title may come before it. */
export function isJson(text: string): boolean {
  const brace = text.indexOf('{');
  return brace >= 0 && /^\{\s*"[a-z$_]{2}/i.test(text.slice(brace));
}

export function readJson(text: string): FoundMaze {
  const literal = text.includes(FORMAT) ? null : findLiteral(text);
  if (literal) return readLiteral(literal, text);
  const document = parseDocument(text);
  if (document?.format !== FORMAT) {
    throw new Unreadable('unsupported-format', (words) => words.foreignJson);
  }
  const plainPieces = document.version === VERSIONS.plain ? CLASSIC : document;
  if (!Object.values(VERSIONS).includes(document.version)) {
    throw new Unreadable('unsupported-format', (words) => words.jsonVersion);
  }
  if (!MODES.includes(plainPieces.mode)) {
    throw new Unreadable('unsupported-format', (words) => words.jsonMode(MODES));
  }
  if ([document.rows, document.cols].every(Number.isInteger)) {
    checkModeSize(document, plainPieces.mode);
  }
  const maze = refusing('damaged', () => fromPlain({ ...document, passages: readCells(document) }));
  const pieces = refusing('bad-piece', () => fromPlainPieces(maze, plainPieces));
  const { start, goals, ...grid } = maze;
  const isModeLost = pieces.mode !== document.mode && MODES.includes(document.mode);
  return {
    format: 'JSON',
    grid,
    marks: [],
    gaps: [],
    assumptions: isModeLost ? [(words) => words.modeInVersion1] : [],
    ends: { start, goals },
    pieces,
  };
}

function refusing<T>(reason: RefusalReason, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof Flaw)) throw error;
    throw new Unreadable(reason, (words) => words.flawedJson(error.say(words)));
  }
}

/** Parses the braces in the text, or else the whole text. The fields are not checked yet. */
function parseDocument(text: string): MazeDocument | null {
  if (text.length > MAX_JSON_BYTES) throw new Unreadable('too-large', (words) => words.largeJson);
  const brace = text.indexOf('{');
  for (const json of [text.slice(brace, text.lastIndexOf('}') + 1), text]) {
    try {
      return JSON.parse(json);
    } catch {}
  }
  const place = firstError(text, /^\s*\[/.test(text) ? 0 : brace);
  throw new Unreadable('damaged', ({ marks }) => marks.brokenJsonAt(place), place);
}

/** `JSON.parse` gives the place of only some errors, and in other words in each release of Node. */
function firstError(text: string, from: number): TextPosition {
  let reached = 0;
  const reach = (offset: number): void => {
    reached = offset;
  };
  const stop = (_: unknown, offset: number): never => {
    reach(offset);
    throw new SyntaxError();
  };
  try {
    const visitor = { onObjectBegin: reach, onArrayBegin: reach, onError: stop };
    visit(text.slice(from), visitor, { disallowComments: true });
  } catch {
    // The visit ends at the first error, or where the nesting grows too deep for the stack.
  }
  return placeAt(text, from + reached);
}

function readCells({ rows, cols, passages }: MazeDocument): Uint8Array {
  const isRow = (row: unknown): boolean => typeof row === 'string' && row.length === cols;
  if (!Array.isArray(passages) || passages.length !== rows || !rows) {
    throw new Flaw((words) => words.flaws.rows);
  }
  const odd = passages.findIndex((row) => !isRow(row));
  if (odd >= 0) throw new Flaw((words) => `passages[${odd}]: ${words.flaws.rows}`);
  checkGridSize(rows, cols);
  const characters = passages.join('');
  return new Uint8Array(characters.length).map((_, cell) => {
    const bits = CELL_CHARACTERS.indexOf(characters[cell]);
    if (bits >= 0) return bits;
    const field = `passages[${Math.floor(cell / cols)}][${cell % cols}]`;
    throw new Flaw((words) => `${field}: ${words.flaws.cell}`);
  });
}

// A reader of pictures sees tiles and not cells, and cannot tell ice from floor, so a worksheet
// carries its JSON. A checksum of the drawing shows whether the two still belong together.

const OPENING = '<metadata id="mazebot">';
const CLOSING = '</metadata>';
/** Optimisers strip metadata but keep this, so a mode's sheet is then refused and not read as a maze. */
const MARK = ' data-mazebot="puzzle"';

export function withPuzzleInside(drawing: string, puzzle: Puzzle): string {
  const svg = modeOf(puzzle.pieces).isPlain ? drawing : drawing.replace('>', `${MARK}>`);
  const end = svg.lastIndexOf('</svg>');
  const json = writePuzzleJson(puzzle);
  return `${svg.slice(0, end)}${OPENING}${checksum(svg)} ${json}${CLOSING}\n${svg.slice(end)}`;
}

/** Returns undefined for an SVG that carries no puzzle, or a plain maze that was redrawn since. */
export function readPuzzleInside(svg: string): FoundMaze | undefined {
  const from = svg.indexOf(OPENING);
  const to = svg.indexOf(CLOSING, from);
  const inside = from < 0 || to < 0 ? '' : svg.slice(from + OPENING.length, to);
  const drawing = (): string => svg.slice(0, from) + svg.slice(to + CLOSING.length);
  if (inside && Number.parseInt(inside, 10) === checksum(drawing())) {
    return { ...readJson(inside), format: 'SVG' };
  }
  if (!svg.includes(MARK) && !inside.includes('"mode"')) return undefined;
  throw new Unreadable('damaged', (words) => words.changedWorksheet);
}

/** The checksum covers only the tags, so a sheet may be reworded or saved with any line endings. */
function checksum(drawing: string): number {
  return crc32(drawing.replace(/>[^<]*|\s+/g, ''));
}
