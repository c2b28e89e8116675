import {
  showActivity,
  showOwnStats,
  showStatsHere,
} from '../src/discord/features/records/stats.js';
import { booleanOption, described, slashCommand } from '../src/discord/receive/options.js';
import { playerIn, type SlashCommand } from '../src/discord/receive/request.js';

export const stats: SlashCommand = {
  definition: slashCommand('stats', (say) => say.stats.about)
    .addUserOption((option) => described(option, 'player', (say) => say.stats.player))
    .addBooleanOption(booleanOption('server', (say) => say.stats.server)),

  isCostly: true,

  run(request, options) {
    const player = playerIn(options, 'player');
    if (options.getBoolean('server')) {
      return player
        ? request.respond.privately({ content: request.text.activity.notBoth })
        : showActivity(request);
    }
    return player ? showStatsHere(request, player) : showOwnStats(request);
  },
};
