import { counted, duration } from './format.js';

export const daily = {
  invitation:
    'Everyone here gets the same maze, and one attempt. **Play** reveals it and starts your clock.',
  yourStreak: (days: number) => `🔥 Your streak: ${counted(days, 'day')}`,
  theirStreak: (days: number) => `🔥 Their streak: ${counted(days, 'day')}`,
  serverStreak: (days: number) => `🔥 Server streak: ${counted(days, 'day')}`,

  solved: (who: string, game: string) => `☀️ ${who} solved ${game}`,
  noMedal: 'No medal',
  squares: {
    forks: (right: number, all: number) => `${right} of ${counted(all, 'fork')} without a slip`,
    stretches: (right: number, all: number) =>
      `${right} of ${counted(all, 'stretch', 'stretches')} without a slip`,
  },

  ready: (game: string) => `${game} is ready`,
  lastWinner: (who: string, ms: number) => `🏆 ${who} won the last one, in ${duration(ms)}.`,
  lastWinnerGone: 'The last one was solved, but its winner has since deleted their data.',
  lastUnsolved: 'Nobody solved the last one. Today’s is there for the taking!',
  lastPlayers: (game: string, count: number) => `${game}: ${counted(count, 'player')}`,
  heatMap: 'The map shows where players went wrong in it.',
};
