import { writeFile } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import { Option } from 'commander';
import { writeJson } from '../files/json.js';
import { writeText } from '../files/text/write.js';
import type { Maze } from '../maze/maze.js';
import { CLASSIC } from '../maze/puzzle.js';
import { runSolvers } from '../maze/solvers/attempts.js';
import { SOLVERS, type SolverName } from '../maze/solvers/index.js';
import { fileError, UsageError } from './exit.js';
import { isLarge, withProgress } from './progress.js';

/** As a path, standard input or standard output. */
export const STANDARD_STREAM = '-';

const FORMATS = ['text', 'json', 'png', 'svg', 'gif'] as const;
const TEXT_EXTENSIONS = ['', 'txt', 'maze'];

export type Format = (typeof FORMATS)[number];
export type SolverChoice = SolverName | 'compare';

export interface Output {
  readonly path: string;
  readonly format: Format;
  /** Whose route to show. With none, the maze is left unsolved. */
  readonly solver?: SolverChoice;
}

export function formatOption(): Option {
  return new Option('-f, --format <format>', "by default from the output's extension").choices(
    FORMATS,
  );
}

/** Settles the format before any work is done, so that a mistake costs no wait. */
export function planOutput(path: string, chosen?: Format, solver?: SolverChoice): Output {
  const format = chosen ?? formatOf(path);
  if (path === STANDARD_STREAM && process.stdout.isTTY && (format === 'png' || format === 'gif')) {
    throw new UsageError(`A terminal cannot show a picture. Add --output maze.${format}.`);
  }
  return { path, format, solver };
}

function formatOf(path: string): Format {
  const extension = extname(path).slice(1).toLowerCase();
  const format = TEXT_EXTENSIONS.includes(extension)
    ? 'text'
    : FORMATS.find((name) => name === extension);
  if (format) return format;
  throw new UsageError(
    `Cannot write a .${extension} file. End its name with .txt, .json, .png, .svg or .gif.`,
  );
}

/** No output may overwrite another, or the file that is being read. */
export function checkDistinct(outputs: readonly Output[], input = STANDARD_STREAM): void {
  const keyOf = (path: string): string => (path === STANDARD_STREAM ? path : resolve(path));
  const taken = new Set(input === STANDARD_STREAM ? [] : [keyOf(input)]);
  for (const { path } of outputs) {
    if (taken.has(keyOf(path))) {
      const name = path === STANDARD_STREAM ? 'Standard output' : path;
      throw new UsageError(`${name} is used twice. Give each file a name of its own.`);
    }
    taken.add(keyOf(path));
  }
}

export async function writeMaze(maze: Maze, output: Output): Promise<void> {
  const content = await contentOf(maze, output);
  if (output.path === STANDARD_STREAM) {
    process.stdout.write(content);
    return;
  }
  await writeFile(output.path, content).catch((error) => {
    throw fileError('write', output.path, error);
  });
}

/** The canvas takes a while to load, so only pictures load it. */
async function contentOf(maze: Maze, { format, solver }: Output): Promise<string | Uint8Array> {
  const drawing = <T>(draw: () => T): T => withProgress('Drawing', isLarge(maze), draw);
  // Only a PNG or a GIF has room for several solvers. The others show a shortest route.
  const route = (): number[] | undefined => {
    const found = solver && SOLVERS[solver === 'compare' ? 'bfs' : solver].search(maze).route;
    return found ? Array.from(found) : undefined;
  };

  switch (format) {
    case 'text':
      return drawing(() => writeText(maze, route()));
    case 'json':
      return drawing(() => writeJson(maze, route()));
    case 'svg': {
      const { drawSvg } = await import('../render/print/svg.js');
      return drawing(() => drawSvg(maze, { route: route() }));
    }
    case 'png': {
      const { drawBoard } = await import('../render/pictures/board.js');
      const { drawSolution } = await import('../render/pictures/solution.js');
      if (solver) return drawing(() => drawSolution(maze, runSolvers(maze, solver)).data);
      return drawing(() => drawBoard({ maze, pieces: CLASSIC, seen: null, player: null }).data);
    }
    case 'gif': {
      const { animateSolution } = await import('../render/pictures/search-animation.js');
      return withProgress(
        'Animating',
        true,
        (onProgress) =>
          animateSolution(maze, runSolvers(maze, solver ?? 'bfs'), { onProgress }).data,
      );
    }
  }
}
