import { showOwnStats, showStatsHere } from '../src/discord/features/records/stats.js';
import { described, slashCommand } from '../src/discord/receive/options.js';
import { playerIn, type SlashCommand } from '../src/discord/receive/request.js';

export const stats: SlashCommand = {
  definition: slashCommand('stats', (say) => say.stats.about).addUserOption((option) =>
    described(option, 'player', (say) => say.stats.player),
  ),

  isCostly: true,

  run(request, options) {
    const player = playerIn(options, 'player');
    return player ? showStatsHere(request, player) : showOwnStats(request);
  },
};
