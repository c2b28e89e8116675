import { statsMessage } from '../src/discord/messages/stats.js';
import { described, slashCommand } from '../src/discord/receive/options.js';
import type { SlashCommand } from '../src/discord/receive/request.js';
import { loadStats } from '../src/play/standings.js';

export const stats: SlashCommand = {
  definition: slashCommand('stats', (say) => say.stats.about).addUserOption((option) =>
    described(option, 'player', (say) => say.stats.player),
  ),

  isCostly: true,

  async run({ play, actor, respond, text }, options) {
    const playerId = options.getUser('player')?.id ?? actor.playerId;
    return respond.publicly(statsMessage(text, await loadStats(play, actor, playerId)));
  },
};
