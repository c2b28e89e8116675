import { helpMessage } from '../src/discord/messages/help.js';
import { slashCommand } from '../src/discord/receive/options.js';
import type { SlashCommand } from '../src/discord/receive/request.js';

export const help: SlashCommand = {
  definition: slashCommand('help', (say) => say.help.about),

  run: ({ respond, text }) => respond.privately(helpMessage(text)),
};
