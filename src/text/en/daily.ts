import { counted } from './format.js';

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
  lastWinner: (who: string, result: string) => `🏆 ${who} won the last one, with ${result}.`,
  lastWinnerGone: 'The last one was solved, but its winner has since deleted their data.',
  lastUnsolved: 'Nobody solved the last one. Today’s is there for the taking!',
  players: (game: string, count: number) => `${game}: ${counted(count, 'player')}`,
  heatMap: (game: string) => `The map shows where players went wrong in ${game}.`,
  unsolved: 'Nobody solved this one.',
  winnerGone: 'This one was solved, but its winner has since deleted their data.',
  champion: (who: string, points: number) =>
    `👑 ${who} is last week’s champion, with ${counted(points, 'point')}!`,
};
