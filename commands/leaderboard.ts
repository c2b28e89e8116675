import { SlashCommandBuilder } from 'discord.js';
import { leaderboardMessage } from '../src/discord/messages/leaderboard.js';
import { chosen, levelOption } from '../src/discord/receive/options.js';
import type { Command } from '../src/discord/receive/request.js';
import { DEFAULT_LEVEL } from '../src/maze/levels.js';
import { loadLeaderboard } from '../src/play/standings.js';

const BOARDS = [
  { name: 'Wins', value: 'wins' },
  { name: 'Daily maze', value: 'daily' },
  { name: 'Fastest times', value: 'fastest' },
] as const;

const PERIODS = [
  { name: 'This week', value: 'week' },
  { name: 'This month', value: 'month' },
  { name: 'All time', value: 'all' },
] as const;

export const leaderboard: Command = {
  definition: new SlashCommandBuilder()
    .setName('leaderboard')
    .setDescription('See who leads this server')
    .addStringOption((option) =>
      option
        .setName('board')
        .setDescription('What to rank by; wins by default')
        .addChoices(...BOARDS),
    )
    .addStringOption((option) =>
      option
        .setName('period')
        .setDescription('How far back to count; all time by default')
        .addChoices(...PERIODS),
    )
    .addIntegerOption(levelOption(`all by default, or ${DEFAULT_LEVEL} for fastest times`)),

  isCostly: true,

  async run({ play, actor, respond }, options) {
    const found = await loadLeaderboard(play, actor, {
      board: chosen(options, 'board', BOARDS) ?? 'wins',
      period: chosen(options, 'period', PERIODS) ?? 'all',
      level: options.getInteger('level'),
      page: 0,
    });
    return respond.publicly(leaderboardMessage(found, actor.playerId));
  },
};
