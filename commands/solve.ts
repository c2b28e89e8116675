import { SlashCommandBuilder } from 'discord.js';
import { solveCurrentGame, solveFile } from '../src/discord/handlers/solve.js';
import { chosen, fileOption } from '../src/discord/receive/options.js';
import type { Command } from '../src/discord/receive/request.js';
import { SOLVER_NAMES, SOLVERS } from '../src/maze/solvers/index.js';

const CHOICES = [
  ...SOLVER_NAMES.map((value) => ({
    name: `${SOLVERS[value].name}: ${SOLVERS[value].method}`,
    value,
  })),
  { name: 'Compare: all of them side by side', value: 'compare' as const },
];

export const solve: Command = {
  definition: new SlashCommandBuilder()
    .setName('solve')
    .setDescription('See the solution (an unfinished run can then take no place)')
    .addStringOption((option) =>
      option.setName('solver').setDescription('How to search; BFS by default').addChoices(CHOICES),
    )
    .addBooleanOption((option) =>
      option.setName('animate').setDescription('Watch the search as it goes'),
    )
    .addStringOption((option) =>
      option
        .setName('from')
        .setDescription('Where the search begins')
        .addChoices({ name: 'The start', value: 'start' }, { name: 'Where I am', value: 'here' }),
    )
    .addAttachmentOption(fileOption('Solve')),

  isCostly: true,

  run(request, options) {
    const solver = chosen(options, 'solver', CHOICES) ?? 'bfs';
    const choice = {
      solver,
      animate: options.getBoolean('animate') ?? (solver === 'backtrack' || solver === 'compare'),
      fromHere: options.getString('from') === 'here',
    };
    const file = options.getAttachment('file');
    return file ? solveFile(request, file, choice) : solveCurrentGame(request, choice);
  },
};
