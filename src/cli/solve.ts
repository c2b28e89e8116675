import { type Command, Option } from 'commander';
import { type ParseOptions, parseMaze } from '../files/parse.js';
import type { Trace } from '../files/trace/trace.js';
import { checkSolver, solvePuzzle, unaliased } from '../library/arguments.js';
import { writeDocument } from '../library/documents.js';
import type { PrintOptions } from '../library/printing.js';
import type { Maze } from '../maze/maze.js';
import { modeOf } from '../maze/puzzle.js';
import { SOLVER_NAMES } from '../maze/solvers/index.js';
import type { SolverChoice } from '../maze/solvers/steps.js';
import { ENGLISH } from '../text/catalogue.js';
import { addPrintOptions, checked, modeOption, position } from './arguments.js';
import { EXIT, UsageError } from './exit.js';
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
import { resultOf, summaryOf, tracedResultOf, tracedSummaryOf } from './solve-report.js';

interface Flags extends ParseOptions, PrintOptions {
  readonly solver: SolverChoice | 'dfs';
  readonly format?: Format;
  readonly output?: string;
  readonly worksheet?: string;
  readonly json?: boolean;
}

const LEAST_SLOW_BYTES = 2_000_000;

/** A larger maze would bury the answer under its drawing. */
const MOST_SHOWN_SIDE = 64;

const EXAMPLES = `
Exits with 0 when solved, 1 when there is no route and 2 for bad input.

Examples:
  mazebot solve maze.txt --solver compare --output race.gif
  mazebot solve maze.txt --worksheet worksheet.svg --output answer.svg
  mazebot solve rink.txt --mode ice --output slides.png`;

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('find the way through a maze file')
    .argument('<file>', 'a drawing, tile grid, CSV, map, JSON or picture, or - for standard input')
    .addOption(
      new Option('--solver <name>', 'how to search; dfs is backtrack')
        .choices([...SOLVER_NAMES, 'dfs', 'compare'])
        .default('bfs'),
    )
    .addOption(modeOption('ice reads a plain maze as ice (default: as the file says)'))
    .option('--from <row,col>', 'start here instead, counting from 0', position)
    .option('--to <row,col>', 'end here instead, counting from 0', position)
    .addOption(formatOption())
    .option('-o, --output <file>', 'write the maze with its route')
    .option('--worksheet <file>', 'write the maze without its route')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', EXAMPLES)
    .action(solve);
  addPrintOptions(command);
}

async function solve(file: string, flags: Flags): Promise<void> {
  const outputs = withPrintOptions(planOutputs(file, flags), flags);
  const bytes = await readInput(file);
  const parsed = withProgress('Reading', bytes.length >= LEAST_SLOW_BYTES, () =>
    parseMaze(bytes, flags),
  );
  if (!parsed.ok) {
    const { ok: _, trace, ...error } = parsed;
    if (trace && !flags.from && !flags.to && !flags.mode) return showTrace(trace, outputs, flags);
    if (flags.json) console.log(JSON.stringify({ solved: false, steps: null, error }));
    throw new UsageError(parsed.message);
  }

  const { maze, pieces } = parsed;
  const solver = unaliased(flags.solver);
  checked(() => checkSolver(pieces.mode, solver));
  const found = withProgress('Solving', isLarge(maze), () => solvePuzzle(parsed, solver));
  process.exitCode = found.attempts[0].route ? EXIT.done : EXIT.noRoute;
  for (const output of outputs) await writePuzzle(parsed, output, found);

  if (flags.json) {
    console.log(JSON.stringify(resultOf(parsed, found)));
    return;
  }
  if (outputs.length === 0 && modeOf(pieces).isPlain && fitsOnScreen(maze)) {
    console.log(writeDocument(parsed, 'text', found));
  }
  const print = outputs.some(isStandardOutput) ? console.error : console.log;
  print(summaryOf(parsed, found).join('\n'));
}

async function showTrace(trace: Trace, outputs: readonly Output[], { json }: Flags): Promise<void> {
  if (outputs.some(({ format = 'png', isSolved }) => format !== 'png' || !isSolved)) {
    throw new UsageError(
      'This picture has no square grid, so only its traced route can be written. Use --output route.png.',
    );
  }
  const { drawTraced } = await import('../render/solving/traced.js');
  for (const { path } of outputs) await writeOutput(path, drawTraced(trace, ENGLISH).data);
  const print = outputs.some(isStandardOutput) ? console.error : console.log;
  print(
    json
      ? JSON.stringify(tracedResultOf(trace))
      : tracedSummaryOf(trace, outputs.length > 0).join('\n'),
  );
}

function planOutputs(file: string, { format, output, worksheet, json }: Flags): Output[] {
  const outputs: Output[] = [];
  if (output !== undefined || format) {
    outputs.push(planOutput(output ?? STANDARD_STREAM, true, format));
  }
  if (worksheet !== undefined) outputs.push(planOutput(worksheet, false));
  checkDistinct(outputs, file);
  if (json && outputs.some(isStandardOutput)) {
    throw new UsageError('--json prints to standard output, so write the maze to a file.');
  }
  return outputs;
}

function isStandardOutput({ path }: Output): boolean {
  return path === STANDARD_STREAM;
}

function fitsOnScreen({ rows, cols }: Maze): boolean {
  return Math.max(rows, cols) <= MOST_SHOWN_SIDE;
}
