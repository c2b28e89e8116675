import { counted } from './format.js';

export const races = {
  minutes: (count: number) => counted(count, 'minute'),
  inputs: { any: 'Buttons or typing', buttons: 'Buttons only', typing: 'Typing only' },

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
  leaveQuestion: 'Leave now? You forfeit this round, and can’t join again until the next.',
  left: (race: string) => `You’ve left ${race}. You can join again before a round starts.`,
};
