import { showBoard } from '../src/discord/handlers/answers.js';
import { slashCommand } from '../src/discord/receive/options.js';
import type { Command } from '../src/discord/receive/request.js';
import { openBoard } from '../src/play/board.js';

export const board: Command = {
  definition: slashCommand('board', (say) => say.board.about),

  async run(request) {
    return showBoard(request, await openBoard(request.play, request.actor, 'lastTouched'));
  },
};
