import { counted, duration } from './format.js';

export const daily = {
  invitation:
    'Everyone here gets the same maze, and one attempt. **Play** reveals it and starts your clock.',
  yourStreak: (days: number) => `🔥 Your streak: ${counted(days, 'day')}`,
  theirStreak: (days: number) => `🔥 Their streak: ${counted(days, 'day')}`,
  serverStreak: (days: number) => `🔥 Server streak: ${counted(days, 'day')}`,

  solved: (who: string, game: string) => `☀️ ${who} solved ${game}`,
  noMedal: 'No medal',
  forksRight: (right: number, forks: number) =>
    `${right} of ${counted(forks, 'fork')} without a slip`,

  ready: (game: string) => `${game} is ready`,
  lastWinner: (who: string, ms: number) => `🏆 ${who} won the last one, in ${duration(ms)}.`,
  lastUnsolved: 'Nobody solved the last one. Today’s is there for the taking!',
  lastPlayers: (game: string, count: number) => `${game}: ${counted(count, 'player')}`,
  heatMap: 'The map shows where players went wrong in it.',
};
