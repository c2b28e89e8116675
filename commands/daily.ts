import { SlashCommandBuilder } from 'discord.js';
import { showDaily } from '../src/discord/handlers/answers.js';
import type { Command } from '../src/discord/receive/request.js';

export const daily: Command = {
  definition: new SlashCommandBuilder()
    .setName('daily')
    .setDescription('Today’s maze: the same for everyone here, with one attempt each'),

  run: showDaily,
};
