import { type Cell, type Maze, neighbourOffsets } from './maze.js';
import { MODE_LEVELS } from './modes/make/levels.js';
import { findPlan } from './plan.js';
import type { Puzzle } from './puzzle.js';
import { bfs } from './solvers/bfs.js';
import { rulesOf } from './step.js';

/** A cell on the shortest route with a wrong branch deep enough to fool a player. */
export interface Fork {
  readonly cell: Cell;
  /** Cells from the fork to the far end of its deepest wrong branch. */
  readonly depth: number;
}

export interface Survey {
  readonly route: Int32Array;
  /** In the order that the route passes them. */
  readonly forks: readonly Fork[];
}

export interface Difficulty {
  /** From 1 to 5. */
  readonly stars: number;
  /** Orders puzzles of as many stars: 1 is the next star's threshold, in any mode. */
  readonly score: number;
}

const FORK_DEPTH = 3;

/** The shortest route and its forks, or null for a maze with no route. */
export function survey(maze: Maze): Survey | null {
  const { route } = bfs(maze);
  if (!route) return null;

  // Spread from the whole route at once, so each other cell belongs to its nearest route cell.
  const { passages } = maze;
  const offsets = neighbourOffsets(maze);
  const owner = new Int32Array(passages.length).fill(-1);
  const depth = new Int32Array(passages.length);
  const deepest = new Int32Array(route.length);
  const queue = new Int32Array(passages.length);
  let tail = 0;
  for (const cell of route) {
    owner[cell] = tail;
    queue[tail++] = cell;
  }
  for (let head = 0; head < tail; head++) {
    const cell = queue[head];
    deepest[owner[cell]] = depth[cell];
    for (let way = 0; way < 4; way++) {
      const next = cell + offsets[way];
      if (!(passages[cell] & (1 << way)) || owner[next] >= 0) continue;
      owner[next] = owner[cell];
      depth[next] = depth[cell] + 1;
      queue[tail++] = next;
    }
  }

  const forks: Fork[] = [];
  // The goal is left out: nobody has a choice to make there.
  for (let index = 0; index < route.length - 1; index++) {
    if (deepest[index] >= FORK_DEPTH) forks.push({ cell: route[index], depth: deepest[index] });
  }
  return { route, forks };
}

/** The least score for two, three, four and five stars. Each falls between two levels. */
const STAR_SCORES = [4, 9, 21, 42];

/**
 * Each fork scores the base-2 logarithm of its depth: a deeper wrong branch is harder to rule out
 * by eye, but two shallow forks are more work than one that is twice as deep.
 */
function forkScore(forks: readonly Fork[]): number {
  return forks.reduce((sum, fork) => sum + Math.log2(fork.depth), 0);
}

/** A classic maze's stars, from 1 to 5. */
export function difficulty(forks: readonly Fork[]): number {
  return rated(forkScore(forks), STAR_SCORES).stars;
}

/** A mode has the stars of the highest level whose par it meets. Null if there is no way out. */
export function difficultyOf(puzzle: Puzzle): Difficulty | null {
  const { mode } = puzzle.pieces;
  if (mode === 'classic') {
    const found = survey(puzzle.maze);
    return found && rated(forkScore(found.forks), STAR_SCORES);
  }
  const { steps } = findPlan(rulesOf(puzzle));
  const [, ...pars] = Object.values(MODE_LEVELS[mode]).map(({ leastPar }) => leastPar);
  return steps && rated(steps.length, pars);
}

function rated(score: number, thresholds: readonly number[]): Difficulty {
  const passed = thresholds.filter((least) => score >= least).length;
  const next = thresholds.at(passed) ?? 2 * thresholds[passed - 1];
  return { stars: 1 + passed, score: score / next };
}
