// A game's public card, with its standings.

import { counted, duration } from './format.js';

export const cards = {
  firstWins: 'First to the exit wins! Press **Play**, or type a route with `/move`.',
  stillOpen: 'You can still finish! Press **Play**, or type a route with `/move`.',
  closedIdle: 'Closed after a day without moves.',
  closedRevealed: 'Closed: the solution has been revealed.',
  winner: (who: string, ms: number) => `🏆 ${who} reached the exit first, in ${duration(ms)}!`,
  wonWith: (who: string, result: string) => `🏆 ${who} won, with ${result}!`,
  toBeat: (who: string, result: string) => `🎯 To beat: **${result}**, by ${who}`,
  nobodyYet: '🎯 Nobody has finished yet. Set the result to beat!',
  movesIn: (moves: number, ms: number) => `${counted(moves, 'move')} in ${duration(ms)}`,
  replay: (game: string) => `🎬 Replay of ${game}`,

  racers: (count: number) => `Racers (${count})`,
  standings: 'Standings',
  results: 'Results',
  tie: 'Equal times are split by thousandths of a second, then by fewer steps, then by Discord id.',
  fewestMovesWin: 'The fewest moves win, and time breaks a tie.',
  host: 'host',
  assisted: 'assisted',
  inputs: { buttons: 'buttons', typing: 'typing', both: 'mixed' },
  thinking: 'thinking',
  running: 'running',
  left: 'left',
  gaveUp: 'gave up',
  unfinished: 'didn’t finish',
};
