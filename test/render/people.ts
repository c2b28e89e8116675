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
  reach: 'here',
  rating: null,
  journey: null,
  shelf: [],
  dailies: null,
};

export const place = (mode, level, gold, silver = 0, bronze = 0) => ({
  mode,
  level,
  gold,
  silver,
  bronze,
  finishes: gold + silver + bronze + 1,
});

export const REGULAR: StatsScene = {
  name: 'Ada Lovelace',
  reach: 'everywhere',
  rating: {
    value: 1710,
    rated: 40,
    settlesIn: 0,
    curve: [1500, 1590, 1470, 1560, 1620, 1665, 1610, 1650, 1740, 1710],
  },
  journey: [
    ...Array(14).fill('solved'),
    'passed',
    'passed',
    ...Array(4).fill('solved'),
    ...Array(11).fill('ahead'),
  ],
  shelf: [
    ...[
      place('classic', 1, 12),
      place('classic', 2, 148, 9),
      place('classic', 3, 0, 4),
      place('classic', 5, 0, 0, 2),
    ],
    ...[
      place('ice', 1, 3),
      place('ice', 4, 0),
      place('keys', 3, 1),
      place('minotaur', 2, 27),
      place('twins', null, 6),
    ],
  ],
  dailies: {
    calendar: calendar('gsGbv..sGgxbS.ggGsbvgGGsgbsGgsGg'),
    streak: { current: 18, best: 41 },
    daysWon: 23,
    weeksWon: 3,
  },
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
