import { randomUUID } from 'node:crypto';
import { writeJson } from './files/json.js';
import type { MazeFormat } from './files/layout.js';
import { parseMaze, type Refused } from './files/parse.js';
import { fromPlain, type PlainMaze as Maze, openCellAt, toPlain } from './files/plain.js';
import { writeText } from './files/text/write.js';
import { generateMaze, type MazeOptions } from './maze/generate.js';
import { type Maze as CompactMaze, type Position, positionOf } from './maze/maze.js';
import { CLASSIC } from './maze/puzzle.js';
import { runSolvers } from './maze/solvers/attempts.js';
import { SOLVER_NAMES, SOLVERS, type SolverName } from './maze/solvers/index.js';
import { drawBoard } from './render/pictures/board.js';
import { animateSolution } from './render/pictures/search-animation.js';
import { drawSolution } from './render/pictures/solution.js';
import { drawSvg } from './render/print/svg.js';

export type { Algorithm } from './maze/generators/index.js';
export type { Maze, Position, SolverName };

/** With no seed, the maze is random. */
export type GenerateOptions = Partial<MazeOptions>;

export interface SolveOptions {
  /** `bfs` by default. */
  readonly solver?: SolverName;
  /** The maze's start by default. */
  readonly from?: Position;
}

/** `visited` lists every cell that the solver visited, in order. */
export type Solution =
  | {
      readonly solved: true;
      readonly steps: number;
      /** From the first cell to a goal, both included. */
      readonly route: Position[];
      readonly visited: Position[];
    }
  | {
      readonly solved: false;
      readonly steps: null;
      readonly route: null;
      readonly visited: Position[];
    };

/** These take the place of the start and the goals that the file gives. */
export interface ParseOptions {
  readonly from?: Position;
  readonly to?: Position;
}

export type ParseResult =
  | {
      readonly ok: true;
      readonly maze: Maze;
      readonly format: MazeFormat;
      /** Sentences that say what the file left open and how it was read. */
      readonly assumptions: string[];
    }
  | Refused;

export interface FormatOptions {
  /** `text` by default. */
  readonly format?: 'text' | 'json' | 'svg';
  /** Whose route to show. With none, the maze is left unsolved. */
  readonly solver?: SolverName;
}

export interface RenderOptions {
  /** Whose search to show. `compare` puts them all side by side. */
  readonly solver?: SolverName | 'compare';
  /** The maze's start by default. */
  readonly from?: Position;
}

export interface Picture {
  /** The bytes of the file. */
  readonly data: Uint8Array;
  readonly format: 'png' | 'gif';
  /** What the picture shows, for someone who cannot see it. */
  readonly alt: string;
}

const PICTURE_SOLVERS = [...SOLVER_NAMES, 'compare'] as const;

/** The same options give the same maze in Discord, on the command line and in every release. */
export function generate(options: GenerateOptions = {}): Maze {
  checkOptions(options, 'seed level rows cols algorithm loops entranceRow exitRow');
  const { seed = randomUUID() } = options;
  if (typeof seed !== 'string') throw new TypeError('seed must be a string.');
  return toPlain(generateMaze({ ...options, seed }));
}

/** `bfs` and `astar` find a shortest route, and `backtrack` the first that it comes upon. */
export function solve(maze: Maze, options: SolveOptions = {}): Solution {
  checkOptions(options, 'solver from');
  const compact = checkedMaze(maze, options.from);
  const search = SOLVERS[oneOf('solver', options.solver ?? 'bfs', SOLVER_NAMES)].search(compact);
  const positions = (cells: Int32Array): Position[] =>
    Array.from(cells, (cell) => positionOf(compact, cell));
  const visited = positions(search.visited);
  if (!search.route) return { solved: false, steps: null, route: null, visited };
  return { solved: true, steps: search.route.length - 1, route: positions(search.route), visited };
}

/** Reads a maze file in any format. A file that is no maze gives a refusal, and never throws. */
export function parse(input: Uint8Array | string, options: ParseOptions = {}): ParseResult {
  checkOptions(options, 'from to');
  if (typeof input !== 'string' && !(input instanceof Uint8Array)) {
    throw new TypeError("input must be a file's content, as a string or a Uint8Array.");
  }
  const parsed = parseMaze(input, options);
  return parsed.ok ? { ...parsed, maze: toPlain(parsed.maze) } : parsed;
}

/** Writes a maze as text or JSON, which `parse` reads back, or as SVG for printing. */
export function format(maze: Maze, options: FormatOptions = {}): string {
  checkOptions(options, 'format solver');
  const kind = oneOf('format', options.format ?? 'text', ['text', 'json', 'svg']);
  const compact = checkedMaze(maze);
  const solver = options.solver && oneOf('solver', options.solver, SOLVER_NAMES);
  const found = solver && SOLVERS[solver].search(compact).route;
  const route = found ? Array.from(found) : undefined;
  if (kind === 'svg') return drawSvg(compact, { route });
  return kind === 'json' ? writeJson(compact, route) : writeText(compact, route);
}

/** Draws a PNG of the maze, or with a `solver`, of its solution. */
export function render(maze: Maze, options: RenderOptions = {}): Picture {
  checkOptions(options, 'solver from');
  const compact = checkedMaze(maze, options.from);
  if (options.solver === undefined)
    return drawBoard({ maze: compact, pieces: CLASSIC, seen: null, player: null });
  const solver = oneOf('solver', options.solver, PICTURE_SOLVERS);
  return drawSolution(compact, runSolvers(compact, solver));
}

/** Makes a GIF of a solver at work: `bfs` by default. */
export function animate(maze: Maze, options: RenderOptions = {}): Picture {
  checkOptions(options, 'solver from');
  const compact = checkedMaze(maze, options.from);
  const solver = oneOf('solver', options.solver ?? 'bfs', PICTURE_SOLVERS);
  return animateSolution(compact, runSolvers(compact, solver));
}

function checkedMaze(maze: Maze, from?: Position): CompactMaze {
  if (typeof maze !== 'object' || maze === null || !('passages' in maze)) {
    throw new TypeError(
      'maze must be what generate returns, or the maze field of what parse does.',
    );
  }
  const compact = fromPlain(maze);
  return from === undefined ? compact : { ...compact, start: openCellAt(compact, from, 'from') };
}

/** A misspelt option would otherwise be ignored, and give a different maze with no warning. */
function checkOptions(options: object, names: string): void {
  const known = names.split(' ');
  if (typeof options !== 'object' || options === null) {
    throw new TypeError(`options must be an object with any of ${known.join(', ')}.`);
  }
  for (const name of Object.keys(options)) oneOf('each option', name, known);
}

function oneOf<T extends string>(name: string, value: T, allowed: readonly T[]): T {
  if (allowed.includes(value)) return value;
  throw new RangeError(`${name} must be one of ${allowed.join(', ')}, not ${value}.`);
}
