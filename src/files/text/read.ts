import type { FoundMaze } from '../found-maze.js';
import { MAX_GRID_SIDE, MAX_LINE_LENGTH } from '../limits.js';
import { type Sentence, tooManyTiles, Unreadable } from '../refusal.js';
import { type Alphabet, type Block, coverage, type FoundInText, findBlock } from './block.js';
import { readDrawing } from './drawing.js';
import { respell } from './legend.js';
import { expandTabs, hasText, type Line } from './lines.js';
import type { Literal } from './literals.js';
import { withStandIns } from './pieces.js';
import { SEPARATORS, splitFields } from './separators.js';
import { DRAWING_ALPHABET } from './strokes.js';
import { DIGIT_ALPHABET, readTileGrid, SYMBOL_ALPHABET } from './tile-grid.js';
import { readUnderscores, UNDERSCORE_ALPHABET } from './underscores.js';

/** One way of writing a maze as text. */
interface Notation {
  readonly prepare: (lines: readonly Line[]) => readonly Line[];
  readonly alphabet: Alphabet;
  readonly read: (block: Block) => FoundInText;
}

interface FoundAmidProse extends FoundInText {
  /** The numbers of the lines with text that is no part of the maze. */
  readonly skipped: readonly number[];
}

/** An earlier notation wins a tie. */
const NOTATIONS: readonly Notation[] = [
  ...[...SEPARATORS.map(fieldsBy), expandTabs].flatMap((prepare) =>
    [SYMBOL_ALPHABET, DIGIT_ALPHABET].map((alphabet) => ({
      prepare,
      alphabet,
      read: readTileGrid,
    })),
  ),
  { prepare: asDrawing, alphabet: DRAWING_ALPHABET, read: readDrawing },
  { prepare: asDrawing, alphabet: UNDERSCORE_ALPHABET, read: readUnderscores },
];

/** A sample this large tells the notations apart, so a large file is not tried whole in each. */
const SAMPLE_LINES = 200;
const SAMPLE_WIDTH = 200;

/** What a title and a legend may add to the tallest grid. */
const MOST_PROSE_LINES = 100;

const MOST_SKIPPED_LISTED = 5;

export function readLiteral({ lines, isAlone }: Literal): FoundMaze {
  const found = readLines(lines);
  const note: Sentence = ({ text }) => text.onlyTheList(lines[0].number);
  return isAlone ? found : { ...found, assumptions: [...found.assumptions, note] };
}

/** The usual symbols come first. Where they fail or leave lines out, the text's own are tried. */
export function readLines(lines: readonly Line[]): FoundMaze {
  const usual = orRefusal(() => readUsual(lines));
  if (!(usual instanceof Unreadable) && usual.skipped.length === 0) return usual;
  const own = orRefusal(() => readOwnSymbols(lines));
  const rowsOf = (reading: FoundAmidProse | Unreadable | null): number =>
    reading && !(reading instanceof Unreadable) ? reading.lines.length : 0;
  const isBetter = rowsOf(own) > rowsOf(usual) || strayAt(own) > strayAt(usual);
  const best = own && isBetter ? own : usual;
  if (best instanceof Unreadable) throw best;
  const listed = best.skipped.slice(0, MOST_SKIPPED_LISTED);
  const note: Sentence = ({ text }) => text.skipped(listed, best.skipped.length - listed.length);
  return { ...best, assumptions: [...best.assumptions, ...(listed.length > 0 ? [note] : [])] };
}

/** How far a reading got before a stray character. The one that got further blames the right one. */
function strayAt(reading: FoundAmidProse | Unreadable | null): number {
  const isStray = reading instanceof Unreadable && reading.reason === 'unexpected-character';
  const place = isStray ? reading.place : undefined;
  return place ? place.line * MAX_LINE_LENGTH + place.column : Number.NaN;
}

function orRefusal<T>(read: () => T): T | Unreadable {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable && error.reason !== 'too-large') return error;
    throw error;
  }
}

function readOwnSymbols(file: readonly Line[]): FoundAmidProse | null {
  const respelt = respell(file);
  if (!respelt) return null;
  const { lines, symbols, notes } = respelt;
  const read = readBlock(lines, SYMBOL_ALPHABET, (block) => readTileGrid(block, symbols));
  return { ...read, assumptions: [...read.assumptions, ...notes] };
}

/** Reads the lines in whichever notation explains the most of them. */
function readUsual(lines: readonly Line[]): FoundAmidProse {
  const sample = lines
    .filter(hasText)
    .slice(0, SAMPLE_LINES)
    .map((line) => ({ ...line, text: line.text.slice(0, SAMPLE_WIDTH) }));
  const scores = NOTATIONS.map(({ prepare, alphabet }) => coverage(prepare(sample), alphabet));
  const { prepare, alphabet, read } = NOTATIONS[scores.indexOf(Math.max(...scores))];
  const height = lines.filter(hasText).length;
  if (read === readTileGrid && height > MAX_GRID_SIDE + MOST_PROSE_LINES) throw tooManyTiles();
  return readBlock(prepare(lines), alphabet, read);
}

function readBlock(
  lines: readonly Line[],
  alphabet: Alphabet,
  read: Notation['read'],
): FoundAmidProse {
  const block = findBlock(lines, alphabet);
  const found = read(block);
  const first = (block.above ?? found.lines[0]).number;
  const last = (block.below ?? found.lines[found.lines.length - 1]).number;
  const outside = lines.filter(
    (line) => hasText(line) && (line.number < first || line.number > last),
  );
  return { ...found, skipped: outside.map(({ number }) => number) };
}

function asDrawing(lines: readonly Line[]): readonly Line[] {
  return withStandIns(expandTabs(lines));
}

function fieldsBy(separator: string): Notation['prepare'] {
  return (lines) => lines.map((line) => splitFields(line, separator));
}
