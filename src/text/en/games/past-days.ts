// A daily whose day has ended: finishing it late, and playing it afterwards.

import { figure, ordinal } from '../format.js';

export const pastDays = {
  finishBy: (time: string) => `The day has ended. Get out by ${time} to keep your streak.`,
  unfinished: (game: string, time: string) =>
    `⏳ You can still finish ${game} until ${time}, and keep your streak.`,
  finishedLate: 'The day had ended, so this counts for your streak, but for no place or points.',
  /** Beside a result. */
  late: 'after the day’s end',
  solvedLate: 'This one was solved only after the day had ended.',
  lastSolvedLate: 'The last one was solved only after its day had ended.',

  play: 'Play this day',
  onTheDay: (place: number, among: number) =>
    among > 1
      ? `On the day, that would have been ${ordinal(place)} of ${figure(among)}.`
      : 'Nobody solved it on the day, so you would have won.',
};
