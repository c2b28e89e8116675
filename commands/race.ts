import { isInServer, obstacleHere } from '../src/discord/connect/permissions.js';
import { postCard } from '../src/discord/handlers/answers.js';
import { withMazeToPlay } from '../src/discord/handlers/attachments.js';
import { raceObstacleMessage } from '../src/discord/messages/obstacles.js';
import {
  choiceOption,
  fileOption,
  fogOption,
  integerOption,
  levelOption,
  slashCommand,
} from '../src/discord/receive/options.js';
import { type Command, cardAccess, notify } from '../src/discord/receive/request.js';
import { DEFAULT_MINUTES, MAX_MINUTES, MAX_ROUNDS } from '../src/game/race.js';
import { hostRace } from '../src/play/races.js';

const input = choiceOption(
  'input',
  (say) => say.race.input,
  (_, text) => text.races.inputs,
);

export const race: Command = {
  definition: slashCommand('race', (say) => say.race.about)
    .addIntegerOption(levelOption())
    .addIntegerOption(integerOption('rounds', (say) => say.race.rounds, 1, MAX_ROUNDS))
    .addIntegerOption(integerOption('minutes', (say) => say.race.minutes, 1, MAX_MINUTES))
    .addBooleanOption(fogOption())
    .addStringOption(input.option)
    .addAttachmentOption(fileOption((say) => say.race.file)),

  isCostly: true,

  run(request, options) {
    const { play, actor, interaction, respond, text } = request;
    const attachment = options.getAttachment('file');
    const recipe = {
      level: options.getInteger('level') ?? undefined,
      fog: options.getBoolean('fog') ?? undefined,
    };
    const rules = {
      rounds: options.getInteger('rounds') ?? 1,
      minutes: options.getInteger('minutes') ?? DEFAULT_MINUTES,
      input: input.read(options) ?? 'any',
    };
    if (!isInServer(interaction)) return notify(request, 'raceNeedsServer');
    if (attachment && recipe.level) return notify(request, 'fileWithRecipe');
    if (attachment && rules.rounds > 1) return notify(request, 'fileWithRounds');

    return withMazeToPlay(request, attachment, async (file) => {
      const card = await hostRace(play, actor, { recipe, file }, rules, cardAccess(request));
      const refusal = await postCard(request, card);
      const obstacle = obstacleHere(interaction);
      if (refusal || !obstacle) return refusal;
      return respond.privately(raceObstacleMessage(text, obstacle));
    });
  },
};
