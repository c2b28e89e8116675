// A run of puzzles that get harder, as for a book.

import { type Difficulty, difficultyOf } from './difficulty.js';
import { generateMaze } from './generate.js';
import { makePuzzle, type RuleMode } from './modes/make/index.js';
import { CLASSIC, type Puzzle } from './puzzle.js';
import type { Shape } from './shapes.js';

/** A mode, or a classic maze with or without a shape. */
export type PuzzleKind = { readonly mode: RuleMode } | { readonly shape?: Shape };

export interface CollectionOptions {
  readonly seed: string;
  readonly count: number;
  /** Each gets an equal share of the puzzles. */
  readonly levels: readonly number[];
  /** They take turns. */
  readonly kinds: readonly PuzzleKind[];
  /** Called with the share that is made, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

export interface RatedPuzzle extends Puzzle, Difficulty {}

/** Easiest first. Among puzzles of as many stars, a lower level comes first. */
export function makeCollection(options: CollectionOptions): RatedPuzzle[] {
  const { seed, count, levels, kinds, onProgress } = options;
  const puzzles = Array.from({ length: count }, (_, index) => {
    const level = levels[Math.floor(((index + 0.5) * levels.length) / count)];
    const puzzle = make(kinds[index % kinds.length], level, `${seed.trim()} ${index + 1}`);
    const difficulty = difficultyOf(puzzle);
    if (!difficulty) throw new Error(`Puzzle ${index + 1} of seed ${seed} has no way out.`);
    onProgress?.((index + 1) / count);
    return { ...puzzle, ...difficulty, level };
  });
  return puzzles.sort((a, b) => a.stars - b.stars || a.level - b.level || a.score - b.score);
}

function make(kind: PuzzleKind, level: number, seed: string): Puzzle {
  if ('mode' in kind) return makePuzzle(kind.mode, level, seed);
  return { maze: generateMaze({ seed, level, shape: kind.shape }), pieces: CLASSIC };
}
