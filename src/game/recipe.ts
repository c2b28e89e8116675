// From what a player asks for to the puzzle that a game is played on.

import { difficulty, survey } from '../maze/difficulty.js';
import { generateMaze, type MazeOptions } from '../maze/generate.js';
import { DEFAULT_ALGORITHM } from '../maze/generators/index.js';
import { DEFAULT_LEVEL } from '../maze/levels.js';
import { type Maze, SOLID } from '../maze/maze.js';
import { CLASSIC, type Puzzle } from '../maze/puzzle.js';

/** What a player asked for. A seed is here only if the player chose it. */
export interface Recipe
  extends Partial<Pick<MazeOptions, 'level' | 'rows' | 'cols' | 'algorithm' | 'loops' | 'seed'>> {
  readonly fog?: boolean;
}

export interface RatedPuzzle extends Puzzle {
  readonly recipe: Recipe;
  /** Null for a maze from a file. */
  readonly seed: string | null;
  /** Null for a custom size or a file. */
  readonly level: number | null;
  /** Whether results count towards leaderboards. */
  readonly ranked: boolean;
  /** The fewest moves to the exit. */
  readonly par: number;
  readonly difficulty: number;
}

export const MAX_PLAY_SIDE = 100;

/** A tile grid spends a tile on each wall, so the same maze is about twice as wide. */
export const MAX_PLAY_TILES = 2 * MAX_PLAY_SIDE + 1;

export function fitsBoard({ rows, cols, passages }: Maze): boolean {
  return Math.max(rows, cols) <= (passages.includes(SOLID) ? MAX_PLAY_TILES : MAX_PLAY_SIDE);
}

export function generatePuzzle(recipe: Recipe, secretSeed: string): RatedPuzzle {
  const { rows, cols, algorithm = DEFAULT_ALGORITHM, loops = 0, seed = secretSeed } = recipe;
  const maze = generateMaze({ level: recipe.level, rows, cols, algorithm, loops, seed });
  const level = rows === undefined && cols === undefined ? (recipe.level ?? DEFAULT_LEVEL) : null;
  const isStandard = level !== null && algorithm === DEFAULT_ALGORITHM && loops === 0;
  const ranked = isStandard && recipe.seed === undefined;
  return { ...filePuzzle({ maze, pieces: CLASSIC }, recipe), seed, level, ranked };
}

/** The puzzle must have a way out. */
export function filePuzzle({ maze, pieces }: Puzzle, recipe: Recipe): RatedPuzzle {
  const found = survey(maze);
  if (!found) throw new Error('A maze with no route cannot be played.');
  const par = found.route.length - 1;
  const stars = difficulty(found.forks);
  return { maze, pieces, recipe, seed: null, level: null, ranked: false, par, difficulty: stars };
}
