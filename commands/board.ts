import { SlashCommandBuilder } from 'discord.js';
import { showBoard } from '../src/discord/handlers/answers.js';
import type { Command } from '../src/discord/receive/request.js';
import { openBoard } from '../src/play/board.js';

export const board: Command = {
  definition: new SlashCommandBuilder().setName('board').setDescription('Bring your board back'),

  async run(request) {
    return showBoard(request, await openBoard(request.play, request.actor, 'lastTouched'));
  },
};
