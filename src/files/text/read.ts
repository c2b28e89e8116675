import type { Layout } from '../layout.js';
import { MAX_GRID_SIDE } from '../limits.js';
import { tooManyTiles } from '../refusal.js';
import { type Alphabet, type Block, coverage, findBlock } from './block.js';
import { readDrawing } from './drawing.js';
import { expandTabs, hasText, type Line, splitLines } from './lines.js';
import { isMovingAi, readMovingAi } from './moving-ai.js';
import { SEPARATORS, splitFields } from './separators.js';
import { DRAWING_ALPHABET } from './strokes.js';
import { DIGIT_ALPHABET, readTileGrid, SYMBOL_ALPHABET } from './tile-grid.js';

/** One way of making sense of a text. */
interface Reading {
  readonly prepare: (lines: readonly Line[]) => readonly Line[];
  readonly alphabet: Alphabet;
  readonly read: (block: Block) => Layout;
}

/** Earlier ones win a tie. */
const READINGS: readonly Reading[] = [
  ...[...SEPARATORS.map(fieldsBy), expandTabs].flatMap((prepare) =>
    [SYMBOL_ALPHABET, DIGIT_ALPHABET].map((alphabet) => ({
      prepare,
      alphabet,
      read: readTileGrid,
    })),
  ),
  { prepare: expandTabs, alphabet: DRAWING_ALPHABET, read: readDrawing },
];

/** Plenty to tell the readings apart, without trying each on the whole of a large file. */
const SAMPLE_LINES = 200;
const SAMPLE_WIDTH = 200;

/** What a title and a legend may add to the tallest grid. */
const MOST_PROSE_LINES = 100;

/** Reads the text in whichever way explains the most of it. */
export function readText(text: string): Layout {
  const lines = splitLines(text);
  if (isMovingAi(lines)) return readMovingAi(lines);

  const sample = lines
    .filter(hasText)
    .slice(0, SAMPLE_LINES)
    .map((line) => ({ ...line, text: line.text.slice(0, SAMPLE_WIDTH) }));
  const scores = READINGS.map(({ prepare, alphabet }) => coverage(prepare(sample), alphabet));
  const { prepare, alphabet, read } = READINGS[scores.indexOf(Math.max(...scores))];
  const height = lines.filter(hasText).length;
  if (read === readTileGrid && height > MAX_GRID_SIDE + MOST_PROSE_LINES) throw tooManyTiles();
  return read(findBlock(prepare(lines), alphabet));
}

function fieldsBy(separator: string): Reading['prepare'] {
  return (lines) => lines.map((line) => splitFields(line, separator));
}
