import { SlashCommandBuilder } from 'discord.js';
import { postCard, showBoard } from '../src/discord/handlers/answers.js';
import { withMazeToPlay } from '../src/discord/handlers/attachments.js';
import { NOTICES } from '../src/discord/messages/notices.js';
import {
  fileOption,
  fogOption,
  integerOption,
  levelOption,
} from '../src/discord/receive/options.js';
import { type Command, cardAccess } from '../src/discord/receive/request.js';
import { MAX_PLAY_SIDE } from '../src/game/game.js';
import { MIN_SIDE } from '../src/maze/generate.js';
import { ALGORITHMS, GENERATORS } from '../src/maze/generators/index.js';
import { DEFAULT_LEVEL } from '../src/maze/levels.js';
import { startOpenMaze, startSoloMaze } from '../src/play/start.js';

const MAX_SEED_LENGTH = 100;

export const maze: Command = {
  definition: new SlashCommandBuilder()
    .setName('maze')
    .setDescription('Post a maze: first to the exit wins')
    .addIntegerOption(levelOption(`${DEFAULT_LEVEL} by default`))
    .addIntegerOption(integerOption('rows', 'A custom height, in cells', MIN_SIDE, MAX_PLAY_SIDE))
    .addIntegerOption(integerOption('cols', 'A custom width, in cells', MIN_SIDE, MAX_PLAY_SIDE))
    .addStringOption((option) =>
      option
        .setName('seed')
        .setDescription('Any text: the same seed and level always give the same maze')
        .setMaxLength(MAX_SEED_LENGTH),
    )
    .addBooleanOption((option) =>
      option.setName('private').setDescription('Play by yourself; the default in a DM'),
    )
    .addStringOption((option) =>
      option
        .setName('algorithm')
        .setDescription('The kind of maze')
        .addChoices(
          ALGORITHMS.map((value) => ({
            name: `${GENERATORS[value].name}: ${GENERATORS[value].plays}`,
            value,
          })),
        ),
    )
    .addIntegerOption(
      integerOption('loops', 'The percentage of dead ends to open, for several routes', 0, 100),
    )
    .addBooleanOption(fogOption())
    .addAttachmentOption(fileOption('Play')),

  isCostly: true,

  run(request, options) {
    const { play, actor, interaction, respond } = request;
    const shape = {
      level: options.getInteger('level') ?? undefined,
      rows: options.getInteger('rows') ?? undefined,
      cols: options.getInteger('cols') ?? undefined,
      // PostgreSQL's text cannot hold a NUL.
      seed: options.getString('seed')?.replaceAll('\0', ''),
      algorithm: ALGORITHMS.find((name) => name === options.getString('algorithm')),
      loops: options.getInteger('loops') ?? undefined,
    };
    const file = options.getAttachment('file');
    if (file && Object.values(shape).some((value) => value !== undefined)) {
      return respond.privately(NOTICES.fileWithRecipe);
    }

    const recipe = { ...shape, fog: options.getBoolean('fog') ?? undefined };
    const isSolo = options.getBoolean('private') ?? interaction.guildId === null;
    return withMazeToPlay(request, file, async (maze) =>
      isSolo
        ? showBoard(request, await startSoloMaze(play, actor, { recipe, maze }))
        : postCard(
            request,
            await startOpenMaze(play, actor, { recipe, maze }, cardAccess(request)),
          ),
    );
  },
};
