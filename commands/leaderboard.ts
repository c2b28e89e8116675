import { showLeaderboard } from '../src/discord/features/records/leaderboard.js';
import {
  choiceOption,
  levelOption,
  modeOption,
  slashCommand,
} from '../src/discord/receive/options.js';
import { publicText, type SlashCommand } from '../src/discord/receive/request.js';

const board = choiceOption(
  'board',
  (say) => say.leaderboard.board,
  (say) => say.leaderboard.boards,
);
const period = choiceOption(
  'period',
  (say) => say.leaderboard.period,
  (_, text) => text.scores.periods,
);

const mode = modeOption((say) => say.leaderboard.mode);

export const leaderboard: SlashCommand = {
  definition: slashCommand('leaderboard', (say) => say.leaderboard.about)
    .addStringOption(board.option)
    .addStringOption(period.option)
    .addIntegerOption(levelOption((say) => say.leaderboard.level))
    .addStringOption(mode.option),

  isCostly: true,

  async run(request, options) {
    const query = {
      board: board.read(options) ?? null,
      period: period.read(options) ?? null,
      level: options.getInteger('level'),
      mode: mode.read(options) ?? null,
      page: 0,
    };
    return showLeaderboard(request, query, await publicText(request), 'publicly');
  },
};
