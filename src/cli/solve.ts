import { createReadStream } from 'node:fs';
import { type Command, Option } from 'commander';
import type { Overrides } from '../files/ends.js';
import { MAX_FILE_BYTES } from '../files/limits.js';
import { type Parsed, parseMaze } from '../files/parse.js';
import { toPlain } from '../files/plain.js';
import { writeText } from '../files/text/write.js';
import { type Maze, positionOf } from '../maze/maze.js';
import { SOLVER_NAMES, SOLVERS, type SolverName } from '../maze/solvers/index.js';
import type { Search } from '../maze/solvers/search.js';
import { position } from './arguments.js';
import { EXIT, fileError, UsageError } from './exit.js';
import {
  checkDistinct,
  type Format,
  formatOption,
  type Output,
  planOutput,
  type SolverChoice,
  STANDARD_STREAM,
  writeMaze,
} from './output.js';
import { isLarge, withProgress } from './progress.js';

interface Flags extends Overrides {
  readonly solver: SolverChoice;
  readonly format?: Format;
  readonly output?: string;
  readonly worksheet?: string;
  readonly json?: boolean;
}

interface Attempt extends Search {
  readonly solver: SolverName;
}

const LEAST_SLOW_BYTES = 2_000_000;

/** A larger maze would bury the answer under its drawing. */
const MOST_SHOWN_SIDE = 64;

const EXAMPLES = `
Exits with 0 when solved, 1 when there is no route and 2 for bad input.

Examples:
  mazebot solve maze.txt --solver compare --output race.gif
  mazebot solve maze.txt --worksheet worksheet.svg --output answer.svg`;

export function addSolve(program: Command): void {
  program
    .command('solve')
    .description('find the way through a maze file')
    .argument('<file>', 'a drawing, tile grid, CSV, map, JSON or PNG, or - for standard input')
    .addOption(
      new Option('--solver <name>', 'how to search')
        .choices([...SOLVER_NAMES, 'compare'])
        .default('bfs'),
    )
    .option('--from <row,col>', 'start here instead, counting from 0', position)
    .option('--to <row,col>', 'end here instead, counting from 0', position)
    .addOption(formatOption())
    .option('-o, --output <file>', 'write the maze with its route')
    .option('--worksheet <file>', 'write the maze without its route')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', EXAMPLES)
    .action(solve);
}

async function solve(file: string, flags: Flags): Promise<void> {
  const outputs = planOutputs(file, flags);
  const bytes = await readInput(file);
  const parsed = withProgress('Reading', bytes.length >= LEAST_SLOW_BYTES, () =>
    parseMaze(bytes, flags),
  );
  if (!parsed.ok) {
    const { ok: _, ...error } = parsed;
    if (flags.json) console.log(JSON.stringify({ solved: false, steps: null, error }));
    throw new UsageError(parsed.message);
  }

  const { maze } = parsed;
  const solvers = flags.solver === 'compare' ? SOLVER_NAMES : [flags.solver];
  const attempts = withProgress('Solving', isLarge(maze), () =>
    solvers.map((solver) => ({ solver, ...SOLVERS[solver].search(maze) })),
  );
  process.exitCode = attempts[0].route ? EXIT.done : EXIT.noRoute;
  for (const output of outputs) await writeMaze(maze, output);

  if (flags.json) {
    console.log(JSON.stringify(resultOf(parsed, attempts)));
    return;
  }
  if (outputs.length === 0 && fitsOnScreen(maze)) {
    console.log(writeText(maze, attempts[0].route ?? []));
  }
  const print = outputs.some(isStandardOutput) ? console.error : console.log;
  print(summaryOf(parsed, attempts).join('\n'));
}

function planOutputs(file: string, { format, output, worksheet, solver, json }: Flags): Output[] {
  const outputs: Output[] = [];
  if (output !== undefined || format) {
    outputs.push(planOutput(output ?? STANDARD_STREAM, format, solver));
  }
  if (worksheet !== undefined) outputs.push(planOutput(worksheet));
  checkDistinct(outputs, file);
  if (json && outputs.some(isStandardOutput)) {
    throw new UsageError('--json prints to standard output, so write the maze to a file.');
  }
  return outputs;
}

function isStandardOutput({ path }: Output): boolean {
  return path === STANDARD_STREAM;
}

/** Stops just past the limit, which is enough for the refusal, so endless input does no harm. */
async function readInput(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === STANDARD_STREAM ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    throw fileError('read', file, error);
  }
  return Buffer.concat(chunks);
}

function fitsOnScreen({ rows, cols }: Maze): boolean {
  return Math.max(rows, cols) <= MOST_SHOWN_SIDE;
}

function summaryOf({ maze, format, assumptions }: Parsed, attempts: readonly Attempt[]): string[] {
  const counted = (count: number, noun: string): string =>
    `${count} ${noun}${count === 1 ? '' : 's'}`;
  const outcomes = attempts.map(({ solver, route, visited }) => {
    const found = route ? `a route of ${counted(route.length - 1, 'step')}` : 'no route';
    const cells = counted(visited.length, 'cell');
    return `${SOLVERS[solver].name} found ${found} after visiting ${cells}.`;
  });
  const size = `${counted(maze.rows, 'row')} by ${counted(maze.cols, 'column')}`;
  return [
    `Read as ${format === 'JSON' ? '' : 'a '}${format}, ${size}.`,
    ...assumptions,
    ...outcomes,
  ];
}

/** With several solvers, the top level describes the first, which finds a shortest route. */
function resultOf({ maze, format, assumptions }: Parsed, attempts: readonly Attempt[]): object {
  const figures = attempts.map(({ solver, route, visited }) => ({
    solved: route !== null,
    steps: route && route.length - 1,
    solver,
    visited: visited.length,
  }));
  const { passages: _, ...outline } = toPlain(maze);
  const [{ route }] = attempts;
  return {
    ...figures[0],
    ...(figures.length > 1 && { solvers: figures }),
    format,
    ...outline,
    assumptions,
    route: route && Array.from(route, (cell) => positionOf(maze, cell)),
  };
}
