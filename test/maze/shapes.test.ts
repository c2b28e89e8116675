import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generateMaze, type MazeOptions } from '../../src/maze/generate.js';
import { ALGORITHMS } from '../../src/maze/generators/index.js';
import { isSolid, SOLID } from '../../src/maze/maze.js';
import { leastSide, SHAPES, shapedGrid, shapeOf } from '../../src/maze/shapes.js';
import { bfs } from '../../src/maze/solvers/bfs.js';
import { effort } from '../support/effort.js';
import { joinedTo } from './reference.js';

const LARGEST = effort({ quick: 30, thorough: 70 });

describe.each(SHAPES)('a %s', (shape) => {
  const least = leastSide(shape);

  test('is in one piece at every size that it accepts', () => {
    const broken: string[] = [];
    for (let rows = least; rows <= LARGEST; rows++) {
      for (let cols = Math.max(least, Math.ceil(rows / 2)); cols <= 2 * rows; cols++) {
        const maze = generateMaze({ seed: '', shape, rows, cols });
        if (maze.passages.includes(0) || shapeOf(maze) !== shape) broken.push(`${rows} x ${cols}`);
      }
    }
    expect(broken).toEqual([]);
  });

  test('is carved within its outline, from rim to rim, by every generator', () => {
    const anyShaped = fc.record({
      seed: fc.string(),
      rows: fc.integer({ min: least, max: 2 * least }),
      cols: fc.integer({ min: least, max: 2 * least }),
      algorithm: fc.constantFrom(...ALGORITHMS),
      loops: fc.constantFrom(0, 0, 30, 100),
    });
    fc.assert(
      fc.property(anyShaped, (options) => {
        const maze = generateMaze({ ...options, shape });
        const { passages, cols, start, goals } = maze;
        const outline = shapedGrid(shape, maze.rows, cols).passages;
        expect(passages.map((bits) => (bits >= SOLID ? bits : 0)).join()).toBe(outline.join());
        const open = [...passages.keys()].filter((cell) => !isSolid(maze, cell));
        expect(bfs({ ...maze, goals: [] }).visited).toHaveLength(open.length);
        const joins = open.flatMap((cell) => joinedTo(maze, cell)).length / 2;
        expect(joins > open.length - 1).toBe(options.loops > 0);

        const rowOf = (end: number) => open.filter((cell) => ~~(cell / cols) === ~~(end / cols));
        expect([start, ...goals]).toEqual([rowOf(start)[0], rowOf(goals[0]).at(-1)]);
        expect((goals[0] % cols) - (start % cols)).toBeGreaterThanOrEqual(cols / 2 - 1);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

test('the smallest heart looks like one', () => {
  const { passages } = generateMaze({ seed: '', shape: 'heart', level: 1 });
  const drawing = Array.from(passages, (bits) => (bits === SOLID ? '.' : '#')).join('');
  expect(drawing.match(/.{11}/g)).toEqual([
    '.###...###.',
    '#####.#####',
    '###########',
    '###########',
    '###########',
    '.#########.',
    '.#########.',
    '..#######..',
    '...#####...',
    '....###....',
    '.....#.....',
  ]);
});

test('a plain maze, and one with other solid cells, has no shape', () => {
  const circle = generateMaze({ seed: '', shape: 'circle' });
  expect(shapeOf(generateMaze({ seed: '', rows: 11 }))).toBeNull();
  expect(shapeOf({ ...circle, passages: circle.passages.with(60, SOLID) })).toBeNull();
});

test.each([
  [{ shape: 'heart', rows: 10 }, 'at least 11 for a heart'],
  [{ shape: 'star', level: 3, cols: 14 }, 'at least 15 for a star'],
  [{ shape: 'circle', rows: 10, cols: 21 }, 'within a factor of 2'],
  [{ shape: 'diamond', entranceRow: 0 }, 'entranceRow must be a row where the shape is two'],
  [{ shape: 'square' }, 'shape must be one of circle, diamond, heart, star'],
])('%j is refused with the reason', (options, reason) => {
  expect(() => generateMaze({ seed: '', ...options } as MazeOptions)).toThrow(reason);
});
