// The picture of a server's last weeks.

import { counted, figure } from '../format.js';

export const activity = {
  title: 'This server',
  period: (weeks: number) => `Last ${weeks} weeks`,
  heading: (weeks: number) => `📊 Mazes here in the last ${weeks} weeks`,
  /** Those who came back played on more than one of the days shown. */
  totals: { players: 'Players', newcomers: 'New', cameBack: 'Came back' },
  daily: 'Players a day',
  key: { newcomers: 'New', returning: 'Returning' },
  invitation: 'Be the first: play /daily',
  finishing: 'Runs that reached the exit',
  percent: (percent: number) => `${percent}%`,
  outOf: (finishes: number, runs: number) => `${figure(finishes)} of ${figure(runs)}`,
  unplayed: 'Not played',
  notBoth: 'Choose either a `player` or `server:true`.',

  alt: {
    nobody: (weeks: number) => `Nobody has played here in the last ${weeks} weeks.`,
    summary: (weeks: number, players: number, newcomers: number, cameBack: number) =>
      `In the last ${weeks} weeks, ${counted(players, 'person', 'people')} played here: ` +
      `${figure(newcomers)} for the first time, and ${figure(cameBack)} on more than one day.`,
    peaks: (list: string) => `Players on each week’s busiest day, oldest first: ${list}.`,
    mode: (name: string, finishes: number, runs: number) =>
      `${name}: ${figure(finishes)} of ${counted(runs, 'run')} finished.`,
  },
};
