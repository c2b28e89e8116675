import { showPuzzle } from '../src/discord/features/puzzler.js';
import { modeOption, slashCommand } from '../src/discord/receive/options.js';
import type { SlashCommand } from '../src/discord/receive/request.js';

const modes = modeOption((say) => say.puzzle.mode);

export const puzzle: SlashCommand = {
  definition: slashCommand('puzzle', (say) => say.puzzle.about).addStringOption(modes.option),

  isCostly: true,

  run: (request, options) => showPuzzle(request, modes.read(options) ?? null),
};
