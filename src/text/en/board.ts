// A player's private board.

import { counted, duration, ordinal } from './format.js';

export const board = {
  assisted: 'Assisted',
  arrowsRun: 'Arrows run to the next junction. ↩️ undoes a move.',
  arrowsStep: 'Arrows take one step. ↩️ undoes a move.',
  typingOnly: 'This race is typing only.',
  exitOnTheRight: 'The exit is on the right edge.',
  ends: (when: string) => `Ends ${when}.`,

  finished: (ms: number) => `🎉 **You reached the exit in ${duration(ms)}!**`,
  gaveUp: '🏳️ You gave up this maze.',
  closed: '⌛ This maze has closed.',
  placeSoFar: (place: number) => `${ordinal(place)} so far`,
  place: (place: number) => `${ordinal(place)} place`,
  assistedNoPlace: 'An assisted run takes no place.',
  streak: (days: number) => `🔥 ${counted(days, 'day')} in a row`,
  afterTheRound: 'The replay, review and solution come when the round ends.',

  giveUpQuestion: 'Give up this maze? There’s one run a maze, so you can’t come back to it.',

  hint: (arrows: string) => `💡 Hint: ${arrows}`,
  hintCost: 'With a hint, this run is unranked: it takes no place.',
};
