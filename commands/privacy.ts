import { SlashCommandBuilder } from 'discord.js';
import { PRIVACY } from '../src/discord/messages/privacy.js';
import type { Command } from '../src/discord/receive/request.js';

export const privacy: Command = {
  definition: new SlashCommandBuilder()
    .setName('privacy')
    .setDescription('See what is stored about you, and export or delete it'),

  run: ({ respond }) => respond.privately(PRIVACY),
};
