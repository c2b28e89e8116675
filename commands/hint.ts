import { SlashCommandBuilder } from 'discord.js';
import { boardMessage } from '../src/discord/messages/board.js';
import { hintNote } from '../src/discord/messages/moves.js';
import type { Command } from '../src/discord/receive/request.js';
import { isRefusal } from '../src/game/refusal.js';
import { showHint } from '../src/play/board.js';

export const hint: Command = {
  definition: new SlashCommandBuilder()
    .setName('hint')
    .setDescription('See the way through the next junction (your run can then take no place)'),

  async run({ play, actor, respond }) {
    const board = await showHint(play, actor);
    return isRefusal(board) ? board : respond.privately(boardMessage(board, hintNote(board)));
  },
};
