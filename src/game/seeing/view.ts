// A game as its players may know it. It holds no maze: that reaches them only in a scene.

import type { Mode } from '../../maze/puzzle.js';
import { type Game, type GameFacts, hasStarted, isFogged, isHiddenUntilPlayed } from '../game.js';
import type { Kind } from '../kinds/traits.js';
import type { Grade, Recipe } from '../recipe.js';

interface PuzzleFacts {
  readonly mode: Mode;
  readonly rows: number;
  readonly cols: number;
  readonly level: number | null;
  readonly ranked: boolean;
  readonly isFromFile: boolean;
  readonly options: Omit<Recipe, 'seed'>;
  /** These describe the route, so they wait for the maze to be in plain sight. */
  readonly grade: Grade | null;
  /** A seed makes the maze again, so one that the bot chose waits for the game to close. */
  readonly knownSeed: string | null;
  /** This keeps the compiler from taking a whole game for a view. */
  readonly maze?: never;
}

export type GameView<K extends Kind = Kind> = GameFacts<K> & PuzzleFacts;

export function isInPlainSight(game: Game): boolean {
  return hasStarted(game) && !isFogged(game);
}

/** The view that anyone may have. A player who `hasBoard` in the game may know a little more. */
export function viewOf<K extends Kind>(game: Game<K>, hasBoard?: boolean): GameView<K>;
export function viewOf(game: Game, hasBoard = false): GameView {
  const { maze, pieces, recipe, seed, par, difficulty, ...facts } = game;
  const { seed: chosenSeed, ...options } = recipe;
  const isSeedKnown = game.phase === 'closed' || chosenSeed !== undefined;
  const isInSight = isInPlainSight(game) && (hasBoard || !isHiddenUntilPlayed(game));
  return {
    mode: pieces.mode,
    rows: maze.rows,
    cols: maze.cols,
    isFromFile: seed === null,
    options,
    grade: isInSight ? { par, difficulty } : null,
    knownSeed: isSeedKnown && isInSight ? seed : null,
    ...facts,
  };
}

/** A file's exit may be anywhere, and a shape's anywhere on its rim. */
export function isExitHiddenOnTheRight({ options, isFromFile }: GameView): boolean {
  return options.fog === true && !isFromFile && options.shape === undefined;
}
