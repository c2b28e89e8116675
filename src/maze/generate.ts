import { survey } from './forks.js';
import type { CarvingEvent, WatchCarving } from './generators/carving.js';
import { ALGORITHMS, type Algorithm, DEFAULT_ALGORITHM, GENERATORS } from './generators/index.js';
import { openDeadEnds } from './generators/loops.js';
import { DEFAULT_LEVEL, LEVELS, TOP_LEVEL } from './levels.js';
import { type Cell, type Grid, isSolid, type Maze, walledGrid } from './maze.js';
import { type Random, seededRandom } from './random.js';
import { leastSide, levelSide, MOST_STRETCH, SHAPES, type Shape, shapedGrid } from './shapes.js';
import { MAX_SILHOUETTE_SIDE, type Silhouette, silhouetteGrid } from './silhouette.js';
import { MAX_WORD_LENGTH, wordGrid, wordProblem } from './word.js';

export interface MazeOptions {
  /** The same seed and options always give the same maze. Spaces around it do not count. */
  readonly seed: string;
  /** 1 to 5, and 2 by default. It sets the size and the fewest forks. */
  readonly level?: number;
  /** With `rows` or `cols` there is no floor on forks. See `mazeSize` for the one left out. */
  readonly rows?: number;
  readonly cols?: number;
  readonly algorithm?: Algorithm;
  /** The cells outside it are solid. Its levels are larger, so that it can be recognised. */
  readonly shape?: Shape;
  /** Up to eight Latin letters, digits and spaces, to carve it in. The level sets their weight. */
  readonly word?: string;
  /** A shape of any kind to carve it in. `rows` and `cols` are then the most that it may have. */
  readonly mask?: Silhouette;
  /** The percentage of dead ends to open. */
  readonly loops?: number;
  /** On the left edge, counted from 0. Random by default. */
  readonly entranceRow?: number;
  /** On the right edge, counted from 0. Random by default. */
  readonly exitRow?: number;
}

/** A maze, and all that its generator did to make it. */
export interface Carving {
  readonly maze: Maze;
  readonly algorithm: Algorithm;
  readonly events: readonly CarvingEvent[];
}

/** Why a shape cannot be made at a size. */
export type ShapeProblem =
  | { readonly reason: 'tooSmall'; readonly shape: Shape; readonly least: number }
  | { readonly reason: 'stretched'; readonly shape: Shape };

export const MIN_SIDE = 2;
export const MAX_SIDE = 2000;
/** Past this, a frame of the animation would hold too many events to show any of them. */
const MAX_CARVING_SIDE = 100;

/** One default maze in ten has enough forks at worst, so 200 all fail once in a billion. */
const MAX_CANDIDATES = 200;

/** What each option that gives a maze its outline cannot be combined with. */
const NOT_WITH = {
  word: ['shape', 'mask', 'rows', 'cols', 'entranceRow', 'exitRow'],
  mask: ['shape', 'entranceRow', 'exitRow'],
} as const;

/**
 * A side that is left out comes from the level, or else matches the other side. A word or a mask
 * has a size of its own.
 */
export function mazeSize(options: Omit<MazeOptions, 'seed'>): { rows: number; cols: number } {
  const { level, rows, cols, shape } = options;
  const side = shape && levelSide(shape, level ?? DEFAULT_LEVEL);
  const standard = side ? { rows: side, cols: side } : LEVELS[level ?? DEFAULT_LEVEL];
  if (level !== undefined) return { rows: rows ?? standard.rows, cols: cols ?? standard.cols };
  return { rows: rows ?? cols ?? standard.rows, cols: cols ?? rows ?? standard.cols };
}

export function shapeProblem(options: Omit<MazeOptions, 'seed'>): ShapeProblem | null {
  const { shape } = options;
  if (shape === undefined) return null;
  const { rows, cols } = mazeSize(options);
  const [shorter, least] = [Math.min(rows, cols), leastSide(shape)];
  if (shorter < least) return { reason: 'tooSmall', shape, least };
  return Math.max(rows, cols) > shorter * MOST_STRETCH ? { reason: 'stretched', shape } : null;
}

/** Throws a `RangeError` that names any option out of range. */
export function generateMaze(options: MazeOptions): Maze {
  checkOptions(options);
  const draw = candidatesOf(options, uncarvedGrid(options));
  return choose(options, () => ({ maze: draw() })).maze;
}

/** The maze that `generateMaze` gives, with a record of its making. */
export function recordCarving(options: MazeOptions): Carving {
  checkOptions(options);
  const uncarved = uncarvedGrid(options);
  const { rows, cols } = uncarved;
  // The widest words are a little wider, but have few rows.
  if (Math.max(rows, cols) > MAX_CARVING_SIDE && !options.word) {
    throw new RangeError(
      `A carving can be shown for at most ${MAX_CARVING_SIDE} cells a side, not ${rows} x ${cols}.`,
    );
  }
  const draw = candidatesOf(options, uncarved);
  return choose(options, () => {
    const events: CarvingEvent[] = [];
    const maze = draw((action, from, to) => events.push({ action, from, to }));
    return { maze, algorithm: options.algorithm ?? DEFAULT_ALGORITHM, events };
  });
}

function uncarvedGrid(options: MazeOptions): Grid {
  const { word, mask, shape, level = DEFAULT_LEVEL } = options;
  if (word !== undefined) return wordGrid(word, level);
  if (mask) return silhouetteGrid(mask, options);
  const { rows, cols } = mazeSize(options);
  return shape ? shapedGrid(shape, rows, cols) : walledGrid(rows, cols);
}

