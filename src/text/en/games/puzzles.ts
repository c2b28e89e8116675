// `/puzzle`: the journey's frame, and the rating. The legs' own sentences are in `journey.ts`.

import { counted } from '../format.js';

export const puzzles = {
  legTitle: (number: number, count: number) => `Journey: ${number} of ${count}`,
  ratedTitle: (number: number) => `Puzzle #${number}`,
  begin: 'Puzzles',
  next: 'Next puzzle',
  skip: 'Skip ahead',
  thisOneFirst: (mode: string) => `Finish this puzzle or give it up first. Then comes ${mode}.`,

  unrated: 'The journey is unrated, and `/hint` is free here.',
  skipQuestion:
    'Skip to the rated puzzles? The rest of the journey won’t come back. If you chose a `mode`, only that mode is skipped.',

  winWithin: (most: number, tried: number) =>
    `🎯 To win: gold within ${counted(most, 'move')} tried. So far: ${tried}.`,
  winInPar: '🎯 To win: get out in par. Steps that you undo count too.',
  onlyADraw: '🤝 A win is out of reach, but getting out is still a draw.',
  stakes: 'There’s no clock. Any other finish is a draw, and a hint or giving up is a loss.',
  /** On the live page, after the count so far. */
  ofTried: (most: number) => `/ ${most} tried`,
  giveUpQuestion: 'Give up this puzzle? That counts as a loss.',

  outcomes: { win: '🏆 Win', draw: '🤝 Draw', loss: '📉 Loss' },
  rating: (text: string) => `Rating ${text}`,
  settlesIn: (count: number) => `Your rating settles after ${counted(count, 'more puzzle')}.`,

  stored:
    'For `/puzzle` I store your journey, your rating after each puzzle, and how your results bear on each level’s rating. ' +
    'Others can see your rating, but never where else you play.',
};
