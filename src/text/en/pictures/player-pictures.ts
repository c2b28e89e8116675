// The pictures of people: a player's record, and a round as its spectators see it.

import type { Position } from '../../../maze/maze.js';
import { at, counted, duration, type Extent, figure, listed } from '../format.js';

const DATES = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** Days are given as in 2027-03-28. */
const date = (day: string): string => DATES.format(new Date(day));

const stats = {
  unnamed: 'Maze runner',
  /** From Monday, in one or two letters. */
  weekdays: ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'],
  results: {
    gold: 'Gold',
    silver: 'Silver',
    bronze: 'Bronze',
    solved: 'Solved',
    unsolved: 'Tried',
  },
  won: 'Won',
  streak: 'Day streak',
  bestStreak: 'Best streak',
  daysWon: 'Days won',
  weeksWon: 'Weeks won',
  reach: { here: 'Here', everywhere: 'Everywhere' },
  rating: 'Rating',
  provisional: 'Rating so far',
  journey: (solved: number, total: number): string => `Journey ${solved}/${total}`,
  /** Beside the numbers that head the shelf's columns. */
  levels: 'Level',
  /** The column for custom sizes, files and the journey. */
  noLevel: 'Other',

  summary: (name: string): string => `The maze record of ${name}.`,
  streaks: (current: number, best: number): string =>
    `The daily streak is ${counted(current, 'day')}, and the best was ${figure(best)}.`,
  wins: (days: number, weeks: number): string =>
    `${counted(days, 'day')} and ${counted(weeks, 'week')} won.`,
  curve: (before: number, now: number, puzzles: number): string =>
    `The rating went from ${before} to ${now} in ${counted(puzzles, 'puzzle')}.`,
  legs: (solved: number, total: number): string =>
    `${solved} of the journey’s ${total} puzzles solved.`,
  /** `label` is one of `results`. */
  highest: (mode: string, name: string, label: string, count: number): string =>
    `${mode}, ${name}: ${label} ×${count}.`,
  noDailies: (since: string): string => `No daily maze played since ${date(since)}.`,
  /** `label` is one of `results`, or `won`. */
  days: (label: string, days: readonly string[]): string => `${label}: ${listed(days.map(date))}.`,
};

const race = {
  title: 'Live',
  tally: (out: number, racers: number): string => `${figure(out)} of ${figure(racers)} out`,
  caught: 'caught',
  crowd: (racers: number): string => `×${racers}`,
  /** Each racer has their own Minotaur, and the picture shows this one's. */
  hunting: (name: string): string => `Live: he hunts ${name}`,

  summary: (racers: number, out: number, { rows, cols }: Extent): string =>
    `A live view of ${counted(racers, 'racer')} in a maze of ${counted(rows, 'row')} and ` +
    `${counted(cols, 'column')}, with ${figure(out)} out.`,
  isOut: (name: string, ms: number): string => `${name} got out in ${duration(ms)}.`,
  isAt: (name: string, place: Position): string => `${name} is at ${at(place)}.`,
  isCaught: (name: string, place: Position): string => `${name} is caught at ${at(place)}.`,
  more: (count: number): string => `The picture shows ${figure(count)} more.`,
};

export const playerPictures = {
  /** The second or a later player of one name. */
  namesake: (name: string, number: number): string => `${name} (${number})`,
  stats,
  race,
};
