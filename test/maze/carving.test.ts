import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateMaze, recordCarving } from '../../src/maze/generate.js';
import { ALGORITHMS } from '../../src/maze/generators/index.js';
import { carve, SOLID } from '../../src/maze/maze.js';
import { SHAPES } from '../../src/maze/shapes.js';

const anyLevel = fc.record({
  seed: fc.string(),
  level: fc.integer({ min: 1, max: 3 }),
  algorithm: fc.constantFrom(...ALGORITHMS),
  shape: fc.constantFrom(undefined, ...SHAPES),
  loops: fc.constantFrom(0, 40),
});

test("a carving's events build the maze that the seed gives", () => {
  fc.assert(
    fc.property(anyLevel, (options) => {
      const { maze, events } = recordCarving(options);
      expect(maze).toEqual(generateMaze(options));
      const built = { ...maze, passages: maze.passages.map((bits) => bits & SOLID) };
      for (const { action, from, to } of events) {
        if (action === 'open' || action === 'loop') carve(built, from, to);
      }
      expect(built).toEqual(maze);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('the backtracker always works at the top of its stack, and empties it', () => {
  const stack: number[] = [];
  for (const { action, from, to } of recordCarving({ seed: 'stack', level: 3 }).events) {
    if (action !== 'begin') expect(from).toBe(stack.at(-1));
    if (action === 'pop') stack.pop();
    else stack.push(to);
  }
  expect(stack).toEqual([]);
});

test('a maze too large to watch is refused', () => {
  expect(recordCarving({ seed: '', rows: 100, cols: 2 }).maze.rows).toBe(100);
  expect(() => recordCarving({ seed: '', rows: 101, cols: 2 })).toThrow('at most 100 cells a side');
});
