import { boardMessage } from '../src/discord/messages/board.js';
import { moveNote } from '../src/discord/messages/moves.js';
import { routeProblemMessage } from '../src/discord/messages/route-box.js';
import { slashCommand, textOption } from '../src/discord/receive/options.js';
import type { Command } from '../src/discord/receive/request.js';
import { isRefusal } from '../src/game/refusal.js';
import { parseRoute } from '../src/game/route/parse.js';
import { typeRoute } from '../src/play/board.js';

export const move: Command = {
  definition: slashCommand('move', (say) => say.move.about).addStringOption(
    textOption('path', (say) => say.move.path).setRequired(true),
  ),

  async run({ play, actor, respond, text }, options) {
    const typed = options.getString('path', true);
    const strides = parseRoute(typed);
    if ('problem' in strides) return respond.privately(routeProblemMessage(text, strides, typed));
    const result = await typeRoute(play, actor, strides);
    if (isRefusal(result)) return result;
    const note = moveNote(text, { type: 'route', strides }, result);
    return respond.privately(boardMessage(text, result.board, note));
  },
};
