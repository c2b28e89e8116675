// Making the puzzles of next rounds and next days ahead, so that no deadline waits for the worker.

import { LRUCache } from 'lru-cache';
import { dailyRecipe, nextDayAt } from '../../game/kinds/daily.js';
import { hasRoundsToCome } from '../../game/kinds/race.js';
import { HOUR } from '../../game/time/time.js';
import { racesAndDaysDueBy } from '../../store/queries/games.js';
import { findGame } from '../../store/queries/locked-game.js';
import { settingsOf } from '../../store/queries/servers.js';
import type { Play } from '../play.js';
import { anotherLike, MOST_KEPT, preparePuzzleAfter } from '../puzzles.js';

/** Time enough for as many days as can be kept. */
const NOTICE = HOUR;
/** Few, so that a new race is not long behind a thousand days. */
const GAMES_A_TURN = 10;

/** The function returned takes one turn. It looks at each game once, races first. */
export function createPreparer(play: Play): (now: number) => Promise<void> {
  const seen = new LRUCache<string, true>({ max: MOST_KEPT });
  return async (now) => {
    const ids = await play.store.read((db) => racesAndDaysDueBy(db, now + NOTICE, MOST_KEPT / 2));
    for (const id of ids.filter((each) => !seen.get(each)).slice(0, GAMES_A_TURN)) {
      seen.set(id, true);
      await prepareSuccessor(play, id);
    }
  };
}

async function prepareSuccessor(play: Play, id: string): Promise<void> {
  const game = await play.store.read((db) => findGame(db, id));
  if (!game) return;
  const morning = nextDayAt(game);
  if (morning !== null) {
    const settings = await play.store.read((db) => settingsOf(db, game.scopeId));
    await preparePuzzleAfter(play, id, { recipe: dailyRecipe(settings, morning) });
  } else if (hasRoundsToCome(game)) {
    await preparePuzzleAfter(play, id, anotherLike(game));
  }
}
