import { showDaily } from '../src/discord/handlers/answers.js';
import { slashCommand } from '../src/discord/receive/options.js';
import type { Command } from '../src/discord/receive/request.js';

export const daily: Command = {
  definition: slashCommand('daily', (say) => say.daily.about),

  run: showDaily,
};
