import { type Command, Option } from 'commander';
import { readSilhouette } from '../files/silhouette.js';
import { generatePuzzle } from '../library/arguments.js';
import type { PrintOptions } from '../library/printing.js';
import { MAX_SIDE, type MazeOptions, MIN_SIDE, mazeSize, recordCarving } from '../maze/generate.js';
import { ALGORITHMS, DEFAULT_ALGORITHM } from '../maze/generators/index.js';
import { DEFAULT_LEVEL, TOP_LEVEL } from '../maze/levels.js';
import { CLASSIC, type Mode, modeOf } from '../maze/puzzle.js';
import { SHAPES } from '../maze/shapes.js';
import type { Silhouette } from '../maze/silhouette.js';
import { MAX_WORD_LENGTH } from '../maze/word.js';
import { addPrintOptions, checked, modeOption, shortSeed, wholeNumber } from './arguments.js';
import { UsageError } from './exit.js';
import {
  checkDistinct,
  type Format,
  formatOption,
  type Output,
  planOutput,
  readInput,
  STANDARD_STREAM,
  withPrintOptions,
  writeOutput,
  writePuzzle,
} from './output.js';
import { isLarge, withProgress } from './progress.js';

interface Flags extends Partial<Omit<MazeOptions, 'mask'>>, PrintOptions {
  readonly mask?: string;
  readonly mode?: Mode;
  readonly format?: Format;
  readonly output?: string;
  readonly answer?: string;
  readonly carving?: string;
}

const EXAMPLES = `
Examples:
  mazebot generate --level 3 --seed monday
  mazebot generate --level 4 --output worksheet.svg --answer answer.svg
  mazebot generate --mode minotaur --level 1 --output minotaur.pdf
  mazebot generate --word ADA --title "Happy birthday!" --output ada.pdf
  mazebot generate --mask cat.png --language de --output katze.pdf
  mazebot generate --shape heart --carving carving.gif`;

export function addGenerate(program: Command): void {
  const side = wholeNumber(MIN_SIDE, MAX_SIDE);
  const command = program
    .command('generate')
    .description('make a maze')
    .option(
      '-l, --level <level>',
      `1 to ${TOP_LEVEL} (default: ${DEFAULT_LEVEL})`,
      wholeNumber(1, TOP_LEVEL),
    )
    .addOption(modeOption('the rule to play by (default: classic)'))
    .addOption(new Option('--shape <shape>', 'the outline of a classic maze').choices(SHAPES))
    .option('--word <text>', `carve it in the shape of up to ${MAX_WORD_LENGTH} letters`)
    .option('--mask <file>', 'carve it in the shape of the silhouette in a picture')
    .option('--rows <count>', `${MIN_SIDE} to ${MAX_SIDE}, for a size of your own`, side)
    .option('--cols <count>', `${MIN_SIDE} to ${MAX_SIDE}`, side)
    .option('-s, --seed <text>', 'the same seed gives the same maze (default: a random one)')
    .addOption(
      new Option(
        '-a, --algorithm <name>',
        `how to carve it (default: ${DEFAULT_ALGORITHM})`,
      ).choices(ALGORITHMS),
    )
    .option('--loops <percent>', 'how many of the dead ends to open', wholeNumber(0, 100))
    .addOption(formatOption())
    .option('-o, --output <file>', 'where to write the maze (default: standard output)')
    .option('--answer <file>', 'also write it with its shortest route')
    .option('--carving <file>', 'also write a GIF of it being carved')
    .addHelpText('after', EXAMPLES)
    .action(generate);
  addPrintOptions(command);
}

async function generate(given: Flags): Promise<void> {
  const { format, output, answer, carving, mask: maskFile, ...flags } = given;
  const { mode = CLASSIC.mode } = flags;
  const planned = [planOutput(output ?? STANDARD_STREAM, false, format)];
  if (answer !== undefined) planned.push(planOutput(answer, true));
  const outputs = withPrintOptions(planned, flags);
  checkDistinct(
    carving === undefined ? outputs : [...outputs, planCarving(carving, mode)],
    maskFile,
  );

  const mask = maskFile === undefined ? undefined : await readMask(maskFile);
  const options = { ...flags, mask, seed: flags.seed ?? shortSeed() };
  if (carving !== undefined) await writeCarving(carving, options);
  const puzzle = withProgress('Carving', isLarge(mazeSize(options)), () =>
    checked(() => generatePuzzle(options, { isSeedFree: flags.seed === undefined })),
  );
  for (const each of outputs) await writePuzzle(puzzle, each);
  if (flags.seed !== undefined) return;
  console.error(`To make this maze again, add --seed ${puzzle.seed}`);
}

async function readMask(path: string): Promise<Silhouette> {
  const bytes = await readInput(path);
  return checked(() => readSilhouette(bytes));
}

function planCarving(path: string, mode: Mode): Output {
  if (!modeOf({ mode }).isPlain) {
    throw new UsageError(`The ${mode} mode has no carving: its walls are placed to suit its rule.`);
  }
  if (path === STANDARD_STREAM || /\.gif$/i.test(path)) return planOutput(path, false, 'gif');
  throw new UsageError('A carving is a GIF. End its name with .gif.');
}

async function writeCarving(path: string, options: MazeOptions): Promise<void> {
  const carving = checked(() => recordCarving(options));
  const { animateCarving } = await import('../render/solving/carving.js');
  const gif = withProgress('Animating', true, (onProgress) =>
    animateCarving(carving, { onProgress }),
  );
  await writeOutput(path, gif.data);
}
