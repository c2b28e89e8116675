import { SlashCommandBuilder } from 'discord.js';
import { HELP } from '../src/discord/messages/help.js';
import type { Command } from '../src/discord/receive/request.js';

export const help: Command = {
  definition: new SlashCommandBuilder().setName('help').setDescription('How to play'),

  run: ({ respond }) => respond.privately(HELP),
};
