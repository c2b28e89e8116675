import type {
  CalendarDay,
  ReplayRacer,
  ReplayScene,
  StatsScene,
} from '../../src/game/seeing/scenes.js';
import { findPlan } from '../../src/maze/plan.js';
import { type Puzzle, rulesOf } from '../../src/maze/puzzle.js';
import type { State } from '../../src/maze/rule.js';

const RESULTS: Record<string, CalendarDay['result']> = {
  g: 'gold',
  s: 'silver',
  b: 'bronze',
  v: 'solved',
  x: 'unsolved',
  '.': 'none',
};

/** Five weeks from 1 March 2027. A letter a day up to today, in capitals for a day won. */
export function calendar(days: string): CalendarDay[] {
  return Array.from({ length: 35 }, (_, index) => {
    const letter = days.charAt(index);
    return {
      day: new Date(Date.UTC(2027, 2, 1 + index)).toISOString().slice(0, 10),
      result: RESULTS[letter.toLowerCase()] ?? 'toCome',
      isWon: letter !== letter.toLowerCase(),
    };
  });
}

export const NEWCOMER: StatsScene = {
  name: 'Sam',
  calendar: calendar('.'.repeat(31)),
  streak: { current: 0, best: 0 },
  daysWon: 0,
  weeksWon: 0,
  bests: [],
};

export const REGULAR: StatsScene = {
  name: 'Ada Lovelace',
  calendar: calendar('gsGbv..sGgxbS.ggGsbvgGGsgbsGgsGg'),
  streak: { current: 18, best: 41 },
  daysWon: 23,
  weeksWon: 3,
  bests: [
    { mode: 'classic', level: 5, time: 83_450 },
    { mode: 'ice', level: 4, time: 31_200 },
    { mode: 'keys', level: 3, time: 47_910 },
    { mode: 'minotaur', level: 2, time: 9870 },
  ],
};

export function racerAt(name: string, state: State, time: number | null = null): ReplayRacer {
  return { name, place: null, time, moves: [{ at: time ?? 1000, states: [state], jumps: false }] };
}

/** Each racer is a share of the way through the best plan, and out at 1. */
export function round(puzzle: Puzzle, shares: Record<string, number>): ReplayScene {
  const rules = rulesOf(puzzle);
  const states = [rules.start, ...(findPlan(rules).steps ?? []).map(({ state }) => state)];
  const racers = Object.entries(shares).map(([name, share], index) => {
    const state = states[Math.floor(share * (states.length - 1))];
    return share < 1
      ? racerAt(name, state)
      : { ...racerAt(name, state, 20_000 + 1370 * index), place: index + 1 };
  });
  return { ...puzzle, racers, others: 0 };
}
