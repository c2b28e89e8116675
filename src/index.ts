import { randomUUID } from 'node:crypto';
import type { MazeFormat } from './files/found-maze.js';
import { parseMaze, type Refused } from './files/parse.js';
import { type PlainPuzzle as Maze, toPlainPuzzle } from './files/plain.js';
import { readSilhouette } from './files/silhouette.js';
import {
  checkedFile,
  checkedPuzzle,
  checkOptions,
  generatePuzzle,
  oneOf,
  solvePuzzle,
  unaliased,
} from './library/arguments.js';
import { DOCUMENT_FORMATS, formatFor, writeDocument } from './library/documents.js';
import { plainSteps, type PlainStep as SearchStep } from './library/plain-steps.js';
import { firstPrintOption, sheetOptions } from './library/printing.js';
import { difficultyOf } from './maze/difficulty.js';
import type { MazeOptions } from './maze/generate.js';
import { type Position, positionOf } from './maze/maze.js';
import type { PlainDoor as Door } from './maze/modes/keys.js';
import { CLASSIC, MODES, type Mode, modeOf } from './maze/puzzle.js';
import type { Move } from './maze/rule.js';
import { SOLVER_NAMES, type SolverName } from './maze/solvers/index.js';
import { drawGif, drawPng } from './render/solving/findings.js';

export type { Algorithm } from './maze/generators/index.js';
export type { Shape } from './maze/shapes.js';
export type { Door, Maze, Mode, Move, Position, SearchStep, SolverName };

/** With no seed, the maze is random. A mode other than `classic` takes only a seed and a level. */
export interface GenerateOptions extends Partial<Omit<MazeOptions, 'mask'>> {
  readonly mode?: Mode;
  /** The content of a picture file, whose silhouette the maze is carved in. */
  readonly mask?: Uint8Array | string;
}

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
      /** From the first cell to a goal, both included. In a mode, where each move ends. */
      readonly route: Position[];
      /** In a mode only. */
      readonly moves?: Move[];
      readonly visited: Position[];
    }
  | {
      readonly solved: false;
      readonly steps: null;
      readonly route: null;
      readonly moves?: undefined;
      readonly visited: Position[];
    };

