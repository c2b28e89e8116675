import type { Grid } from '../maze/maze.js';
import { type Mode, modeOf } from '../maze/puzzle.js';
import type { Catalogue } from '../text/catalogue.js';
import { MAX_GRID_SIDE } from './limits.js';

export type RefusalReason =
  | 'empty'
  | 'too-large'
  | 'unsupported-format'
  | 'damaged'
  | 'not-a-maze'
  | 'several-mazes'
  | 'unexpected-character'
  | 'misaligned'
  | 'ambiguous-marks'
  | 'misplaced-mark'
  | 'bad-position'
  | 'bad-piece'
  | 'wrong-mode'
  | 'no-grid'
  | 'unclear-picture';

/** Something to tell whoever sent the file, once their language is known. */
export type Sentence = (words: Catalogue['files']) => string;

/** A line and a column, counted from 1 as an editor does. */
export interface TextPosition {
  readonly line: number;
  readonly column: number;
}

/** Carries a refusal from deep in a reader up to `parseMaze`, which returns it as a value. */
export class Unreadable extends Error {
  constructor(
    readonly reason: RefusalReason,
    readonly say: Sentence,
    readonly place?: TextPosition,
  ) {
    super(reason);
  }
}

export function checkGridSize(rows: number, cols: number): void {
  if (rows <= MAX_GRID_SIDE && cols <= MAX_GRID_SIDE) return;
  throw new Unreadable('too-large', ({ text }) => text.tooLarge(rows, cols, MAX_GRID_SIDE));
}

export function checkModeSize({ rows, cols }: Pick<Grid, 'rows' | 'cols'>, mode: Mode): void {
  const most = modeOf({ mode }).maxSide;
  if (rows <= most && cols <= most) return;
  throw new Unreadable('too-large', (words) => words.tooLargeForMode(rows, cols, mode, most));
}

/** The refusal for a grid that is plainly too large before its exact size is known. */
export function tooManyTiles(): Unreadable {
  return new Unreadable('too-large', ({ text }) => text.tooManyTiles(MAX_GRID_SIDE));
}

export function notAMaze(): Unreadable {
  return new Unreadable('not-a-maze', ({ text }) => text.notAMaze);
}
