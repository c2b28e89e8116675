// Another try at a private puzzle that the player has solved, but not in par, or a try at a daily
// that they missed.

import { type Game, type GameFacts, gameBase, type Origin, unrankedPuzzleOf } from '../game.js';
import type { Run } from '../runs/run.js';
import { traitsOf } from './traits.js';

/** A game of `/puzzle` has none, since practice would lead its player away from the next one. */
export function canPractise(game: Game, { state, steps }: Run): boolean {
  const { reach, followsPlayer } = traitsOf(game);
  return reach === 'host' && !followsPlayer && state === 'finished' && steps > game.par;
}

/** The id from which a game takes its name. Practice keeps that of the game that it repeats. */
export function namedAfter(game: GameFacts): string {
  if (game.kind === 'practice') return game.rules.namedAfter;
  // On the live page one private game follows another in a series, and each has its own name.
  return traitsOf(game).reach === 'host' && game.number > 1 ? game.id : game.series;
}

/** The number of the past daily that a game repeats, if it repeats one. */
export function dayPractised(game: GameFacts): number | undefined {
  return game.kind === 'practice' ? game.rules.day : undefined;
}

export function practiceOf(
  earlier: Game,
  origin: Origin,
  day = dayPractised(earlier),
): Game<'practice'> {
  const rules = { namedAfter: namedAfter(earlier), day };
  return { kind: 'practice', rules, ...gameBase(origin, unrankedPuzzleOf(earlier)) };
}