/** `from` and `to` take the place of the start and the goals that the file gives. */
export interface ParseOptions {
  readonly from?: Position;
  readonly to?: Position;
  /** `ice` reads a plain maze as ice. A file of any other mode than this is refused. */
  readonly mode?: Mode;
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
  /** `text` by default, or `json` in a mode. */
  readonly format?: 'text' | 'json' | 'svg';
  /** Whose route to show. With none, the maze is left unsolved. */
  readonly solver?: SolverName;
  /** The last three are for SVG alone. A title has up to 80 characters. */
  readonly title?: string;
  readonly paper?: 'a4' | 'letter' | '6x9';
  /** `en` by default, or `es`, `pt`, `fr`, `de` or `ja`. */
  readonly language?: string;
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

/** `dfs` is another name for `backtrack`. */
type OrDfs<T extends RenderOptions> = Omit<T, 'solver'> & { readonly solver?: T['solver'] | 'dfs' };

const PICTURE_SOLVERS = [...SOLVER_NAMES, 'compare'] as const;

/** The same options give the same maze in Discord, on the command line and in every release. */
export function generate(options: GenerateOptions = {}): Maze {
  checkOptions(
    options,
    'seed level mode shape word mask rows cols algorithm loops entranceRow exitRow',
  );
  const { seed = randomUUID(), mode = CLASSIC.mode } = options;
  if (typeof seed !== 'string') throw new TypeError('seed must be a string.');
  if (options.word !== undefined && typeof options.word !== 'string')
    throw new TypeError('word must be a string.');
  const mask =
    options.mask === undefined ? undefined : readSilhouette(checkedFile('mask', options.mask));
  return toPlainPuzzle(
    generatePuzzle({ ...options, seed, mask, mode: oneOf('mode', mode, MODES) }),
  );
}

/**
 * `bfs` and `astar` find a shortest route, and `backtrack` the first that it comes upon. A mode is
 * solved by `bfs` alone, in the fewest moves.
 */
export function solve(maze: Maze, options: OrDfs<SolveOptions> = {}): Solution {
  checkOptions(options, 'solver from');
  const puzzle = checkedPuzzle(maze, options.from);
  const { attempts, plan } = solvePuzzle(puzzle, solverOf(options, SOLVER_NAMES));
  const positions = (cells: Int32Array): Position[] =>
    Array.from(cells, (cell) => positionOf(puzzle.maze, cell));
  const [{ route }] = attempts;
  const visited = positions(attempts[0].visited);
  if (!route) return { solved: false, steps: null, route: null, visited };
  const moves = plan && { moves: plan.steps?.map(({ move }) => move) };
  return { solved: true, steps: route.length - 1, route: positions(route), ...moves, visited };
}

/** A solver's search of a classic maze, one step at a time. */
export function searchSteps(maze: Maze, options: OrDfs<SolveOptions> = {}): Generator<SearchStep> {
  checkOptions(options, 'solver from');
  const puzzle = checkedPuzzle(maze, options.from);
  if (!modeOf(puzzle.pieces).isPlain) {
    throw new RangeError(`searchSteps needs a classic maze, not the ${puzzle.pieces.mode} mode.`);
  }
  return plainSteps(puzzle.maze, solverOf(options, SOLVER_NAMES));
}

/** From 1 to 5 stars, or null if there is no way out. */
export function difficulty(maze: Maze): number | null {
  return difficultyOf(checkedPuzzle(maze))?.stars ?? null;
}

/** Reads a maze file in any format. A file that is no maze gives a refusal, and never throws. */
export function parse(input: Uint8Array | string, options: ParseOptions = {}): ParseResult {
  checkOptions(options, 'from to mode');
  checkedFile('input', input);
  if (options.mode !== undefined) oneOf('mode', options.mode, MODES);
  const parsed = parseMaze(input, options);
  if (!parsed.ok) {
    const { trace: _, ...refused } = parsed;
    return refused;
  }
  const { format, assumptions } = parsed;
  return { ok: true, maze: toPlainPuzzle(parsed), format, assumptions };
}

/** Writes a maze as text, as JSON, or as SVG for printing. `parse` reads them back. */
export function format(maze: Maze, options: OrDfs<FormatOptions> = {}): string {
  checkOptions(options, 'format solver title paper language');
  const puzzle = checkedPuzzle(maze);
  const kind = oneOf('format', formatFor(puzzle.pieces.mode, options.format), DOCUMENT_FORMATS);
  const found = options.solver && solvePuzzle(puzzle, solverOf(options, SOLVER_NAMES));
  const printed = firstPrintOption(options);
  if (printed && kind !== 'svg') throw new RangeError(`${printed} is only for the format svg.`);
  return writeDocument(puzzle, kind, found, sheetOptions(options));
}

/** Draws a PNG of the maze, or with a `solver`, of its solution. */
export function render(maze: Maze, options: OrDfs<RenderOptions> = {}): Picture {
  checkOptions(options, 'solver from');
  const puzzle = checkedPuzzle(maze, options.from);
  return drawPng(puzzle, options.solver && solvePuzzle(puzzle, solverOf(options, PICTURE_SOLVERS)));
}

/** Makes a GIF of a solver at work, `bfs` by default, or of a mode's best moves being played. */
export function animate(maze: Maze, options: OrDfs<RenderOptions> = {}): Picture {
  checkOptions(options, 'solver from');
  const puzzle = checkedPuzzle(maze, options.from);
  return drawGif(puzzle, solvePuzzle(puzzle, solverOf(options, PICTURE_SOLVERS)));
}

function solverOf<T extends string>(
  { solver }: { readonly solver?: T | 'dfs' },
  allowed: readonly T[],
): T {
  return oneOf('solver', unaliased(solver ?? 'bfs') as T, allowed);
}
