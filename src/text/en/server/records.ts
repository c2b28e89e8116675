// Leaderboards, a player's record, and their privacy.

import { SETTLED_AFTER } from '../../../game/rating.js';
import { counted, duration, ordinal } from '../format.js';

export const scores = {
  boards: {
    wins: {
      title: 'Most wins',
      counts: 'First places in ranked mazes, races and challenges that a rival also played.',
      score: (wins: number) => counted(wins, 'win'),
      empty: 'No wins yet. Beat a rival to the exit of a `/maze`, a `/race` or a `/challenge`.',
    },
    daily: {
      title: 'Daily maze',
      counts: 'Gold earns 3 points, silver 2 and bronze 1.',
      score: (points: number, days: number) =>
        `${counted(points, 'point')} from ${counted(days, 'day')}`,
      empty: 'No results yet. Play `/daily`: gold earns 3 points, silver 2 and bronze 1.',
    },
    fastest: {
      title: 'Fastest times',
      counts: 'Each player’s best time in a ranked maze.',
      score: (ms: number) => duration(ms),
      empty: 'No times at this level yet. Finish a `/maze`, or ask for another `level`.',
    },
    rating: {
      title: 'Puzzle rating',
      counts: `Those who have played here, once they have ${SETTLED_AFTER} rated puzzles behind them.`,
      score: (rating: number, puzzles: number) => `${rating} after ${counted(puzzles, 'puzzle')}`,
      empty: `Nobody here has a settled rating yet. It takes ${SETTLED_AFTER} rated puzzles in \`/puzzle\`.`,
    },
  },
  periods: {
    week: 'This week',
    last_week: 'Last week',
    month: 'This month',
    last_month: 'Last month',
    all: 'All time',
  },
  inputs: { buttons: 'Buttons', typing: 'Typing', live: 'Live' },
  allModes: 'All modes',
  allLevels: 'All levels',
  otherBoards: 'For another board, use `/leaderboard board:`.',
  page: (page: number, pages: number) => `Page ${page} of ${pages}`,
  ownPlace: (who: string, place: number, players: number) =>
    `${who} is ${ordinal(place)} of ${players}`,
  absent: (who: string) => `${who} isn’t on this board yet.`,

  statsTitle: (who: string) => `📊 ${who}’s mazes here`,
  neverPlayed: (who: string) => `${who} hasn’t played a maze here yet.`,
  ownStatsTitle: '📊 Your mazes, everywhere',
  nothingYet: 'You haven’t played yet. `/puzzle` begins with small puzzles that teach every mode.',
  whoSees:
    'Only you see this. **Share** shows the channel your rating and your results here, and nothing from anywhere else.',
  rated: (count: number) => counted(count, 'rated puzzle'),
  journey: (solved: number, total: number) => `🧭 Journey: ${solved} of ${total} solved`,
  games: (count: number) => counted(count, 'game'),
  finishes: (count: number) => `${count} finished`,
  wins: (count: number) => counted(count, 'win'),
  firstTries: (count: number) => `✨ ${count} at the first try`,
  efficiency: (percent: number) =>
    `Route efficiency: ${percent}% (par over the steps and moves that counted)`,
  streak: (days: number, best: number) => `Daily streak: ${counted(days, 'day')} (best ${best})`,
  daysWon: (count: number) => `${counted(count, 'day')} won`,
  weeksWon: (count: number) => `${counted(count, 'week')} won`,
  bestTimes: 'Best times',
  playedLive: (ms: number) => `${duration(ms)} live`,
  withButtons: (ms: number) => `${duration(ms)} with buttons`,
  byTyping: (ms: number) => `${duration(ms)} typing`,
};

export const privacy = {
  title: 'What I store about you',
  stored: (logDays: number) => [
    'Your Discord id and display name, and the server and channel of each maze that you play.',
    'Each run’s result: time, steps, moves tried, place, and whether you used buttons or typing. In co-op, your number of turns.',
    `Each run’s moves, until ${logDays} days after its game closes.`,
    'The titles that you hold: champion or rising star, and any role that I gave you for one.',
    'The mazes that you start or are challenged to, with any seed or word that you chose or maze that you attached.',
    'Whether you want your boards as text.',
  ],
  rights:
    'I read a message only when someone picks **Solve this maze** or **Play this maze** ' +
    'on it, and I keep nothing of it but a maze that is then played. ' +
    'You can export or delete your data, across every server. Mazes that you shared stay, without your id.',
  live:
    'Moves on the live page are stored like any others. The page sets no cookies, ' +
    'and I don’t keep your IP address. Deleting your data ends your links to it.',
  marker:
    'In a game that’s still open, a marker with only your id stays until the game closes, so that nobody gets a second attempt.',
  policy: (link: string) => `Read the full privacy policy: ${link}`,
  contact: (contact: string) =>
    `For questions, or to report a problem, contact this bot’s operator: ${contact}`,

  exported: 'Here’s everything that I store about you. It leaves out the mazes themselves.',
  exportDescription: 'Your mazebot data, as JSON',

  deleteQuestion:
    'Delete your runs, results, rating and streaks in **every server**? This can’t be undone, and it ends any run in progress.',
  whatStays: 'Other players’ results stay, and so do messages already posted.',
  deleted: 'Your data is deleted.',
  markersLeft: (games: number) =>
    'A marker of your attempt, with only your id, stays in ' +
    `${counted(games, 'open game')} until ${games === 1 ? 'it closes' : 'they close'}.`,
};
