// The titles of a week or a month: their announcement, its picture, and the hall of fame.

import { counted, figure, listed, ordinal } from '../format.js';

const DATES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const MONTHS = new Intl.DateTimeFormat('en-GB', {
  month: 'long',
  year: 'numeric',
  timeZone: 'UTC',
});

export const seasons = {
  /** Days are given as in 2027-03-28. */
  week: (first: string, last: string): string => DATES.formatRange(new Date(first), new Date(last)),
  month: (first: string): string => MONTHS.format(new Date(first)),
  headings: { week: 'Champion of the week', month: 'Champion of the month' },
  people: (names: readonly string[], others: number): string =>
    listed(others > 0 ? [...names, counted(others, 'other')] : names),
  holds: {
    champion: (who: string, points: number, isShared: boolean): string =>
      `${who} ${isShared ? 'share' : 'takes'} the title, with ${counted(points, 'point')}.`,
    risingStar: (who: string, points: number, isShared: boolean): string =>
      `${who} ${isShared ? 'are the rising stars' : 'is the rising star'}, with ${counted(points, 'point')}.`,
  },
  decidedBy: {
    firstTries: 'Level on points, and ahead on first tries.',
    finishes: 'Level on points, and ahead on days solved.',
    time: 'Level on points, and ahead on time.',
  },
  whoRises:
    'The rising star is the best of the rest who weren’t in the top three in any of the four weeks before.',
  vacant: 'Nobody holds this title.',
  noResults: 'There are no results from that time.',
  bestDays: (days: number): string => `Each player’s best ${figure(days)} days count.`,
  ties: {
    firstTries: 'Equal points are split by first tries (✨), then by time.',
    finishes: 'Equal points are split by days solved, then by total time.',
  },
  hall: {
    title: 'Hall of fame',
    counts: 'The daily maze’s champions and rising stars.',
    empty: 'No champions yet. Play `/daily`: the first is crowned when the week ends.',
  },
  picture: {
    risingStar: 'Rising star',
    summary: (name: string): string => `The podium for ${name}.`,
    place: (rank: number, who: string, points: number): string =>
      `${ordinal(rank)}: ${who}, with ${counted(points, 'point')}.`,
  },
};
