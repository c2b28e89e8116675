import { withMazeToPlay } from '../src/discord/features/attachments.js';
import { postCard } from '../src/discord/features/card.js';
import { authorMessage } from '../src/discord/features/challenge/messages.js';
import {
  described,
  fileOption,
  fogOption,
  levelOption,
  modeOption,
  slashCommand,
} from '../src/discord/receive/options.js';
import { notify, type SlashCommand } from '../src/discord/receive/request.js';
import { isRefusal } from '../src/game/refusal.js';
import { startChallenge } from '../src/play/kinds/challenges.js';

const mode = modeOption();

export const challenge: SlashCommand = {
  definition: slashCommand('challenge', (say) => say.challenge.about)
    .addIntegerOption(levelOption())
    .addStringOption(mode.option)
    .addBooleanOption(fogOption())
    .addUserOption((option) => described(option, 'player', (say) => say.challenge.player))
    .addAttachmentOption(fileOption((say) => say.challenge.file)),

  isCostly: true,

  run(request, options) {
    const { play, actor, respond, text } = request;
    const recipe = {
      level: options.getInteger('level') ?? undefined,
      mode: mode.read(options),
      fog: options.getBoolean('fog') ?? undefined,
    };
    const opponent = options.getUser('player');
    if (opponent?.bot) return notify(request, 'botOpponent');
    return withMazeToPlay(request, recipe, options.getAttachment('file'), async (maze) => {
      const card = await startChallenge(play, actor, maze, opponent?.id ?? null);
      if (isRefusal(card)) return card;
      await postCard(request, card, card.awaited ?? undefined);
      return maze.file && respond.privately(authorMessage(text, maze.file));
    });
  },
};
