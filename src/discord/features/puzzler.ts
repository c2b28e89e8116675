// `/puzzle`, its Next, and the questions before a player skips ahead or takes a loss.

import { isRefusal } from '../../game/refusal.js';
import type { Mode } from '../../maze/puzzle.js';
import { openPuzzle, skipAhead } from '../../play/kinds/puzzlers.js';
import { makeButtonId } from '../buttons.js';
import type { Handled, Handlers, Request } from '../receive/request.js';
import { showBeside, showBoard } from './board/handlers.js';
import { boardMessage, giveUpQuestion } from './board/messages.js';
import { playButton, question } from './shared/buttons.js';
import { modeName } from './shared/titles.js';

export async function showPuzzle(request: Request, mode: Mode | null): Handled {
  const { play, actor, respond, text } = request;
  const board = await openPuzzle(play, actor, mode);
  if (isRefusal(board)) return board;
  const note =
    mode && mode !== board.game.mode ? text.puzzles.thisOneFirst(modeName(text, mode)) : null;
  return respond.privately(boardMessage(request, board, note));
}

export const puzzleHandlers: Handlers<'puzzle' | 'nextPuzzle' | 'askSkip' | 'skip' | 'askLose'> = {
  puzzle: (request) => showPuzzle(request, null),

  async nextPuzzle(request) {
    return showBeside(request, await openPuzzle(request.play, request.actor));
  },

  askSkip({ respond, text }, gameId) {
    const { puzzles, buttons } = text;
    const safe = playButton(text, gameId, buttons.keepGoing);
    const asked = question(puzzles.skipQuestion, safe, makeButtonId('skip', gameId), puzzles.skip);
    return respond.inPlace({ ...asked, file: 'keep' });
  },

  async skip(request, gameId) {
    return showBoard(request, await skipAhead(request.play, request.actor, gameId));
  },

  askLose: ({ respond, text }, ...shown) =>
    respond.inPlace(giveUpQuestion(text, shown, text.puzzles.giveUpQuestion)),
};
