import { survey } from './difficulty.js';
import { ALGORITHMS, type Algorithm, DEFAULT_ALGORITHM, GENERATORS } from './generators/index.js';
import { openDeadEnds } from './generators/loops.js';
import { DEFAULT_LEVEL, LEVELS, TOP_LEVEL } from './levels.js';
import { cellAt, type Maze, walledGrid } from './maze.js';
import { seededRandom } from './random.js';

export interface MazeOptions {
  /** The same seed and options always give the same maze. Spaces around it do not count. */
  readonly seed: string;
  /** 1 to 5, and 2 by default. It sets the size and the fewest forks. */
  readonly level?: number;
  /** With `rows` or `cols` there is no floor on forks. See `mazeSize` for the one left out. */
  readonly rows?: number;
  readonly cols?: number;
  readonly algorithm?: Algorithm;
  /** The percentage of dead ends to open. */
  readonly loops?: number;
  /** On the left edge, counted from 0. Random by default. */
  readonly entranceRow?: number;
  /** On the right edge, counted from 0. Random by default. */
  readonly exitRow?: number;
}

export const MIN_SIDE = 2;
export const MAX_SIDE = 2000;

/** One default maze in ten has enough forks at worst, so 200 all fail once in a billion. */
const MAX_CANDIDATES = 200;

/** A side that is left out comes from the level, or else matches the other side. */
export function mazeSize(options: Omit<MazeOptions, 'seed'>): { rows: number; cols: number } {
  const { level, rows, cols } = options;
  const standard = LEVELS[level ?? DEFAULT_LEVEL];
  if (level !== undefined) return { rows: rows ?? standard.rows, cols: cols ?? standard.cols };
  return { rows: rows ?? cols ?? standard.rows, cols: cols ?? rows ?? standard.cols };
}

/** Throws a `RangeError` that names any option out of range. */
export function generateMaze(options: MazeOptions): Maze {
  checkOptions(options);
  const { level = DEFAULT_LEVEL, algorithm = DEFAULT_ALGORITHM, loops = 0 } = options;
  const { rows, cols } = mazeSize(options);
  const random = seededRandom(options.seed.trim().normalize());

  function candidate(): Maze {
    const grid = walledGrid(rows, cols);
    const start = cellAt(grid, { row: options.entranceRow ?? random(rows), col: 0 });
    const exit = cellAt(grid, { row: options.exitRow ?? random(rows), col: cols - 1 });
    GENERATORS[algorithm].carve(grid, start, random);
    if (loops > 0) openDeadEnds(grid, loops, random);
    return { rows, cols, passages: grid.passages, start, goals: [exit] };
  }

  const isCustomSize = options.rows !== undefined || options.cols !== undefined;
  return isCustomSize ? candidate() : firstWithForks(LEVELS[level].forks, candidate);
}

/** Falls back on the candidate with the most forks, since some options rarely give enough. */
function firstWithForks(wanted: number, candidate: () => Maze): Maze {
  const forksOf = (maze: Maze): number => survey(maze)?.forks.length ?? 0;
  let best = candidate();
  let most = forksOf(best);
  for (let drawn = 1; most < wanted && drawn < MAX_CANDIDATES; drawn++) {
    const maze = candidate();
    const forks = forksOf(maze);
    if (forks > most) [best, most] = [maze, forks];
  }
  return best;
}

function checkOptions(options: MazeOptions): void {
  checkRange('level', options.level, 1, TOP_LEVEL);
  checkRange('rows', options.rows, MIN_SIDE, MAX_SIDE);
  checkRange('cols', options.cols, MIN_SIDE, MAX_SIDE);
  checkRange('loops', options.loops, 0, 100);
  checkRange('entranceRow', options.entranceRow, 0, mazeSize(options).rows - 1);
  checkRange('exitRow', options.exitRow, 0, mazeSize(options).rows - 1);
  if (options.algorithm !== undefined && !ALGORITHMS.includes(options.algorithm)) {
    throw new RangeError(
      `algorithm must be one of ${ALGORITHMS.join(', ')}, not ${options.algorithm}.`,
    );
  }
}

function checkRange(name: string, value: number | undefined, least: number, most: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}
