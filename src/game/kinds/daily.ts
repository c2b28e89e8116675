import {
  type Daily,
  type DailyRules,
  type GameFacts,
  gameBase,
  isInGrace,
  type Venue,
} from '../game.js';
import type { GradedPuzzle, Recipe } from '../recipe.js';
import { type Calendar, dayAt, dayEnd, weekday } from '../time/calendar.js';
import { nextHour } from '../time/deadlines.js';
import { HOUR } from '../time/time.js';

export interface Settings extends Calendar {
  /** Whether the week goes through the modes. */
  readonly daily: 'mixed' | 'classic';
  /** Whether each day has a public card. */
  readonly hasDailyCard: boolean;
  /** For public messages: what a manager chose, and otherwise the server's own. */
  readonly language: string | null;
  readonly serverLocale: string | null;
  /** Where the morning post goes, if anywhere. */
  readonly channelId: string | null;
  /** Why the last morning post failed. There are no more until a channel is chosen again. */
  readonly problem: 'permission' | 'deleted' | null;
}

/** Monday to Sunday. */
const WEEKS: Readonly<Record<Settings['daily'], readonly Recipe[]>> = {
  mixed: [
    { mode: 'ice', level: 2 },
    { level: 3 },
    { mode: 'twins', level: 2 },
    { mode: 'minotaur', level: 2 },
    { level: 3, fog: true },
    { mode: 'crates', level: 3 },
    { mode: 'minotaur', level: 4 },
  ],
  classic: [2, 2, 3, 3, 4, 4, 5].map((level) => ({ level })),
};

/** New settings never end a day with less notice than this, or sooner after its maze came. */
const LEAST_NOTICE = HOUR;
const LEAST_DAY = 6 * HOUR;

/** A day cut shorter than this, by an outage, can be missed without penalty. */
const FULL_DAY_HOURS = 12;

export function dailySeries(scopeId: string): string {
  return `d${scopeId}`;
}

export function morningChannel(settings: Settings): string | null {
  return settings.problem === null ? settings.channelId : null;
}

export function dailyRecipe(settings: Settings, now: number): Recipe {
  return WEEKS[settings.daily][weekday(dayAt(settings, now)) - 1];
}

export function nextDaily(
  last: Daily | null,
  venue: Venue,
  settings: Settings,
  puzzle: GradedPuzzle,
  now: number,
): Daily {
  const day = dayAt(settings, now);
  const number = (last?.number ?? 0) + 1;
  const origin = { ...venue, series: dailySeries(venue.scopeId), number, hostId: null, at: now };
  const endsAt = dayEnd(settings, day);
  return {
    ...gameBase(origin, puzzle),
    kind: 'daily',
    rules: { day, hoursServed: 0 },
    endsAt,
    dueAt: nextHour({ endsAt }, now),
  };
}

/** The day in progress ends when the new hour next comes round, if that is fair to its players. */
export function reschedule(game: Daily, calendar: Calendar, now: number): Daily {
  const promised = game.endsAt ?? now;
  const earliest = Math.min(promised, Math.max(now + LEAST_NOTICE, game.createdAt + LEAST_DAY));
  const endsAt = dayEnd(calendar, dayAt(calendar, Math.max(earliest - 1, now)));
  const rules = endsAt < promised ? { ...game.rules, wasCutShort: true } : game.rules;
  return { ...game, rules, endsAt };
}

/** While a streak is alive each day needs its maze, or missing that day would go unnoticed. */
export function needsSuccessor(closed: Daily, settings: Settings): boolean {
  const mayBeSolved = closed.finishers > 0 || isInGrace(closed);
  return mayBeSolved || isShort(closed.rules) || morningChannel(settings) !== null;
}

function isShort(rules: DailyRules): boolean {
  return rules.hoursServed < FULL_DAY_HOURS || rules.wasCutShort === true;
}

export interface DayRecord {
  readonly rules: DailyRules;
  /** Whether it can still be solved. */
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

/** When the next day's maze is due. Null for any other kind of game. */
export function nextDayAt(game: GameFacts): number | null {
  return game.kind === 'daily' ? game.endsAt : null;
}

export function isPastDaily(game: GameFacts): boolean {
  return game.kind === 'daily' && game.phase === 'closed';
}
