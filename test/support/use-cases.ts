// Playing through the use cases alone, with no Discord in between.

import type { Game } from '../../src/game/game.js';
import { followRecipe } from '../../src/game/recipe.js';
import type { Stride } from '../../src/game/runs/route.js';
import { MINUTE } from '../../src/game/time/time.js';
import { findPlan } from '../../src/maze/plan.js';
import { type Puzzle, rulesOf } from '../../src/maze/puzzle.js';
import type { State } from '../../src/maze/rule.js';
import { sweep, sweepSeasons } from '../../src/play/background/scheduler.js';
import type { Card } from '../../src/play/cards.js';
import type { Actor, Play } from '../../src/play/play.js';
import { newMaker } from '../../src/play/puzzles.js';
import { startOpenMaze } from '../../src/play/start.js';
import { findGame } from '../../src/store/queries/locked-game.js';
import type { Store } from '../../src/store/store.js';

/** A Monday morning. */
export const START = Date.parse('2027-03-01T09:00:00Z');

let interactions = 0;

export function makerWithNoWorker() {
  return newMaker(async (_asker, recipe, seed) => followRecipe(recipe, seed));
}

export function playOn(store: Store): Play {
  let seeds = 0;
  return { store, newSeed: () => `seed ${++seeds}`, maker: makerWithNoWorker() };
}

/** Each call is a new interaction. */
export function actor(name: string, at = START, more: Partial<Actor> = {}): Actor {
  const { interactionId = String(++interactions) } = more;
  const access = {
    token: `token ${interactionId}`,
    tokenExpiresAt: at + 14 * MINUTE,
    inChannel: true,
  };
  const where = {
    scopeId: '1',
    channelId: '2',
    isAlone: false,
    locale: 'en-US',
    serverLocale: 'en-US',
  };
  return { interactionId, at, playerId: name, name, access, ...where, ...more };
}

export async function openMaze(play: Play, host = actor('Alice')): Promise<Game> {
  const card = await startOpenMaze(play, host, { recipe: { level: 1 } });
  return storedGame(play, (card as Card).game);
}

/** The whole game behind a view, secrets and all. */
export function storedGame({ store }: Play, { id }: { id: string }): Promise<Game> {
  return store.read((db) => findGame(db, id));
}

export function routeOut(puzzle: Puzzle, from?: State): Stride[] {
  return (findPlan(rulesOf(puzzle), from).steps ?? []).map(({ move }) => ({ move, count: 1 }));
}

function rethrow(error: unknown): never {
  throw error;
}

/** Throws where the sweeper would set a game aside. */
export function sweepStrictly(play: Play, now: number): Promise<void> {
  return sweep(play, now, rethrow);
}

/** Closes what is due, and awards the titles that follow. It needs a database on disk. */
export async function awardStrictly(play: Play, now: number): Promise<void> {
  await sweepStrictly(play, now);
  await sweepSeasons(play, now, rethrow);
}

/** When a game, a season or an unsent message next needs attention, or Infinity. */
export function nextDeadline(
  store: Store,
  tables: ('games' | 'seasons' | 'deliveries')[] = ['games', 'seasons', 'deliveries'],
): Promise<number> {
  return store.read(async (db) => {
    let soonest = Infinity;
    for (const table of tables) {
      const query = db.selectFrom(table).select(({ fn }) => fn.min('dueAt').as('at'));
      soonest = Math.min(soonest, (await query.executeTakeFirst()).at ?? Infinity);
    }
    return soonest;
  });
}
