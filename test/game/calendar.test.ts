import { expect, test } from 'vitest';
import { dayAt, dayEnd, dayStart, periodBounds } from '../../src/game/time/calendar.js';
import { HOUR } from '../../src/game/time/time.js';
import { timeZonesNamed } from '../../src/game/time/time-zones.js';

const iso = (moment) => new Date(moment).toISOString().replace(':00.000', '');

test.each([
  ['Europe/Berlin', 6, '2027-03-27', 23],
  ['Europe/Berlin', 6, '2027-10-30', 25],
  ['Europe/Berlin', 2, '2027-03-28', 23],
  ['America/Santiago', 0, '2027-09-05', 23],
  ['Australia/Lord_Howe', 6, '2027-10-02', 23.5],
  ['Asia/Kolkata', 23, '2027-03-28', 24],
])('in %s with a reset at %i, %s lasts %d hours', (timeZone, resetHour, day, hours) => {
  const calendar = { timeZone, resetHour };
  const [start, end] = [dayStart(calendar, day), dayEnd(calendar, day)];
  expect((end - start) / HOUR).toBe(hours);
  expect([start - 1, start, end - 1, end].map((at) => dayAt(calendar, at) === day)).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test('an hour that comes twice resets the day the first time', () => {
  const calendar = { timeZone: 'Europe/Berlin', resetHour: 2 };
  expect(iso(dayStart(calendar, '2027-10-31'))).toBe('2027-10-31T00:00Z');
});

test('weeks and months turn with the scope’s own day', () => {
  const calendar = { timeZone: 'America/New_York', resetHour: 6 };
  const mondayBeforeReset = Date.parse('2027-03-01T10:00Z');
  const bounds = (period) =>
    Object.values(periodBounds(calendar, period, mondayBeforeReset)).map(iso);
  expect(bounds('week')).toEqual(['2027-02-22T11:00Z', '2027-03-01T11:00Z']);
  expect(bounds('last_week')).toEqual(['2027-02-15T11:00Z', '2027-02-22T11:00Z']);
  expect(bounds('month')).toEqual(['2027-02-01T11:00Z', '2027-03-01T11:00Z']);
  expect(bounds('last_month')).toEqual(['2027-01-01T11:00Z', '2027-02-01T11:00Z']);
});

test.each([
  ['Europe/Berlin', 'Europe/Berlin'],
  [' new york ', 'America/New_York'],
  ['utc', 'UTC'],
  ['kolkata', 'Asia/Kolkata'],
  ['europe/kyiv', 'Europe/Kyiv'],
  ['EST', 'America/New_York'],
  ['cet', 'Europe/Berlin'],
  ['GMT', 'UTC'],
  ['UTC+2', 'UTC+2'],
  ['gmt +01:00', 'UTC+1'],
  ['UTC-3:30', 'UTC-3:30'],
  ['IST', 'Asia/Kolkata or Europe/Dublin or Asia/Jerusalem'],
  ['São Paulo', 'America/Sao_Paulo'],
  ['us/eastern', 'America/New_York'],
  ['asia/calcutta', 'Asia/Kolkata'],
  ['isle of man', 'Europe/Isle_of_Man'],
  ['UTC+15', null],
  ['Atlantis', null],
  ['+3', null],
  ['', null],
])('%j names the time zone %s', (text, zone) => {
  expect(timeZonesNamed(text).join(' or ') || null).toBe(zone);
});
