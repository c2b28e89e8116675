// Slow and obvious versions of what src/maze does, to check it against.

import fc from 'fast-check';
import { generateMaze } from '../../src/maze/generate.js';
import { ALGORITHMS } from '../../src/maze/generators/index.js';
import type { Cell, Grid, Maze } from '../../src/maze/maze.js';

const side = fc.integer({ min: 2, max: 15 });

export const anyOptions = fc.record({
  seed: fc.string(),
  rows: side,
  cols: side,
  algorithm: fc.constantFrom(...ALGORITHMS),
});

/** With any share of loops, any start and up to four goals. */
export const anyMaze: fc.Arbitrary<Maze> = fc
  .tuple(anyOptions, fc.nat(100), fc.nat(), fc.array(fc.nat(), { minLength: 1, maxLength: 4 }))
  .map(([options, loops, start, goals]) => {
    const maze = generateMaze({ ...options, loops });
    const size = maze.passages.length;
    return { ...maze, start: start % size, goals: goals.map((goal) => goal % size) };
  });

/** Left, right, up, down. */
export function joinedTo({ cols, passages }: Grid, cell: Cell): Cell[] {
  return [cell - 1, cell + 1, cell - cols, cell + cols].filter(
    (_, way) => passages[cell] & (1 << way),
  );
}

/** By relaxing every passage until nothing changes, which shares no idea with a queue. */
export function distancesFrom(grid: Grid, from: Cell): number[] {
  const distances = new Array<number>(grid.passages.length).fill(Number.POSITIVE_INFINITY);
  distances[from] = 0;
  for (let changed = true; changed; ) {
    changed = false;
    for (const cell of distances.keys()) {
      const best = Math.min(...joinedTo(grid, cell).map((next) => distances[next] + 1));
      if (best < distances[cell]) [distances[cell], changed] = [best, true];
    }
  }
  return distances;
}

export function recursiveBacktrack(maze: Maze): { crumbs: Cell[]; pencil: Cell[] } {
  const crumbs: Cell[] = [];
  const pencil: Cell[] = [];
  function visit(cell: Cell): boolean {
    if (crumbs.includes(cell)) return false;
    crumbs.push(cell);
    pencil.push(cell);
    if (maze.goals.includes(cell) || joinedTo(maze, cell).some(visit)) return true;
    pencil.pop();
    return false;
  }
  visit(maze.start);
  return { crumbs, pencil };
}
