import { randomBytes } from 'node:crypto';
import { type Command, Option } from 'commander';
import { generateMaze, MAX_SIDE, type MazeOptions, MIN_SIDE, mazeSize } from '../maze/generate.js';
import { ALGORITHMS, DEFAULT_ALGORITHM } from '../maze/generators/index.js';
import { DEFAULT_LEVEL, TOP_LEVEL } from '../maze/levels.js';
import { wholeNumber } from './arguments.js';
import {
  checkDistinct,
  type Format,
  formatOption,
  planOutput,
  STANDARD_STREAM,
  writeMaze,
} from './output.js';
import { isLarge, withProgress } from './progress.js';

interface Flags extends Partial<MazeOptions> {
  readonly format?: Format;
  readonly output?: string;
  readonly answer?: string;
}

/** Short enough to copy from a screen by hand. */
const SEED_BYTES = 4;

const EXAMPLES = `
Examples:
  mazebot generate --level 3 --seed monday
  mazebot generate --level 4 --output worksheet.svg --answer answer.svg`;

export function addGenerate(program: Command): void {
  const side = wholeNumber(MIN_SIDE, MAX_SIDE);
  program
    .command('generate')
    .description('make a maze')
    .option(
      '-l, --level <level>',
      `1 to ${TOP_LEVEL} (default: ${DEFAULT_LEVEL})`,
      wholeNumber(1, TOP_LEVEL),
    )
    .option('--rows <count>', `${MIN_SIDE} to ${MAX_SIDE}, for a size of your own`, side)
    .option('--cols <count>', `${MIN_SIDE} to ${MAX_SIDE}`, side)
    .option('-s, --seed <text>', 'the same seed gives the same maze (default: a random one)')
    .addOption(
      new Option('-a, --algorithm <name>', 'how to carve it')
        .choices(ALGORITHMS)
        .default(DEFAULT_ALGORITHM),
    )
    .option('--loops <percent>', 'how many of the dead ends to open', wholeNumber(0, 100))
    .addOption(formatOption())
    .option('-o, --output <file>', 'where to write the maze (default: standard output)')
    .option('--answer <file>', 'also write it with its shortest route')
    .addHelpText('after', EXAMPLES)
    .action(generate);
}

async function generate({ format, output, answer, ...options }: Flags): Promise<void> {
  const outputs = [planOutput(output ?? STANDARD_STREAM, format)];
  if (answer !== undefined) outputs.push(planOutput(answer, undefined, 'bfs'));
  checkDistinct(outputs);

  const seed = options.seed ?? randomBytes(SEED_BYTES).toString('hex');
  const maze = withProgress('Carving', isLarge(mazeSize(options)), () =>
    generateMaze({ ...options, seed }),
  );
  for (const each of outputs) await writeMaze(maze, each);
  if (options.seed === undefined) console.error(`To make this maze again, add --seed ${seed}`);
}
