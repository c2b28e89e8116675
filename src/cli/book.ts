import { type Command, InvalidArgumentError, Option } from 'commander';
import { type PrintOptions, sheetOptions } from '../library/printing.js';
import { type CollectionOptions, makeCollection } from '../maze/difficulty.js';
import { TOP_LEVEL } from '../maze/levels.js';
import { CLASSIC, MODES, type Mode, modeOf } from '../maze/puzzle.js';
import { SHAPES } from '../maze/shapes.js';
import { addPrintOptions, checked, shortSeed, wholeNumber } from './arguments.js';
import { UsageError } from './exit.js';
import { STANDARD_STREAM, writeOutput } from './output.js';
import { withProgress } from './progress.js';

const OUTLINES = ['rectangle', ...SHAPES] as const;

interface Flags extends PrintOptions {
  readonly count: number;
  readonly level: readonly number[];
  readonly mode?: readonly Mode[];
  readonly shape?: readonly (typeof OUTLINES)[number][];
  readonly seed?: string;
  readonly output?: string;
}

const MAX_COUNT = 500;
/** A shorter book is done before anyone could read what is happening. */
const LEAST_SLOW_COUNT = 30;

const EXAMPLES = `
Examples:
  mazebot book --count 20 --level 1-3 --title "Class 4" --output mazes.pdf
  mazebot book --mode classic,ice,keys --shape rectangle,heart --paper letter --output mazes.pdf
  mazebot book --count 100 --language de --paper 6x9 --output labyrinthe.pdf`;

export function addBook(program: Command): void {
  const command = program
    .command('book')
    .description('make a PDF of mazes that get harder, with the answers at the back')
    .option(
      '-n, --count <count>',
      `how many mazes, 1 to ${MAX_COUNT}`,
      wholeNumber(1, MAX_COUNT),
      20,
    )
    .addOption(
      new Option('-l, --level <levels>', `1 to ${TOP_LEVEL}, or a range such as 2-4`)
        .argParser(levels)
        .default(levels(`1-${TOP_LEVEL}`), `1-${TOP_LEVEL}`),
    )
    .option('-m, --mode <modes>', `any of ${MODES}`, anyOf(MODES))
    .option('--shape <shapes>', `for the classic mazes, any of ${OUTLINES}`, anyOf(OUTLINES))
    .option('-s, --seed <text>', 'the same seed gives the same book (default: a random one)')
    .option('-o, --output <file>', 'where to write the PDF (default: standard output)')
    .addHelpText('after', EXAMPLES)
    .action(book);
  addPrintOptions(command);
}

async function book(flags: Flags): Promise<void> {
  const { count, output = STANDARD_STREAM } = flags;
  checkOutput(output);
  const kinds = kindsOf(flags);
  const sheet = checked(() => sheetOptions(flags));
  const { drawBook } = await import('../render/print/book.js');

  const seed = flags.seed ?? shortSeed();
  const isSlow = count >= LEAST_SLOW_COUNT;
  const puzzles = withProgress('Making mazes', isSlow, (onProgress) =>
    makeCollection({ seed, count, levels: flags.level, kinds, onProgress }),
  );
  const pdf = withProgress('Drawing pages', isSlow, (onProgress) =>
    drawBook(puzzles, { ...sheet, seed, onProgress }),
  );
  await writeOutput(output, pdf);
  if (flags.seed === undefined) console.error(`To make this book again, add --seed ${seed}`);
}

function checkOutput(path: string): void {
  if (path === STANDARD_STREAM ? !process.stdout.isTTY : /\.pdf$/i.test(path)) return;
  throw new UsageError('A book is a PDF file. Name it with --output, as in --output mazes.pdf.');
}

function kindsOf({
  mode: modes = [CLASSIC.mode],
  shape: outlines,
}: Flags): CollectionOptions['kinds'] {
  const isPlain = (mode: Mode): boolean => modeOf({ mode }).isPlain;
  if (outlines && !modes.some(isPlain)) {
    throw new UsageError('Only classic mazes have shapes. Add classic to --mode, or drop --shape.');
  }
  const classics = (outlines ?? ['rectangle']).map((shape) =>
    shape === 'rectangle' ? {} : { shape },
  );
  return modes.flatMap((mode): CollectionOptions['kinds'] =>
    isPlain(mode) ? classics : [{ mode }],
  );
}

function levels(text: string): number[] {
  const [, from, to = from] = /^(\d)(?: ?(?:-|–|\.\.) ?(\d))?$/.exec(text.trim()) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (first >= 1 && first <= last && last <= TOP_LEVEL) {
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  }
  throw new InvalidArgumentError(
    `Give a level from 1 to ${TOP_LEVEL}, or a rising range such as 2-4.`,
  );
}

/** Takes a list with commas, or the option several times. PowerShell turns commas into spaces. */
function anyOf<T extends string>(choices: readonly T[]): (text: string, earlier?: T[]) => T[] {
  return (text, earlier = []) => {
    const names = text.toLowerCase().match(/[^\s,]+/g) ?? [text];
    const chosen = names.map((name) => {
      const choice = choices.find((each) => each === name);
      if (choice) return choice;
      throw new InvalidArgumentError(`Give any of ${choices.join(', ')}, with commas between.`);
    });
    return [...new Set([...earlier, ...chosen])];
  };
}
