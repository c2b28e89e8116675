import { expect, test } from 'vitest';
import { difficulty, survey } from '../../src/maze/difficulty.js';
import { generateMaze } from '../../src/maze/generate.js';
import { walledGrid } from '../../src/maze/maze.js';
import { lines, read } from '../files/reading.js';

test('a fork needs a wrong branch three cells deep, and the goal is never one', () => {
  const { maze } = read(
    lines(
      '+-+-+-+-+',
      '|S     G|',
      '+ + + + +',
      '| | | | |',
      '+ + + + +',
      '| | | | |',
      '+-+ + + +',
      '|   | | |',
      '+-+-+-+-+',
    ),
  );
  expect(survey(maze)?.forks).toEqual([
    { cell: 1, depth: 4 },
    { cell: 2, depth: 3 },
  ]);
});

test('a maze with no route has no survey', () => {
  expect(survey({ ...walledGrid(2, 2), start: 0, goals: [3] })).toBeNull();
});

test('stars run from 1 to 5, and deeper branches earn more', () => {
  const stars = (forks: number, depth: number): number =>
    difficulty(new Array(forks).fill({ cell: 0, depth }));
  expect([stars(0, 3), stars(2, 3), stars(2, 30), stars(1000, 30)]).toEqual([1, 1, 3, 5]);
});

test.each([1, 2, 3, 4, 5])('most mazes of level %i get that many stars', (level) => {
  const stars = Array.from({ length: 200 }, (_, seed) =>
    difficulty(survey(generateMaze({ level, seed: `${seed}` }))?.forks ?? []),
  );
  expect(stars.filter((count) => count === level).length / stars.length).toBeGreaterThan(0.8);
});
