import { DateTime } from 'luxon';

/** A scope's days begin at `resetHour` on the wall clocks of `timeZone`. */
export interface Calendar {
  readonly timeZone: string;
  readonly resetHour: number;
}

export const SPANS = ['week', 'month'] as const;
export type Span = (typeof SPANS)[number];

/** Each is a week or a month so many before the present one, or all time. */
export const PERIODS = {
  week: { span: 'week', ago: 0 },
  last_week: { span: 'week', ago: 1 },
  month: { span: 'month', ago: 0 },
  last_month: { span: 'month', ago: 1 },
  all: null,
} as const;
export type Period = keyof typeof PERIODS;

export const DEFAULT_CALENDAR: Calendar = { timeZone: 'UTC', resetHour: 0 };

// A day is a date such as 2027-03-28. It has no zone, and days compare as text.
function date(day: string): DateTime {
  return DateTime.fromISO(day, { zone: 'UTC' });
}

function dayOf(moment: DateTime): string {
  return moment.toFormat('yyyy-MM-dd', { locale: 'en' });
}

export function addDays(day: string, days: number): string {
  return dayOf(date(day).plus({ days }));
}

/** 1 for Monday to 7 for Sunday. */
export function weekday(day: string): number {
  return date(day).weekday;
}

export function mondayOf(day: string): string {
  return addDays(day, 1 - weekday(day));
}

/** An hour that daylight saving skips falls on the next one; one that it repeats, on the first. */
export function dayStart({ timeZone, resetHour }: Calendar, day: string): number {
  const wallTime = date(day).set({ hour: resetHour }).setZone(timeZone, { keepLocalTime: true });
  return Math.min(...wallTime.getPossibleOffsets().map((moment) => moment.toMillis()));
}

export function dayEnd(calendar: Calendar, day: string): number {
  return dayStart(calendar, addDays(day, 1));
}

export function dayAt(calendar: Calendar, now: number): string {
  const day = dayOf(DateTime.fromMillis(now, { zone: calendar.timeZone }));
  return now >= dayStart(calendar, day) ? day : addDays(day, -1);
}

/** Weeks begin on Monday. */
export function firstDayOf(span: Span, day: string): string {
  return dayOf(date(day).startOf(span));
}

export function addSpans(day: string, span: Span, count: number): string {
  return dayOf(date(day).plus({ [span]: count }));
}

/** `until` is the first moment after the period. */
export function periodBounds(
  calendar: Calendar,
  period: Period,
  now: number,
): { since: number; until: number } {
  if (!PERIODS[period]) return { since: 0, until: Number.MAX_SAFE_INTEGER };
  const { span, ago } = PERIODS[period];
  const present = firstDayOf(span, dayAt(calendar, now));
  const start = (count: number): number => dayStart(calendar, addSpans(present, span, count));
  return { since: start(-ago), until: start(1 - ago) };
}
