import { type Cell, directionTo, type Maze, SOLID } from '../maze/maze.js';
import type { Layout } from './layout.js';
import { MAX_JSON_BYTES } from './limits.js';
import { fromPlain, type PlainMaze, toPlain } from './plain.js';
import { checkGridSize, Refusal } from './refusal.js';

const FORMAT = 'mazebot';
const VERSION = 1;

/** A cell's byte is its index here: a hexadecimal digit, or the last character when solid. */
const CELL_CHARACTERS = '0123456789abcdef#';

interface MazeDocument extends Omit<PlainMaze, 'passages'> {
  readonly format: string;
  readonly version: number;
  /** A string for each row, with a character for each cell. */
  readonly passages: readonly string[];
  /** A route from the start, as the first letter of each step's direction. It is never read. */
  readonly moves?: string;
}

export function writeJson(maze: Maze, route?: readonly Cell[]): string {
  const { rows, cols, start, goals } = toPlain(maze);
  const passages = Array.from({ length: rows }, (_, row) => {
    const cells = maze.passages.subarray(row * cols, (row + 1) * cols);
    return Array.from(cells, (bits) => CELL_CHARACTERS[bits]).join('');
  });
  const document: MazeDocument = {
    format: FORMAT,
    version: VERSION,
    rows,
    cols,
    start,
    goals,
    passages,
    moves: route
      ?.slice(1)
      .map((cell, index) => directionTo(maze, route[index], cell)[0])
      .join(''),
  };
  return `${JSON.stringify(document, null, 2)}\n`;
}

/** Whether the first brace opens an object with a quoted key. A title may come before it. */
export function isJson(text: string): boolean {
  const brace = text.indexOf('{');
  return brace >= 0 && /^\{\s*"[a-z$_]{2}/i.test(text.slice(brace));
}

export function readJson(text: string): Layout {
  const document = parseDocument(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  if (document.format !== FORMAT) {
    throw new Refusal(
      'unsupported-format',
      `This JSON lacks the "format": "${FORMAT}" that I need. Try a drawing or a grid of tiles.`,
    );
  }
  if (document.version !== VERSION) {
    throw new Refusal(
      'unsupported-format',
      `I can only read version ${VERSION} of mazebot's JSON, and this file has another version.`,
    );
  }
  try {
    const { start, goals, ...grid } = fromPlain({ ...document, passages: readCells(document) });
    return { format: 'JSON', grid, marks: [], gaps: [], assumptions: [], ends: { start, goals } };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Refusal('damaged', `Something is wrong in this JSON maze: ${error.message}`);
  }
}

/** The fields are as yet unchecked. */
function parseDocument(json: string): MazeDocument {
  if (json.length > MAX_JSON_BYTES) {
    throw new Refusal('too-large', 'This JSON is larger than any maze that I can read.');
  }
  try {
    return JSON.parse(json);
  } catch {
    throw new Refusal('damaged', 'This JSON is broken or cut short. Save it again and retry.');
  }
}

function readCells({ rows, cols, passages }: MazeDocument): Uint8Array {
  const isRow = (row: unknown): boolean => typeof row === 'string' && row.length === cols;
  if (!Array.isArray(passages) || passages.length !== rows || !rows || !passages.every(isRow)) {
    throw new RangeError('passages must hold a string for each row, with a character a cell.');
  }
  checkGridSize(rows, cols);
  const characters = passages.join('');
  return new Uint8Array(characters.length).map((_, cell) => {
    const bits = CELL_CHARACTERS.indexOf(characters[cell]);
    if (bits < 0)
      throw new RangeError(`each cell must be 0 to 9, a to f or ${CELL_CHARACTERS[SOLID]}.`);
    return bits;
  });
}
