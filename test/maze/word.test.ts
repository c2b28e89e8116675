import fc from 'fast-check';
import { expect, test } from 'vitest';
import { survey } from '../../src/maze/forks.js';
import { generateMaze, type MazeOptions, recordCarving } from '../../src/maze/generate.js';
import { ALGORITHMS } from '../../src/maze/generators/index.js';
import { SOLID } from '../../src/maze/maze.js';
import { bfs } from '../../src/maze/solvers/bfs.js';
import { effort } from '../support/effort.js';
import { joinedTo } from './reference.js';

const CHARACTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789ÀÉÎÑÜÇŠ'];

function outlineOf(word: string): string[] {
  const { passages, cols } = generateMaze({ seed: '', word });
  const drawing = Array.from(passages, (bits) => (bits === SOLID ? '.' : '#')).join('');
  return drawing.match(new RegExp(`.{${cols}}`, 'g'));
}

test('any word is one perfect maze from end to end, whatever carves it', () => {
  const anyWord = fc.record({
    seed: fc.string(),
    word: fc.string({ unit: fc.constantFrom(...CHARACTERS), minLength: 1, maxLength: 8 }),
    level: fc.integer({ min: 1, max: 3 }),
    algorithm: fc.constantFrom(...ALGORITHMS),
  });
  fc.assert(
    fc.property(anyWord, (options) => {
      const maze = generateMaze(options);
      const open = [...maze.passages.keys()].filter((cell) => maze.passages[cell] !== SOLID);
      expect(bfs({ ...maze, goals: [] }).visited).toHaveLength(open.length);
      expect(open.flatMap((cell) => joinedTo(maze, cell))).toHaveLength(2 * open.length - 2);
      expect([maze.start % maze.cols, maze.goals[0] % maze.cols]).toEqual([0, maze.cols - 1]);
      expect(survey(maze).forks.length).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: effort({ quick: 40, thorough: 1000 }) },
  );
});

test('letters are joined by a bridge one cell wide', () => {
  expect(outlineOf('Hi')).toEqual([
    '###...###..#########',
    '###...###..#########',
    '###...###..#########',
    '###...###.....###...',
    '###...###.....###...',
    '###...###.....###...',
    '#########.....###...',
    '#########.....###...',
    '#########.....###...',
    '###...###.....###...',
    '###...###.....###...',
    '###...###.....###...',
    '###...###..#########',
    '###...###..#########',
    '###...##############',
  ]);
});

test('no two characters look alike', () => {
  expect(new Set(CHARACTERS.map((each) => outlineOf(each).join())).size).toBe(CHARACTERS.length);
});

test.each([
  [' josé ', 'JOSÉ'],
  ['Jose\u0301', 'JOSÉ'],
  ['ａ\t ｄ', 'A D'],
  ['Maß', 'MASS'],
])('%j is carved as %s', (typed, word) => {
  expect(outlineOf(typed)).toEqual(outlineOf(word));
});

test('the widest word can be watched as it is carved', () => {
  const options = { seed: '', word: 'WWWWWWWW' };
  expect(recordCarving(options).maze).toEqual(generateMaze(options));
});

test.each([
  [{ word: ' ' }, '1 to 8 characters'],
  [{ word: 'NINECHARS' }, '1 to 8 characters'],
  [{ word: '迷路' }, 'but not "迷"'],
  [{ word: 'a🙂' }, 'but not "🙂"'],
  [{ word: 'ØL' }, 'but not "Ø"'],
  [{ word: 'e\u0301\u0301' }, 'but not "É\u0301"'],
  [{ word: 'ADA', shape: 'heart' }, 'takes no shape'],
  [{ word: 'ADA', rows: 20 }, 'takes no rows'],
])('%j is refused with the reason', (options, reason) => {
  expect(() => generateMaze({ seed: '', ...options } as MazeOptions)).toThrow(reason);
});
