import { showBoard } from '../src/discord/handlers/answers.js';
import { slashCommand } from '../src/discord/receive/options.js';
import type { SlashCommand } from '../src/discord/receive/request.js';
import { openBoard } from '../src/play/board.js';

export const board: SlashCommand = {
  definition: slashCommand('board', (say) => say.board.about),

  isCostly: true,

  async run(request) {
    return showBoard(request, await openBoard(request.play, request.actor, 'lastTouched'));
  },
};
