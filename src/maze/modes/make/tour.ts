// Where the keys go, and in what order they are best fetched. Doors come afterwards.

import { type Cell, type Maze, passageCount } from '../../maze.js';
import { BLOCKED, type Rule } from '../../puzzle.js';
import type { Random } from '../../random.js';
import { classicRule } from '../classic.js';
import { pick } from './board.js';
import { type ModeLevel, mostPar } from './levels.js';
import { NO_WAY, type Scout } from './scout.js';

const MOST_DRAWS = 40;

/** A key any nearer the start is as good as held already. */
const LEAST_FETCH = 3;

/** Fetching the nearest key each time should cost at least this many moves more than par. */
const LEAST_REGRET = 4;

export interface Tour {
  /** In no particular order, so that a key's shape does not tell when to fetch it. */
  readonly keys: readonly Cell[];
  /** The keys in the best order, then the goal. */
  readonly best: readonly Cell[];
  /** The keys, nearest first, up to and including the first that is out of the best order. */
  readonly tempting: readonly Cell[];
}

type Distance = (from: Cell, to: Cell) => number;

/** Picks dead ends for the keys, such that the way past them all is as long as the level asks. */
export function chooseTour(
  maze: Maze,
  keyCount: number,
  level: ModeLevel,
  scout: Scout,
  random: Random,
): Tour | null {
  const { start, goals } = maze;
  const walk = walkRule(maze);
  const tables = new Map<Cell, Int32Array>();
  const distance: Distance = (from, to) => {
    const table = tables.get(from) ?? scout.distances(walk, from);
    tables.set(from, table);
    return table[to];
  };

  function lengthOf(order: readonly Cell[]): number {
    let [length, from] = [0, start];
    for (const stop of order) [length, from] = [length + distance(from, stop), stop];
    return length + distance(from, goals[0]);
  }

  const deadEnds: Cell[] = [];
  for (let cell = 0; cell < maze.passages.length; cell++) {
    // A part of the maze that lies beyond the goal could never be walked.
    if (distance(start, cell) === NO_WAY) return null;
    const isFree = cell !== goals[0] && distance(start, cell) >= LEAST_FETCH;
    if (isFree && passageCount(maze, cell) === 1) deadEnds.push(cell);
  }
  if (deadEnds.length < keyCount) return null;

  const draws = Math.min(MOST_DRAWS, deadEnds.length ** keyCount);
  for (let draw = 0; draw < draws; draw++) {
    const keys = Array.from({ length: keyCount }, () => pick(deadEnds, random));
    if (new Set(keys).size < keyCount) continue;
    const best = orders(keys).reduce((a, b) => (lengthOf(b) < lengthOf(a) ? b : a));
    const length = lengthOf(best);
    if (length < level.leastPar || length > mostPar(level)) continue;
    const nearest = nearestFirst(keys, start, distance);
    if (keyCount > 1 && lengthOf(nearest) < length + LEAST_REGRET) continue;
    const mistake = nearest.findIndex((key, index) => key !== best[index]);
    return { keys, best: [...best, goals[0]], tempting: nearest.slice(0, mistake + 1) };
  }
  return null;
}

/**
 * For each cell, a bit for each key whose door may stand there: in a corridor, and barring neither
 * the best way nor the tempting one.
 */
export function doorPlaces(maze: Maze, { keys, best, tempting }: Tour, scout: Scout): Uint8Array {
  const anyKey = 2 ** keys.length - 1;
  const places = maze.passages.map((_, cell) => (passageCount(maze, cell) === 2 ? anyKey : 0));
  places[maze.goals[0]] = 0;
  const walk = walkRule(maze);
  for (const stops of [best, tempting]) {
    let [held, from] = [0, maze.start];
    for (const stop of stops) {
      scout.search(walk, from, (cell) => cell === stop);
      for (const cell of scout.way()) places[cell] &= held;
      [held, from] = [held | (1 << keys.indexOf(stop)), stop];
    }
  }
  return places;
}

/** Play ends at the goal, so no way leads through it. */
function walkRule(maze: Maze): Rule {
  const rule = classicRule(maze);
  const [goal] = maze.goals;
  return { ...rule, next: (cell, way) => (cell === goal ? BLOCKED : rule.next(cell, way)) };
}

function orders(keys: readonly Cell[]): Cell[][] {
  if (keys.length === 0) return [[]];
  return keys.flatMap((first) =>
    orders(keys.filter((key) => key !== first)).map((rest) => [first, ...rest]),
  );
}

function nearestFirst(keys: readonly Cell[], from: Cell, distance: Distance): Cell[] {
  if (keys.length === 0) return [];
  const nearest = keys.reduce((a, b) => (distance(from, b) < distance(from, a) ? b : a));
  const rest = keys.filter((key) => key !== nearest);
  return [nearest, ...nearestFirst(rest, nearest, distance)];
}
