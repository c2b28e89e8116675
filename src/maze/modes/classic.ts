import { generateMaze } from '../generate.js';
import { type Maze, neighbourOffsets } from '../maze.js';
import { BLOCKED, makeRule, type Rule } from '../rule.js';
import type { ModeRow } from './mode.js';

/** A move is one cell. */
export function classicRule(maze: Maze): Rule {
  const { passages } = maze;
  const offsets = neighbourOffsets(maze);
  return makeRule(maze, {
    next: (cell, way) => (passages[cell] & (1 << way) ? cell + offsets[way] : BLOCKED),
  });
}

export const classic: ModeRow<{ readonly mode: 'classic' }, object, never> = {
  isPlain: true,
  unit: 'steps',
  hasCorridors: true,
  canWait: false,
  canStrand: false,
  map: 'junctions',
  maxSide: Number.POSITIVE_INFINITY,
  maxStates: Number.POSITIVE_INFINITY,
  levels: null,
  // A win allows no wrong step, which a large maze makes very hard.
  ratings: [600, 800, 1200, 1700, 2200],
  fields: [],
  rule: classicRule,
  make: (options) => ({ maze: generateMaze(options), pieces: { mode: 'classic' } }),
  locate: () => [],
  write: () => ({}),
  read: () => ({ mode: 'classic' }),
};
