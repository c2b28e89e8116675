import { TOP_LEVEL } from '../../levels.js';
import type { Puzzle } from '../../puzzle.js';
import { seededRandom } from '../../random.js';
import { MAX_KEYS } from '../keys.js';
import type { Attempt, Making } from './board.js';
import { tryKeys } from './keys.js';
import { MODE_LEVELS, type RuleMode } from './levels.js';
import { MinotaurScout } from './minotaur-scout.js';
import { Scout } from './scout.js';
import { tryWalls } from './walls.js';

export type { Making } from './board.js';
export { MODE_LEVELS, type ModeLevel, type RuleMode } from './levels.js';

/**
 * States to visit before settling for the longest puzzle so far. The hardest level needs a
 * tenth of this for a usual seed.
 */
const MOST_WORK = 500_000;

/**
 * The same mode, level and seed always give the same puzzle, so any change to how one is made breaks
 * a promise. Spaces around a seed do not count.
 */
export function* makingPuzzle(mode: RuleMode, level: number, seed: string): Making<Puzzle> {
  const wanted = MODE_LEVELS[mode][level];
  if (!wanted) {
    throw new RangeError(`level must be a whole number from 1 to ${TOP_LEVEL}, not ${level}.`);
  }
  const random = seededRandom(seed.trim().normalize());
  const { side } = wanted;
  const scout =
    mode === 'minotaur' ? new MinotaurScout(side) : new Scout((side * side) << MAX_KEYS);
  function* attempt(): Making<Attempt> {
    yield;
    if (mode === 'keys') return tryKeys(wanted, scout, random);
    return yield* tryWalls(mode, wanted, scout, random);
  }

  let best = yield* attempt();
  while (!best.isGood && scout.work < MOST_WORK) {
    const next = yield* attempt();
    if (next.isGood || next.par > best.par) best = next;
  }
  return best.puzzle;
}

export function makePuzzle(mode: RuleMode, level: number, seed: string): Puzzle {
  return atOnce(makingPuzzle(mode, level, seed));
}

export function atOnce<T>(making: Making<T>): T {
  for (;;) {
    const step = making.next();
    if (step.done) return step.value;
  }
}
