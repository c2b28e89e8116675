import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSameMaze, sidesOfCopies } from '../../src/game/seeing/copies.js';
import { generateMaze } from '../../src/maze/generate.js';
import { MODES, modeOf } from '../../src/maze/puzzle.js';
import { SHAPES } from '../../src/maze/shapes.js';
import { tilesOf } from '../files/styles.js';
import { mazeFrom } from '../support/routes.js';

const side = fc.integer({ min: 5, max: 9 });
const sized = fc.record({ seed: fc.string(), rows: side, cols: side });

const CHANGES: Record<string, (tiles: string[][]) => string[][]> = {
  mirrored: (tiles) => tiles.map((row) => row.toReversed()),
  'upside down': (tiles) => tiles.toReversed(),
  transposed: (tiles) => tiles[0].map((_, x) => tiles.map((row) => row[x])),
  'without its ends': (tiles) => tiles.map((row) => row.map((tile) => (tile === '#' ? tile : '.'))),
  'with a wall changed': (tiles) =>
    tiles.with(3, tiles[3].with(4, tiles[3][4] === '#' ? '.' : '#')),
  'without its border': (tiles) => tiles.slice(1, -1).map((row) => row.slice(1, -1)),
};

test('a copy in tiles is known however it is turned or touched up', () => {
  fc.assert(
    fc.property(sized, fc.subarray(Object.keys(CHANGES)), (options, changes) => {
      const maze = generateMaze(options);
      const tiles = changes.reduce((all, name) => CHANGES[name](all), tilesOf(maze, 'marks'));
      const copy = mazeFrom(tiles.map((row) => row.join('').replaceAll(' ', '.')).join('\n'));
      expect([isSameMaze(maze, copy), isSameMaze(copy, maze)]).toEqual([true, true]);
      expect(sidesOfCopies(copy)).toEqual(expect.arrayContaining([maze.rows, maze.cols]));
      expect(sidesOfCopies(maze)).toEqual(expect.arrayContaining([copy.rows, copy.cols]));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each([...MODES.map((mode) => ({ mode })), ...SHAPES.map((shape) => ({ shape }))])(
  'of small mazes with %j, each is like only itself',
  (kind) => {
    const mazes = [...'abcdef'].map((seed) => modeOf(kind).make({ ...kind, level: 2, seed }).maze);
    for (const maze of mazes)
      expect(mazes.filter((other) => isSameMaze(maze, other))).toEqual([maze]);
  },
);

test('bare rooms are alike only with the same goal', () => {
  const room = mazeFrom('S...\n....\n....\n...G');
  expect(isSameMaze(room, mazeFrom('....\n.S..\n....\nG...'))).toBe(true);
  expect(isSameMaze(room, mazeFrom('S...\n..G.\n....\n....'))).toBe(false);
});
