// From what a player asks for to the puzzle that a game is played on.

import { difficultyOf } from '../maze/difficulty.js';
import type { MazeOptions } from '../maze/generate.js';
import { DEFAULT_ALGORITHM } from '../maze/generators/index.js';
import { DEFAULT_LEVEL } from '../maze/levels.js';
import { type Maze, SOLID } from '../maze/maze.js';
import { fewestMoves } from '../maze/plan.js';
import { type Mode, modeOf, type Puzzle, rulesOf } from '../maze/puzzle.js';
import { makeRichest } from '../maze/richest.js';

/** What a player asked for. A seed is here only if the player chose it. */
export interface Recipe
  extends Partial<
    Pick<MazeOptions, 'level' | 'rows' | 'cols' | 'algorithm' | 'loops' | 'seed' | 'shape' | 'word'>
  > {
  readonly mode?: Mode;
  readonly fog?: boolean;
}

/** How hard a puzzle is, as a card tells it. */
export interface Grade {
  /** The fewest moves to the exit. */
  readonly par: number;
  readonly difficulty: number;
}

export interface GradedPuzzle extends Puzzle, Grade {
  readonly recipe: Recipe;
  /** Null for a maze from a file. */
  readonly seed: string | null;
  /** Null for a custom size or a file. */
  readonly level: number | null;
  /** Whether results count towards leaderboards. */
  readonly ranked: boolean;
}

export const MAX_PLAY_SIDE = 100;

/** A tile grid spends a tile on each wall, so the same maze is about twice as wide. */
export const MAX_PLAY_TILES = 2 * MAX_PLAY_SIDE + 1;

export function fitsBoard({ rows, cols, passages }: Maze): boolean {
  return Math.max(rows, cols) <= (passages.includes(SOLID) ? MAX_PLAY_TILES : MAX_PLAY_SIDE);
}

/** A mode's puzzle depends only on its level and seed, so these options do not apply to it. */
const CLASSIC_ONLY = ['rows', 'cols', 'algorithm', 'loops', 'shape', 'word', 'fog'] as const;
export type ClassicOption = (typeof CLASSIC_ONLY)[number];

/** The first option that makes no sense in the recipe's mode. */
export function conflictIn(recipe: Recipe): ClassicOption | undefined {
  return modeOf(recipe).isPlain ? undefined : CLASSIC_ONLY.find((option) => recipe[option]);
}

/** A word has its own outline and size, which fog would hide. */
const NOT_WITH_WORD = ['shape', 'rows', 'cols', 'fog'] as const;

export function conflictWithWord(recipe: Recipe): ClassicOption | undefined {
  return recipe.word === undefined ? undefined : NOT_WITH_WORD.find((option) => recipe[option]);
}

/** A seed that the player chose is followed as it is. The secret one only begins a choice. */
export function followRecipe(recipe: Recipe, secretSeed: string): GradedPuzzle {
  const { rows, cols, shape, word, loops = 0, seed, algorithm = DEFAULT_ALGORITHM } = recipe;
  const puzzle =
    seed === undefined
      ? makeRichest({ ...recipe, seed: secretSeed })
      : { ...modeOf(recipe).make({ ...recipe, seed }), seed };
  const level = rows === undefined && cols === undefined ? (recipe.level ?? DEFAULT_LEVEL) : null;
  const isStandard =
    level !== null && algorithm === DEFAULT_ALGORITHM && loops === 0 && !shape && !word;
  const ranked = isStandard && seed === undefined;
  const grade = gradeOf(puzzle);
  if (!grade) throw new Error('A maze with no way out cannot be played.');
  return { ...puzzle, ...grade, recipe, level, ranked };
}

/** Null if there is no way out. */
export function gradeOf(puzzle: Puzzle): Grade | null {
  const par = fewestMoves(rulesOf(puzzle));
  const difficulty = difficultyOf(puzzle)?.stars;
  return par !== null && difficulty ? { par, difficulty } : null;
}

export function filePuzzle(file: Puzzle & Grade, recipe: Recipe): GradedPuzzle {
  const { maze, pieces, par, difficulty } = file;
  return { maze, pieces, recipe, seed: null, level: null, ranked: false, par, difficulty };
}
