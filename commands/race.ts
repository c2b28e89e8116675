import { SlashCommandBuilder } from 'discord.js';
import { missingPermissions } from '../src/discord/connect/permissions.js';
import { postCard } from '../src/discord/handlers/answers.js';
import { withMazeToPlay } from '../src/discord/handlers/attachments.js';
import { NOTICES } from '../src/discord/messages/notices.js';
import { missingPermissionsMessage } from '../src/discord/messages/race.js';
import {
  chosen,
  fileOption,
  fogOption,
  integerOption,
  levelOption,
} from '../src/discord/receive/options.js';
import { type Command, cardAccess, isInChannel } from '../src/discord/receive/request.js';
import { DEFAULT_MINUTES, MAX_MINUTES, MAX_ROUNDS } from '../src/game/race.js';
import { DEFAULT_LEVEL } from '../src/maze/levels.js';
import { hostRace } from '../src/play/races.js';

const INPUTS = [
  { name: 'Buttons or typing', value: 'any' },
  { name: 'Buttons only', value: 'buttons' },
  { name: 'Typing only', value: 'typing' },
] as const;

export const race: Command = {
  definition: new SlashCommandBuilder()
    .setName('race')
    .setDescription('Host a race: everyone starts at once, and a replay follows')
    .addIntegerOption(levelOption(`${DEFAULT_LEVEL} by default`))
    .addIntegerOption(integerOption('rounds', 'Mazes in the match; 1 by default', 1, MAX_ROUNDS))
    .addIntegerOption(
      integerOption('minutes', `Time for each maze; ${DEFAULT_MINUTES} by default`, 1, MAX_MINUTES),
    )
    .addBooleanOption(fogOption())
    .addStringOption((option) =>
      option
        .setName('input')
        .setDescription('How racers may move; typing a whole route is faster')
        .addChoices(...INPUTS),
    )
    .addAttachmentOption(fileOption('Race')),

  isCostly: true,

  run(request, options) {
    const { play, actor, interaction, respond } = request;
    const file = options.getAttachment('file');
    const recipe = {
      level: options.getInteger('level') ?? undefined,
      fog: options.getBoolean('fog') ?? undefined,
    };
    const rules = {
      rounds: options.getInteger('rounds') ?? 1,
      minutes: options.getInteger('minutes') ?? DEFAULT_MINUTES,
      input: chosen(options, 'input', INPUTS) ?? 'any',
    };
    if (!interaction.guildId || !isInChannel(interaction)) {
      return respond.privately(NOTICES.raceNeedsServer);
    }
    if (file && recipe.level) return respond.privately(NOTICES.fileWithRecipe);
    if (file && rules.rounds > 1) return respond.privately(NOTICES.fileWithRounds);

    return withMazeToPlay(request, file, async (maze) => {
      const card = await hostRace(play, actor, { recipe, maze }, rules, cardAccess(request));
      const refusal = await postCard(request, card);
      const missing = missingPermissions(interaction);
      if (refusal || missing.length === 0) return refusal;
      return respond.privately(missingPermissionsMessage(missing));
    });
  },
};
