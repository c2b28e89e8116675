// The puzzle for a new game.

import type { Game } from '../game/game.js';
import {
  filePuzzle,
  followRecipe,
  type RatedPuzzle,
  type Rating,
  type Recipe,
} from '../game/recipe.js';
import type { Puzzle } from '../maze/puzzle.js';
import { TurnShare } from '../ops/turns.js';
import type { Play } from './play.js';

export interface MazeRequest {
  readonly recipe: Recipe;
  /** From an attached file. */
  readonly file?: Puzzle & Rating;
}

const MAKING = new TurnShare(1);

/** Presses are served while it is made, except that inside a transaction they wait for the commit. */
export async function puzzleFor(play: Play, { recipe, file }: MazeRequest): Promise<RatedPuzzle> {
  if (file) return filePuzzle(file, recipe);
  const making = followRecipe(recipe, play.newSeed());
  for (;;) {
    const step = making.next();
    if (step.done) return step.value;
    await MAKING.pause();
  }
}

/** A new maze to the same recipe, or for a file, the same maze again. */
export function similarPuzzle(play: Play, game: Game): Promise<RatedPuzzle> {
  return puzzleFor(play, { recipe: game.recipe, file: game.seed === null ? game : undefined });
}
