import { SlashCommandBuilder } from 'discord.js';
import { boardMessage } from '../src/discord/messages/board.js';
import { moveNote, routeProblemMessage } from '../src/discord/messages/moves.js';
import type { Command } from '../src/discord/receive/request.js';
import { isRefusal } from '../src/game/refusal.js';
import { parseRoute } from '../src/game/route/parse.js';
import { typeRoute } from '../src/play/board.js';

export const move: Command = {
  definition: new SlashCommandBuilder()
    .setName('move')
    .setDescription('Walk a typed route from where you stand')
    .addStringOption((option) =>
      option
        .setName('path')
        .setDescription('Like "rrdd", "r2 d3" or "right 3, down 2"')
        .setRequired(true),
    ),

  async run({ play, actor, respond }, options) {
    const text = options.getString('path', true);
    const strides = parseRoute(text);
    if ('problem' in strides) return respond.privately(routeProblemMessage(strides, text));
    const result = await typeRoute(play, actor, strides);
    if (isRefusal(result)) return result;
    const note = moveNote({ type: 'route', strides }, result);
    return respond.privately(boardMessage(result.board, note));
  },
};
