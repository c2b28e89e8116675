// Results that no person could manage. The bounds are loose, so that no honest player meets them.

import { LEVELS } from '../../maze/levels.js';
import { modeOf } from '../../maze/puzzle.js';
import type { Game } from '../game.js';
import type { Run } from './run.js';

/** The least time, in milliseconds, for each part of a run. Discord takes longer than the live page to show a maze. */
export const LEAST_MS = { toSeeLive: 500, toSeeInDiscord: 1000, aMove: 100 };

/** One press runs down a whole corridor, so there the moves are the forks that a maze of so many stars has. */
export function isTooFast(game: Game, { state, input, time }: Run): boolean {
  const moves = modeOf(game.pieces).hasCorridors ? LEVELS[game.difficulty].forks : game.par;
  const toSee = input === 'live' ? LEAST_MS.toSeeLive : LEAST_MS.toSeeInDiscord;
  return state === 'finished' && time < toSee + moves * LEAST_MS.aMove;
}
