import { backtracker } from '../../generators/backtracker.js';
import { openDeadEnds } from '../../generators/loops.js';
import { carve, DOWN, LEFT, type Maze, RIGHT, UP, walledGrid } from '../../maze.js';
import { findPlan } from '../../plan.js';
import type { Puzzle } from '../../puzzle.js';
import { type Random, seededRandom } from '../../random.js';
import { rulesOf } from '../../step.js';
import { MODE_LEVELS, type RuleMode } from './levels.js';

export { MODE_LEVELS, type ModeLevel, type RuleMode } from './levels.js';

const MOST_STARTS = 20;
const CHANGES_A_START = 2000;

/** The same mode, level and seed always give the same puzzle. Spaces around a seed do not count. */
export function makePuzzle(mode: RuleMode, level: number, seed: string): Puzzle {
  const { side, leastPar } = MODE_LEVELS[mode][level];
  const random = seededRandom(seed.trim().normalize());
  let puzzle = firstDraft(mode, side, level, random);
  for (let start = 0; start < MOST_STARTS; start++) {
    let par = parOf(puzzle);
    for (let change = 0; change < CHANGES_A_START; change++) {
      const changed = change1(puzzle, random);
      const found = parOf(changed);
      if (found >= par) [puzzle, par] = [changed, found];
      if (par >= leastPar) return puzzle;
    }
    puzzle = firstDraft(mode, side, level, random);
  }
  return puzzle;
}

function parOf(puzzle: Puzzle): number {
  const { maze, pieces } = puzzle;
  const taken = [maze.start, ...maze.goals];
  if (pieces.mode === 'keys') taken.push(...pieces.keys, ...pieces.doors.map(({ cell }) => cell));
  if (new Set(taken).size < taken.length) return -1;
  return findPlan(rulesOf(puzzle)).steps?.length ?? 0;
}

function firstDraft(mode: RuleMode, side: number, level: number, random: Random): Puzzle {
  const cells = side * side;
  const [start, goal] = [random(side) * side, random(side) * side + side - 1];
  const maze: Maze = { ...walledGrid(side, side), start, goals: [goal] };
  if (mode === 'keys') {
    backtracker(maze, start, random);
    openDeadEnds(maze, 30, random);
    const keys = Array.from({ length: Math.min(level, 3) }, () => random(cells));
    const doors = keys.map((_, key) => ({ cell: random(cells), key }));
    return { maze, pieces: { mode, keys, doors } };
  }
  for (let cell = 0; cell < cells; cell++) {
    if (cell % side < side - 1 && random(5) > 0) carve(maze, cell, cell + 1);
    if (cell + side < cells && random(5) > 0) carve(maze, cell, cell + side);
  }
  return { maze, pieces: mode === 'ice' ? { mode } : { mode, minotaur: random(cells) } };
}

function change1({ maze, pieces }: Puzzle, random: Random): Puzzle {
  const side = maze.cols;
  if (pieces.mode === 'keys') {
    const [cell, key] = [random(side * side), random(pieces.keys.length)];
    const [keys, doors] = [[...pieces.keys], [...pieces.doors]];
    if (random(2)) keys[key] = cell;
    else doors[key] = { cell, key };
    return { maze, pieces: { ...pieces, keys, doors } };
  }
  const passages = maze.passages.slice();
  const [along, across] = [random(side - 1), random(side)];
  if (random(2)) {
    passages[across * side + along] ^= RIGHT;
    passages[across * side + along + 1] ^= LEFT;
  } else {
    passages[along * side + across] ^= DOWN;
    passages[(along + 1) * side + across] ^= UP;
  }
  return { maze: { ...maze, passages }, pieces };
}