/** Each call draws the seed's next maze. */
function candidatesOf(options: MazeOptions, uncarved: Grid): (watch?: WatchCarving) => Maze {
  const { algorithm = DEFAULT_ALGORITHM, loops = 0 } = options;
  const { rows, cols } = uncarved;
  const random = seededRandom(options.seed.trim().normalize());
  return (watch) => {
    const grid = { rows, cols, passages: uncarved.passages.slice() };
    const { start, exit } = chooseEnds(grid, options, random);
    GENERATORS[algorithm](grid, start, random, watch);
    if (loops > 0) openDeadEnds(grid, loops, random, watch);
    return { rows, cols, passages: grid.passages, start, goals: [exit] };
  };
}

/**
 * The first candidate with the forks that its level asks for, or else the one with the most, since
 * some options rarely give enough.
 */
function choose<T extends { readonly maze: Maze }>(options: MazeOptions, draw: () => T): T {
  let best = draw();
  if (options.rows !== undefined || options.cols !== undefined) return best;
  const wanted = LEVELS[options.level ?? DEFAULT_LEVEL].forks;
  const forksOf = ({ maze }: T): number => survey(maze)?.forks.length ?? 0;
  let most = forksOf(best);
  for (let drawn = 1; most < wanted && drawn < MAX_CANDIDATES; drawn++) {
    const candidate = draw();
    const forks = forksOf(candidate);
    if (forks > most) [best, most] = [candidate, forks];
  }
  return best;
}

/** The first and the last open cell of a row. */
interface Span {
  readonly first: Cell;
  readonly last: Cell;
}

/**
 * The start is the first open cell of its row and the exit the last of its own. Left to chance,
 * both avoid the narrow rows of a shape, where they could be side by side. A word or a mask may
 * have no wide row, so its ends are in its outermost columns.
 */
function chooseEnds(
  grid: Grid,
  { entranceRow, exitRow, word, mask }: MazeOptions,
  random: Random,
): { start: Cell; exit: Cell } {
  if (word ?? mask) {
    return { start: openCellIn(grid, 0, random), exit: openCellIn(grid, grid.cols - 1, random) };
  }
  const { first } =
    entranceRow === undefined
      ? wideSpan(grid, random)
      : chosenSpan(grid, entranceRow, 'entranceRow');
  const { last } =
    exitRow === undefined ? wideSpan(grid, random) : chosenSpan(grid, exitRow, 'exitRow');
  return { start: first, exit: last };
}

function openCellIn(grid: Grid, col: number, random: Random): Cell {
  const column = Array.from({ length: grid.rows }, (_, row) => row * grid.cols + col);
  const open = column.filter((cell) => !isSolid(grid, cell));
  return open[random(open.length)];
}

function wideSpan(grid: Grid, random: Random): Span {
  const span = spanOf(grid, random(grid.rows));
  return 2 * (span.last - span.first + 1) > grid.cols ? span : wideSpan(grid, random);
}

function chosenSpan(grid: Grid, row: number, option: string): Span {
  const span = spanOf(grid, row);
  if (span.first < span.last) return span;
  throw new RangeError(`${option} must be a row where the shape is two cells wide, not ${row}.`);
}

function spanOf(grid: Grid, row: number): Span {
  let first = row * grid.cols;
  let last = first + grid.cols - 1;
  while (first <= last && isSolid(grid, first)) first++;
  while (first <= last && isSolid(grid, last)) last--;
  return { first, last };
}

function checkOptions(options: MazeOptions): void {
  checkRange('level', options.level, 1, TOP_LEVEL);
  checkOutline(options);
  const longest = options.mask ? MAX_SILHOUETTE_SIDE : MAX_SIDE;
  checkRange('rows', options.rows, MIN_SIDE, longest);
  checkRange('cols', options.cols, MIN_SIDE, longest);
  checkRange('loops', options.loops, 0, 100);
  checkChoice('algorithm', options.algorithm, ALGORITHMS);
  checkChoice('shape', options.shape, SHAPES);
  checkRange('entranceRow', options.entranceRow, 0, mazeSize(options).rows - 1);
  checkRange('exitRow', options.exitRow, 0, mazeSize(options).rows - 1);
  const problem = shapeProblem(options);
  if (problem === null) return;
  const wanted =
    problem.reason === 'tooSmall'
      ? `at least ${problem.least}`
      : `within a factor of ${MOST_STRETCH} of each other`;
  throw new RangeError(`rows and cols must be ${wanted} for a ${problem.shape} to look like one.`);
}

function checkOutline(options: MazeOptions): void {
  for (const outline of ['word', 'mask'] as const) {
    const other = NOT_WITH[outline].find((name) => options[name] !== undefined);
    if (options[outline] === undefined || !other) continue;
    throw new RangeError(
      `A ${outline} gives the maze its outline and ends, so it takes no ${other}.`,
    );
  }
  const problem = options.word !== undefined && wordProblem(options.word);
  if (!problem) return;
  throw new RangeError(
    problem.reason === 'length'
      ? `word must have 1 to ${MAX_WORD_LENGTH} characters.`
      : 'word can have A to Z, common accents, digits and spaces, but not ' +
          `${JSON.stringify(problem.character)}. For any other shape, use a mask.`,
  );
}

function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new RangeError(`${name} must be one of ${choices.join(', ')}, not ${value}.`);
}

function checkRange(name: string, value: number | undefined, least: number, most: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}
