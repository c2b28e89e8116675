import { postCard, showBoard } from '../src/discord/handlers/answers.js';
import { withMazeToPlay } from '../src/discord/handlers/attachments.js';
import {
  booleanOption,
  choiceOption,
  fileOption,
  fogOption,
  integerOption,
  levelOption,
  slashCommand,
  textOption,
} from '../src/discord/receive/options.js';
import { type Command, cardAccess, notify } from '../src/discord/receive/request.js';
import { MAX_PLAY_SIDE } from '../src/game/recipe.js';
import { MIN_SIDE } from '../src/maze/generate.js';
import { startOpenMaze, startSoloMaze } from '../src/play/start.js';

const MAX_SEED_LENGTH = 100;

const algorithm = choiceOption(
  'algorithm',
  (say) => say.maze.algorithm,
  (say) => say.maze.algorithms,
);

export const maze: Command = {
  definition: slashCommand('maze', (say) => say.maze.about)
    .addIntegerOption(levelOption())
    .addIntegerOption(integerOption('rows', (say) => say.maze.rows, MIN_SIDE, MAX_PLAY_SIDE))
    .addIntegerOption(integerOption('cols', (say) => say.maze.cols, MIN_SIDE, MAX_PLAY_SIDE))
    .addStringOption(textOption('seed', (say) => say.maze.seed).setMaxLength(MAX_SEED_LENGTH))
    .addBooleanOption(booleanOption('private', (say) => say.maze.private))
    .addStringOption(algorithm.option)
    .addIntegerOption(integerOption('loops', (say) => say.maze.loops, 0, 100))
    .addBooleanOption(fogOption())
    .addAttachmentOption(fileOption((say) => say.maze.file)),

  isCostly: true,

  run(request, options) {
    const { play, actor, interaction } = request;
    const shape = {
      level: options.getInteger('level') ?? undefined,
      rows: options.getInteger('rows') ?? undefined,
      cols: options.getInteger('cols') ?? undefined,
      // PostgreSQL's text cannot hold a NUL.
      seed: options.getString('seed')?.replaceAll('\0', ''),
      algorithm: algorithm.read(options),
      loops: options.getInteger('loops') ?? undefined,
    };
    const attachment = options.getAttachment('file');
    if (attachment && Object.values(shape).some((value) => value !== undefined)) {
      return notify(request, 'fileWithRecipe');
    }

    const recipe = { ...shape, fog: options.getBoolean('fog') ?? undefined };
    const isSolo = options.getBoolean('private') ?? interaction.guildId === null;
    return withMazeToPlay(request, attachment, async (file) =>
      isSolo
        ? showBoard(request, await startSoloMaze(play, actor, { recipe, file }))
        : postCard(
            request,
            await startOpenMaze(play, actor, { recipe, file }, cardAccess(request)),
          ),
    );
  },
};
