// The puzzle for a new game. A mode's can take a second to make, so the worker makes it, and never
// while a transaction is open.

import { LRUCache } from 'lru-cache';
import type { Game } from '../game/game.js';
import type { Rung } from '../game/rating.js';
import {
  filePuzzle,
  followRecipe,
  type Grade,
  type GradedPuzzle,
  type Recipe,
} from '../game/recipe.js';
import { HOUR, SECOND } from '../game/time/time.js';
import { modeOf, type Puzzle } from '../maze/puzzle.js';
import { type Asker, THE_BOT } from '../ops/fair-queue.js';
import { Postponed } from '../store/errors.js';

export interface MazeRequest {
  readonly recipe: Recipe;
  /** From an attached file. */
  readonly file?: Puzzle & Grade;
}

/** Follows a recipe off the main thread, when it is the asker's turn. */
type Follow = (asker: Asker, recipe: Recipe, secretSeed: string) => Promise<GradedPuzzle>;

/** Each is about a kilobyte. */
export const MOST_KEPT = 10_000;

interface Maker {
  readonly follow: Follow;
  /** Who waits for the worker, and pays for it. */
  readonly asker: Asker;
  /** Each is kept for the one game that it is to follow, so no two series ever share a puzzle. */
  readonly kept: LRUCache<string, GradedPuzzle, () => Promise<GradedPuzzle>>;
  /** The rungs as they were last read. Stale ones serve while they are read again, so only the first caller waits. */
  readonly ladder: LRUCache<'rungs', Rung[], () => Promise<Rung[]>>;
}

/** The part of `Play` that makes puzzles. */
export interface Making {
  /** A seed that nobody can guess. */
  readonly newSeed: () => string;
  readonly maker: Maker;
}

export function newMaker(follow: Follow): Maker {
  const kept: Maker['kept'] = new LRUCache({
    max: MOST_KEPT,
    ttl: 3 * HOUR,
    fetchMethod: (_key, _stale, { context: make }) => make(),
  });
  const ladder: Maker['ladder'] = new LRUCache({
    max: 1,
    ttl: 30 * SECOND,
    allowStale: true,
    noDeleteOnFetchRejection: true,
    fetchMethod: (_key, _stale, { context: read }) => read(),
  });
  return { follow, asker: THE_BOT, kept, ladder };
}

/** A plain maze takes less time to make than to ask for. */
function isQuick({ recipe, file }: MazeRequest): boolean {
  return file !== undefined || modeOf(recipe).isPlain;
}

function makeAtOnce(play: Making, { recipe, file }: MazeRequest): GradedPuzzle {
  return file ? filePuzzle(file, recipe) : followRecipe(recipe, play.newSeed());
}

/** Not for use inside a transaction. */
export async function puzzleFor(play: Making, request: MazeRequest): Promise<GradedPuzzle> {
  const { follow, asker } = play.maker;
  return isQuick(request)
    ? makeAtOnce(play, request)
    : follow(asker, request.recipe, play.newSeed());
}

/** A new maze to the same recipe, or for a file, the same maze again. */
export function anotherLike(game: Game): MazeRequest {
  return { recipe: game.recipe, file: game.seed === null ? game : undefined };
}

/**
 * The puzzle of the game that follows `lastId`, for a caller who must not wait, as in a transaction.
 * It throws `Postponed` if that has not been prepared.
 */
export function puzzleAfter(play: Making, lastId: string, request: MazeRequest): GradedPuzzle {
  if (isQuick(request)) return makeAtOnce(play, request);
  const puzzle = play.maker.kept.get(keyOf(lastId, request));
  if (!puzzle) throw new Postponed(() => preparePuzzleAfter(play, lastId, request));
  return puzzle;
}

/** All who ask for the same one meanwhile wait for one making. */
export async function preparePuzzleAfter(
  play: Making,
  lastId: string,
  request: MazeRequest,
): Promise<void> {
  if (isQuick(request)) return;
  await play.maker.kept.fetch(keyOf(lastId, request), { context: () => puzzleFor(play, request) });
}

function keyOf(lastId: string, { recipe }: MazeRequest): string {
  return `${lastId} ${JSON.stringify(recipe)}`;
}
