import { addDays, type Calendar, dayAt, dayEnd, weekday } from './calendar.js';
import { nextHour } from './deadlines.js';
import { type Daily, type DailyRules, gameBase, type Venue } from './game.js';
import { generatePuzzle } from './recipe.js';
import { DAY } from './time.js';

export interface Settings extends Calendar {
  /** Whether the week goes through the modes. */
  readonly daily: 'mixed' | 'classic';
  /** Where the morning post goes, if anywhere. */
  readonly channelId: string | null;
  /** Why the last morning post failed. There are no more until a channel is chosen again. */
  readonly problem: 'permission' | 'deleted' | null;
}

/** Monday to Sunday. */
const LEVEL_BY_WEEKDAY = [2, 2, 3, 3, 4, 4, 5];

/** A day cut shorter than this, by an outage or a new time zone, can be missed without penalty. */
const FULL_DAY_HOURS = 12;

export function dailySeries(scopeId: string): string {
  return `d${scopeId}`;
}

export function morningChannel(settings: Settings): string | null {
  return settings.problem === null ? settings.channelId : null;
}

/** Days only go forwards, so no change of time zone brings one back for a second attempt. */
export function nextDaily(
  last: Daily | null,
  venue: Venue,
  calendar: Calendar,
  secretSeed: string,
  now: number,
): Daily {
  const today = dayAt(calendar, now);
  const day = last && last.rules.day >= today ? addDays(last.rules.day, 1) : today;
  const puzzle = generatePuzzle({ level: LEVEL_BY_WEEKDAY[weekday(day) - 1] }, secretSeed);
  const number = (last?.number ?? 0) + 1;
  const origin = { ...venue, series: dailySeries(venue.scopeId), number, hostId: null, at: now };
  const endsAt = dayEnd(calendar, day);
  return {
    ...gameBase(origin, puzzle),
    kind: 'daily',
    rules: { day, hoursServed: 0 },
    endsAt,
    dueAt: nextHour({ endsAt }, now),
  };
}

/** New settings may lengthen the day in progress. They shorten only one with over a day to run. */
export function reschedule(game: Daily, calendar: Calendar, now: number): Daily {
  const promised = Math.min(game.endsAt ?? now, now + DAY);
  return { ...game, endsAt: Math.max(promised, dayEnd(calendar, game.rules.day)) };
}

/** While a streak is alive each day needs its maze, or missing that day would go unnoticed. */
export function needsSuccessor(closed: Daily, settings: Settings): boolean {
  return closed.finishers > 0 || isShort(closed.rules) || morningChannel(settings) !== null;
}

function isShort(rules: DailyRules): boolean {
  return rules.hoursServed < FULL_DAY_HOURS;
}

export interface DayRecord {
  readonly rules: DailyRules;
  readonly isOpen: boolean;
  readonly solved: boolean;
}

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** Takes a scope's dailies, oldest first. A day on which the bot was down has none. */
export function streakOf(days: readonly DayRecord[]): Streak {
  let current = 0;
  let best = 0;
  for (const { rules, isOpen, solved } of days) {
    if (solved) best = Math.max(best, ++current);
    else if (!isOpen && !isShort(rules)) current = 0;
  }
  return { current, best };
}
