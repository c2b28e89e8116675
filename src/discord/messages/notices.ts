// Private answers that are the same every time.

import type { Message } from '../send/payload.js';

export const NOTICES = {
  outdated: { content: 'I don’t know that button or command. Try `/help` to see what I can do.' },
  notYourBoard: { content: 'That’s someone else’s board. Use `/board` to open your own.' },
  slowDown: { content: 'That’s a lot at once! Give it a few seconds and try again.' },
  workerFull: { content: 'I have a lot of mazes to draw right now. Please try again in a moment.' },
  fault: {
    content:
      'Something went wrong on my side, but your earlier moves are safe. Use `/board` to see where you stand, then try again.',
  },
  databaseAway: {
    content:
      'I can’t reach my database just now, but your earlier moves are safe. In a moment, use `/board` to see where you stand.',
  },
  nothingToWalk: {
    content: 'That maze starts on its exit, so there’s nothing to walk. Mark them apart.',
  },
  fileWithRecipe: {
    content:
      'A file is the whole maze, so it can’t be combined with a level, size, seed, algorithm or loops. Leave out one or the other.',
  },
  fileWithRounds: {
    content: 'A file holds one maze, so it makes one round. Leave out `rounds` or `file`.',
  },
  raceNeedsServer: {
    content:
      'A race needs me added to a server, so that I can post its countdown and results. ' +
      '`/maze private:false` still lets everyone here compete.',
  },
  postsNeedServer: {
    content:
      'Morning posts need me added to a server, so nothing was changed. You can still set `timezone` and `hour`.',
  },
  notManager: { content: 'Only members who may manage this server can use `/settings`.' },
} satisfies Record<string, Message>;
