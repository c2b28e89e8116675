// Finds the maze among the lines of a text, in whichever notation it is written.

import type { FoundMaze } from '../found-maze.js';
import { MAX_GRID_SIDE, MAX_LINE_LENGTH } from '../limits.js';
import { type Sentence, tooManyTiles, Unreadable } from '../refusal.js';
import {
  type Alphabet,
  ARROWS,
  type Block,
  coverage,
  type FoundInText,
  findBlock,
  WORD,
} from './block.js';
import { coordinatesAround, namedCoordinates, withEndsAt, withEndsLabelled } from './captions.js';
import { readDrawing } from './drawing.js';
import { applyLegend } from './legend.js';
import { expandTabs, hasText, type Line, unexpectedCharacter } from './lines.js';
import type { Literal } from './literals.js';
import { withStandIns } from './pieces.js';
import { routeBetweenEnds } from './sense.js';
import { SEPARATORS, splitFields } from './separators.js';
import { DRAWING_ALPHABET } from './strokes.js';
import { type Respelt, respell } from './symbols.js';
import { DIGIT_ALPHABET, readTileGrid, SYMBOL_ALPHABET } from './tile-grid.js';
import { readUnderscores, UNDERSCORE_ALPHABET } from './underscores.js';

/** One way of writing a maze as text. */
interface Notation {
  readonly prepare: (lines: readonly Line[]) => readonly Line[];
  readonly alphabet: Alphabet;
  readonly read: (block: Block) => FoundInText;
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

export function readLiteral({ lines, isAlone }: Literal, file: string): FoundMaze {
  const found = withSkippedSaid(readWithLegend(lines, file), lines);
  if (isAlone) return found;
  const note: Sentence = ({ text }) => text.onlyTheList(lines[0].number);
  const noted = { ...found, assumptions: [...found.assumptions, note] };
  return withEndsAt(noted, namedCoordinates(file));
}

/** Reads the maze, and then what the lines round it say of its ends. Any other line is named. */
export function readLines(lines: readonly Line[]): FoundInText {
  const coordinates = coordinatesAround(lines);
  const isCaption = ({ number }: Line): boolean =>
    coordinates.some(({ place }) => place.line === number);
  const rest = lines.map((line) => (isCaption(line) ? { ...line, text: '' } : line));
  const prose = rest.flatMap(({ text }) => (WORD.test(text) ? [text] : [])).join('\n');
  const maze = readWithLegend(rest, prose);
  const above = lines.filter(({ number }) => number < maze.lines[0].number).reverse();
  const below = lines.filter(({ number }) => number > maze.lines[maze.lines.length - 1].number);
  const labelled = withEndsLabelled(withEndsLabelled(maze, 'top', above), 'bottom', below);
  return withSkippedSaid(withEndsAt(labelled, coordinates), lines);
}

function readWithLegend(file: readonly Line[], prose: string): FoundInText {
  const { lines, notes } = applyLegend(file, prose);
  const found = readMaze(lines);
  return { ...found, assumptions: [...found.assumptions, ...notes] };
}

/** The numbers of the lines with text that lie beyond the maze and its marks. */
function skippedBy({ lines, marks }: FoundInText, file: readonly Line[]): number[] {
  const [first, last] = [lines[0].number, lines[lines.length - 1].number];
  const marked = new Set(marks.map(({ place }) => place.line));
  const isUsed = ({ number, text }: Line): boolean =>
    (number >= first && number <= last) ||
    marked.has(number) ||
    (ARROWS.test(text) && marked.has(number + (number < first ? -1 : 1)));
  return file.filter((line) => hasText(line) && !isUsed(line)).map(({ number }) => number);
}

function withSkippedSaid(found: FoundInText, file: readonly Line[]): FoundInText {
  const skipped = skippedBy(found, file);
  if (skipped.length === 0) return found;
  const listed = skipped.slice(0, MOST_SKIPPED_LISTED);
  const note: Sentence = ({ text }) => text.skipped(listed, skipped.length - listed.length);
  return { ...found, assumptions: [...found.assumptions, note] };
}

/**
 * The usual symbols come first. Where they fail or leave lines out, the text's own are tried, and
 * the reading that accounts for more rows stands, even if it is a refusal.
 */
function readMaze(lines: readonly Line[]): FoundInText {
  const usual = orRefusal(() => readUsual(lines));
  const isRead = !(usual instanceof Unreadable);
  if (isRead && skippedBy(usual, lines).length === 0) return usual;
  const respelt = respell(lines);
  const own = respelt && orRefusal(() => readOwnSymbols(respelt));
  const isBetter =
    own instanceof Unreadable
      ? isRead
        ? Number(respelt?.height) > usual.lines.length
        : strayAt(own) > strayAt(usual)
      : own && own.lines.length > (isRead ? usual.lines.length : 0);
  const best = own && isBetter ? own : usual;
  if (best instanceof Unreadable) throw best;
  return best;
}

/** How far a reading got before a stray character. The one that got further blames the right one. */
function strayAt(reading: FoundInText | Unreadable): number {
  const isStray = reading instanceof Unreadable && reading.reason === 'unexpected-character';
  const place = isStray ? reading.place : undefined;
  return place ? place.line * MAX_LINE_LENGTH + place.column : Number.NaN;
}

export function orRefusal<T>(read: () => T): T | Unreadable {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable && error.reason !== 'too-large') return error;
    throw error;
  }
}

function readOwnSymbols({ lines, doubt, symbols, notes }: Respelt): FoundInText {
  const read = (spelt: readonly Line[]): FoundInText =>
    readTileGrid(findBlock(spelt, SYMBOL_ALPHABET), symbols);
  const found = read(lines);
  if (doubt) {
    // An unknown symbol may pass for floor unless it gives a short cut, as water or a door would.
    const [through, round] = [found, read(doubt.lines)].map(routeBetweenEnds);
    if (round && round.length !== through?.length)
      throw unexpectedCharacter(doubt.line, doubt.x, 'grid');
  }
  return { ...found, assumptions: [...found.assumptions, ...notes] };
}

/** Reads the lines in whichever notation explains the most of them. */
function readUsual(lines: readonly Line[]): FoundInText {
  const sample = lines
    .filter(hasText)
    .slice(0, SAMPLE_LINES)
    .map((line) => ({ ...line, text: line.text.slice(0, SAMPLE_WIDTH) }));
  const scores = NOTATIONS.map(({ prepare, alphabet }) => coverage(prepare(sample), alphabet));
  const { prepare, alphabet, read } = NOTATIONS[scores.indexOf(Math.max(...scores))];
  const height = lines.filter(hasText).length;
  if (read === readTileGrid && height > MAX_GRID_SIDE + MOST_PROSE_LINES) throw tooManyTiles();
  return read(findBlock(prepare(lines), alphabet));
}

function asDrawing(lines: readonly Line[]): readonly Line[] {
  return withStandIns(expandTabs(lines));
}

function fieldsBy(separator: string): Notation['prepare'] {
  return (lines) => lines.map((line) => splitFields(line, separator));
}
