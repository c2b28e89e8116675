import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/request.js';
import { showBoard } from '../src/discord/show.js';
import { openBoard } from '../src/play/board.js';

export const board: Command = {
  definition: new SlashCommandBuilder().setName('board').setDescription('Bring your board back'),

  async run(request) {
    return showBoard(request, await openBoard(request.play, request.actor, 'lastTouched'));
  },
};
