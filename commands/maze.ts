import { withMazeToPlay } from '../src/discord/features/attachments.js';
import { startMaze } from '../src/discord/features/board/handlers.js';
import {
  booleanOption,
  choiceOption,
  fileOption,
  fogOption,
  integerOption,
  levelOption,
  modeOption,
  slashCommand,
  textOption,
} from '../src/discord/receive/options.js';
import type { SlashCommand } from '../src/discord/receive/request.js';
import { MAX_PLAY_SIDE } from '../src/game/recipe.js';
import { MIN_SIDE } from '../src/maze/generate.js';
import { inCapitals } from '../src/maze/word.js';

const MAX_SEED_LENGTH = 100;
/** Discord counts an accent that was typed apart as a character, so the bot judges the length. */
const MAX_TYPED_WORD = 40;

const algorithm = choiceOption(
  'algorithm',
  (say) => say.maze.algorithm,
  (say) => say.maze.algorithms,
);

const mode = modeOption();
const shape = choiceOption(
  'shape',
  (say) => say.maze.shape,
  (_, text) => text.games.shapes,
);

export const maze: SlashCommand = {
  definition: slashCommand('maze', (say) => say.maze.about)
    .addIntegerOption(levelOption())
    .addStringOption(mode.option)
    .addIntegerOption(integerOption('rows', (say) => say.maze.rows, MIN_SIDE, MAX_PLAY_SIDE))
    .addIntegerOption(integerOption('cols', (say) => say.maze.cols, MIN_SIDE, MAX_PLAY_SIDE))
    .addStringOption(textOption('seed', (say) => say.maze.seed).setMaxLength(MAX_SEED_LENGTH))
    .addBooleanOption(booleanOption('private', (say) => say.maze.private))
    .addStringOption(algorithm.option)
    .addIntegerOption(integerOption('loops', (say) => say.maze.loops, 0, 100))
    .addStringOption(shape.option)
    .addStringOption(textOption('word', (say) => say.maze.word).setMaxLength(MAX_TYPED_WORD))
    .addBooleanOption(fogOption())
    .addAttachmentOption(fileOption((say) => say.maze.file)),

  isCostly: true,

  run(request, options) {
    const word = options.getString('word');
    const recipe = {
      level: options.getInteger('level') ?? undefined,
      mode: mode.read(options),
      rows: options.getInteger('rows') ?? undefined,
      cols: options.getInteger('cols') ?? undefined,
      // PostgreSQL's text cannot hold a NUL.
      seed: options.getString('seed')?.replaceAll('\0', ''),
      algorithm: algorithm.read(options),
      loops: options.getInteger('loops') ?? undefined,
      shape: shape.read(options),
      word: word === null ? undefined : inCapitals(word),
      fog: options.getBoolean('fog') ?? undefined,
    };
    return withMazeToPlay(request, recipe, options.getAttachment('file'), (maze) =>
      startMaze(request, maze, options.getBoolean('private')),
    );
  },
};
