// What a board and the live page both say of a player's puzzle.

import { endMarkedBy, legIn, type RatingChange, stakesIn } from '../game/kinds/puzzler.js';
import { isSettled, SETTLED_AFTER, type Skill } from '../game/rating.js';
import type { GameView } from '../game/seeing/view.js';
import { modeOf } from '../maze/puzzle.js';
import type { Catalogue } from './catalogue.js';
import { dotted } from './joining.js';

/** Null in other games, and for a leg that a later release has retired. */
export function legSentence({ journey }: Catalogue, game: GameView): string | null {
  const ideas: Readonly<Record<string, string>> = journey.ideas;
  return ideas[legIn(game) ?? ''] ?? null;
}

export function journeyEnd({ journey }: Catalogue, game: GameView): string | null {
  const end = endMarkedBy(game);
  return end && journey[end];
}

/** What a win still takes, in a rated game. */
export function whatWins({ puzzles }: Catalogue, game: GameView, tried: number): string | null {
  const stakes = stakesIn(game);
  if (!stakes) return null;
  if (tried > stakes.mostTried) return puzzles.onlyADraw;
  return modeOf(game).isPlain ? puzzles.winInPar : puzzles.winWithin(stakes.mostTried, tried);
}

/** A question mark says that it has yet to settle. */
export function ratingInWords({ puzzles }: Catalogue, skill: Skill): string {
  return puzzles.rating(`${Math.round(skill.rating)}${isSettled(skill) ? '' : '?'}`);
}

/** The outcome and the new rating. The difference is of the rounded ratings, so that it adds up. */
export function changeInParts(text: Catalogue, { outcome, before, after }: RatingChange): string[] {
  const points = Math.round(after.rating) - Math.round(before.rating);
  const sign = points === 0 ? '±' : points > 0 ? '+' : '−';
  return [
    `**${text.puzzles.outcomes[outcome]}**`,
    `${ratingInWords(text, after)} (${sign}${Math.abs(points)})`,
  ];
}

export function changeInWords(text: Catalogue, change: RatingChange): string {
  return dotted(...changeInParts(text, change));
}

export function untilSettled({ puzzles }: Catalogue, { after }: RatingChange): string | null {
  return isSettled(after) ? null : puzzles.settlesIn(SETTLED_AFTER - after.rated);
}
