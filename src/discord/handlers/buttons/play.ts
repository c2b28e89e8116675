// The buttons that open a board.

import { openBoard } from '../../../play/board.js';
import { playAgain, startSoloMaze } from '../../../play/start.js';
import { refreshPressedCard, showBoard } from '../answers.js';
import type { Handlers } from './handlers.js';

export const playHandlers: Handlers<'new' | 'play' | 'again' | 'harder'> = {
  async play(request, gameId) {
    const board = await openBoard(request.play, request.actor, { gameId });
    await refreshPressedCard(request, gameId);
    return showBoard(request, board);
  },

  async new(request) {
    return showBoard(request, await startSoloMaze(request.play, request.actor, { recipe: {} }));
  },

  async again(request, gameId) {
    return showBoard(request, await playAgain(request.play, request.actor, gameId, 'same'));
  },

  async harder(request, gameId) {
    return showBoard(request, await playAgain(request.play, request.actor, gameId, 'harder'));
  },
};
