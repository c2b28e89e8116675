// What games and players are called.

import { namedAfter } from '../game/kinds/practice.js';
import type { GameView } from '../game/seeing/view.js';
import { seededRandom } from '../maze/random.js';
import type { Catalogue } from './catalogue.js';

export const INVISIBLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** The name comes from the game's id, never its seed, so it says nothing about the maze. */
export function titleOf({ games, puzzles }: Catalogue, game: GameView): string {
  const random = seededRandom(namedAfter(game));
  const pick = (words: readonly string[]): string => words[random(words.length)];
  const name = games.name(pick(games.adjectives), pick(games.places));
  switch (game.kind) {
    case 'solo':
    case 'open':
      return name;
    case 'practice':
      return games.practice(game.rules.day ? games.daily(game.rules.day) : name);
    case 'race':
      return game.rules.rounds > 1
        ? games.round(name, game.number, game.rules.rounds)
        : games.race(name);
    case 'challenge':
      return games.challenge(name);
    case 'coop':
      return games.coop(name);
    case 'daily':
      return games.daily(game.number);
    case 'journey':
      return puzzles.legTitle(game.rules.nth, game.rules.count);
    case 'rated':
      return puzzles.ratedTitle(game.rules.player.rated + 1);
  }
}

/** A display name without its control characters, or a stand-in if nothing of it would show. */
export function visibleName({ games }: Catalogue, name: string): string {
  const visible = name.replace(INVISIBLE, '').trim();
  return /[^\p{Default_Ignorable_Code_Point}\s\u2800]/u.test(visible) ? visible : games.nameless;
}
