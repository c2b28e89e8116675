import { showDaily } from '../src/discord/features/daily/handlers.js';
import { integerOption, slashCommand } from '../src/discord/receive/options.js';
import type { SlashCommand } from '../src/discord/receive/request.js';

/** The most that a game's id has digits for. */
const HIGHEST_NUMBER = 999_999;

export const daily: SlashCommand = {
  definition: slashCommand('daily', (say) => say.daily.about).addIntegerOption(
    integerOption('number', (say) => say.daily.number, 1, HIGHEST_NUMBER),
  ),
  // A past day starts a game. Today's is never refused, since a streak may hang on it.
  isCostly: (options) => options.getInteger('number') !== null,

  run: (request, options) => showDaily(request, options.getInteger('number') ?? undefined),
};
