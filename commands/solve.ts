import { solveCurrentGame, solveFile } from '../src/discord/handlers/solve.js';
import {
  booleanOption,
  choiceOption,
  fileOption,
  slashCommand,
} from '../src/discord/receive/options.js';
import type { Command } from '../src/discord/receive/request.js';

const solvers = choiceOption(
  'solver',
  (say) => say.solve.solver,
  (say) => say.solve.solvers,
);
const from = choiceOption(
  'from',
  (say) => say.solve.from,
  (say) => say.solve.origins,
);

export const solve: Command = {
  definition: slashCommand('solve', (say) => say.solve.about)
    .addStringOption(solvers.option)
    .addBooleanOption(booleanOption('animate', (say) => say.solve.animate))
    .addStringOption(from.option)
    .addAttachmentOption(fileOption((say) => say.solve.file)),

  isCostly: true,

  run(request, options) {
    const solver = solvers.read(options) ?? 'bfs';
    const choice = {
      solver,
      animate: options.getBoolean('animate') ?? (solver === 'backtrack' || solver === 'compare'),
      fromHere: from.read(options) === 'here',
    };
    const file = options.getAttachment('file');
    return file ? solveFile(request, file, choice) : solveCurrentGame(request, choice);
  },
};
