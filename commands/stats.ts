import { SlashCommandBuilder } from 'discord.js';
import { statsMessage } from '../src/discord/messages/stats.js';
import type { Command } from '../src/discord/receive/request.js';
import { loadStats } from '../src/play/standings.js';

export const stats: Command = {
  definition: new SlashCommandBuilder()
    .setName('stats')
    .setDescription('See a player’s games, wins, best times and streaks here')
    .addUserOption((option) => option.setName('player').setDescription('You, by default')),

  isCostly: true,

  async run({ play, actor, respond }, options) {
    const playerId = options.getUser('player')?.id ?? actor.playerId;
    return respond.publicly(statsMessage(await loadStats(play, actor, playerId)));
  },
};
