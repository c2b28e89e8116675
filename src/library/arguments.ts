// A caller in JavaScript has no compiler, so the library and the command line check what they are
// given before they make or solve anything.

import { fromPlainPuzzle, type PlainPuzzle } from '../files/plain.js';
import { type Findings, findingsOf } from '../maze/findings.js';
import type { MazeOptions } from '../maze/generate.js';
import type { Position } from '../maze/maze.js';
import { type Mode, modeOf, type Puzzle } from '../maze/puzzle.js';
import { makeRichest, type SeededPuzzle } from '../maze/richest.js';
import type { SolverChoice } from '../maze/solvers/steps.js';

export function checkedPuzzle(maze: PlainPuzzle, from?: Position): Puzzle {
  if (typeof maze !== 'object' || maze === null || !('passages' in maze)) {
    throw new TypeError(
      'maze must be what generate returns, or the maze field of what parse does.',
    );
  }
  return fromPlainPuzzle(maze, from);
}

export function checkedFile(name: string, file: Uint8Array | string): Uint8Array | string {
  if (typeof file === 'string' || file instanceof Uint8Array) return file;
  throw new TypeError(`${name} must be a file's content, as a string or a Uint8Array.`);
}

/** A misspelt option would otherwise be ignored, and give a different maze with no warning. */
export function checkOptions(options: object, names: string): void {
  const known = names.split(' ');
  if (typeof options !== 'object' || options === null) {
    throw new TypeError(`options must be an object with any of ${known.join(', ')}.`);
  }
  for (const name of Object.keys(options)) oneOf('each option', name, known);
}

export function oneOf<T extends string>(name: string, value: T, allowed: readonly T[]): T {
  if (allowed.includes(value)) return value;
  throw new RangeError(`${name} must be one of ${allowed.join(', ')}, not ${value}.`);
}

interface PuzzleOptions extends MazeOptions {
  readonly mode?: Mode;
}

const WHY_CLASSIC_ONLY: Record<Exclude<keyof MazeOptions, 'seed' | 'level'>, string> = {
  rows: 'the level sets its size',
  cols: 'the level sets its size',
  shape: 'its board is square',
  word: 'its board is square',
  mask: 'its board is square',
  algorithm: 'its walls are placed to suit its rule',
  loops: 'its walls are placed to suit its rule',
  entranceRow: 'its start is placed to suit its rule',
  exitRow: 'its exit is placed to suit its rule',
};

/**
 * Throws a `RangeError` that names any option that is out of range or does not suit the mode. A seed
 * that nobody chose is free to give way to one that makes a richer puzzle.
 */
export function generatePuzzle(
  { mode, ...options }: PuzzleOptions,
  { isSeedFree = false } = {},
): SeededPuzzle {
  const { isPlain, make } = modeOf({ mode });
  for (const [name, reason] of Object.entries(WHY_CLASSIC_ONLY)) {
    if (isPlain || options[name as keyof MazeOptions] === undefined) continue;
    throw new RangeError(`The ${mode} mode takes no ${name}, since ${reason}.`);
  }
  return isSeedFree ? makeRichest({ ...options, mode }) : { ...make(options), seed: options.seed };
}

/** Textbooks call backtracking depth-first search. */
export function unaliased<T extends string>(solver: T | 'dfs'): T | 'backtrack' {
  return solver === 'dfs' ? 'backtrack' : solver;
}

export function checkSolver(mode: Mode, solver: SolverChoice): void {
  if (modeOf({ mode }).isPlain || solver === 'bfs') return;
  throw new RangeError(
    `In the ${mode} mode the solver must be bfs, not ${solver}: the others ignore its rule.`,
  );
}

/** Throws a `RangeError` for a solver that does not suit the mode. */
export function solvePuzzle(puzzle: Puzzle, solver: SolverChoice): Findings {
  checkSolver(puzzle.pieces.mode, solver);
  return findingsOf(puzzle, solver);
}
