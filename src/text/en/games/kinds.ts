// What is particular to races, dailies, challenges and co-op games.

import { counted } from '../format.js';

export const races = {
  minutes: (count: number) => counted(count, 'minute'),
  inputs: { any: 'Any way', buttons: 'Buttons only', typing: 'Typing only', live: 'Live only' },

  lobby: 'Press **Join** to race. The host presses **Start**.',
  countdown: (seconds: number, time: string) =>
    `⏱️ Get ready! The maze appears within ${counted(seconds, 'second')}, at ${time}.`,
  go: '**Go!** Press **Play**, or type a route with `/move`.',
  goWithButtons: '**Go!** Press **Play**.',
  limit: (time: string) => `Time is up at ${time}.`,
  timeUp: 'Time’s up.',
  allDone: 'Everyone’s done.',
  nextBelow: 'The next round is below.',
  nobodyStayed: 'Nobody stayed, so the match ends here.',
  allLeft: 'Everyone left, so the match ends here. Host another with `/race`.',
  calledOff: 'This race was called off. Host another with `/race`.',

  champion: (who: string, points: number) =>
    `👑 ${who} wins the match with ${counted(points, 'point')}!`,
  points: (count: number) => counted(count, 'point'),
  tie: 'Equal points are split by rounds won, then by total time.',
  finalTable: 'Final table',
  pointsSoFar: 'Points so far',

  joined: (race: string) =>
    `You’re in ${race}! When the maze appears, press **Play** here or on the card.`,
  openEarly: 'Open **Play live** now: the maze appears there for everyone at the same moment.',
  leaveQuestion: 'Leave now? You forfeit this round, and can’t join again until the next.',
  left: (race: string) => `You’ve left ${race}. You can join again before a round starts.`,
};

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
};

export const challenges = {
  named: (who: string) => `${who}, you’ve been challenged!`,
  rules:
    'The maze is hidden until you press **Play**, which starts your own clock. One attempt each.',
  over: 'This challenge is over. Set another with `/challenge`.',
  author: (who: string) => `✏️ Made by ${who}, who is out of the running.`,
  yours:
    'Your maze has a way out, and is set for the channel. You may walk it too, but for no place.',
  headToHead: (game: string) => `🎬 You against your best rival in ${game}`,
  duel: {
    over: (who: string, game: string) => `${who}, your duel in ${game} is over.`,
    won: (who: string) => `🏆 ${who} wins the duel!`,
    unsolved: 'Neither of you reached the exit.',
    unanswered: 'Time ran out without a result from your opponent.',
    didNotPlay: 'didn’t play',
    stillOpen: 'Anyone else can still play it from its card.',
  },
};

export const coop = {
  team: 'The team',
  anyone: 'One token for the whole channel. Anybody may press an arrow!',
  lastMove: (who: string) => `${who} moved last. Who’s next?`,
  turns: 'Two players take turns; with three or more, a move needs two of you to press it.',
  proposes: (who: string, arrow: string) => `${who} says ${arrow}`,
  whoAgrees: 'Who agrees? A second press makes the move.',
  noWayOut: '🚧 **No way out from here.** Someone press ↩️.',
  undo: '↩️ works when there’s no way out left.',
  caught: '🐂 **Caught!** Someone press ↩️.',
  out: {
    steps: (steps: number, par: number) =>
      `🎉 The team got out in ${counted(steps, 'step')}, against a par of ${par}!`,
    moves: (moves: number, par: number) =>
      `🎉 The team got out in ${counted(moves, 'move')}, against a par of ${par}!`,
  },
  gains: (count: number) => `${counted(count, 'move')} forward`,
};

export const watching = {
  title: (race: string) => `👀 Watching ${race}`,
  until: (time: string) =>
    `This keeps itself up to date until ${time}. After that, press **Watch** again.`,
  over: 'The round is over.',
};
