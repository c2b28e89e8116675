// A seed names the same maze in every release. If one of these fails, mend the code, not the pin.

import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { writeText } from '../../src/files/text/write.js';
import { generateMaze, type MazeOptions } from '../../src/maze/generate.js';
import { ALGORITHMS, type Algorithm } from '../../src/maze/generators/index.js';
import { SHAPES } from '../../src/maze/shapes.js';
import { lines } from '../files/reading.js';

const BY_LEVEL: Record<Algorithm, string[]> = {
  backtracker: ['6a2420d9', '1e86f32e', 'adaa9aa4', '823fb0bb', 'aa99ab97'],
  prim: ['d0082a50', 'c0b9ebff', 'fbb10aca', '030e01ef', '7e7351f5'],
  kruskal: ['00d431a5', '2ccf5e18', '7cd4d560', '22f3763c', '8cdd5cc8'],
  wilson: ['dc58255c', 'fd97bcab', 'cd4df6d3', 'c801f034', '5cdbcc00'],
};

function fingerprint(options: Partial<MazeOptions>): string {
  const { start, goals, passages } = generateMaze({ seed: 'mazebot', ...options });
  return createHash('sha256').update(`${start}>${goals} ${passages}`).digest('hex').slice(0, 8);
}

test.each(ALGORITHMS)('%s keeps its maze for each level', (algorithm) => {
  const found = [1, 2, 3, 4, 5].map((level) => fingerprint({ algorithm, level }));
  expect(found).toEqual(BY_LEVEL[algorithm]);
});

test.each([
  [{}, '1e86f32e'],
  [{ level: 3, loops: 30 }, '5459db1d'],
  [{ rows: 7, cols: 41 }, '231db508'],
  [{ entranceRow: 0, exitRow: 4 }, '1da78e72'],
  [{ seed: '迷路 🌀' }, '660ece5d'],
  [{ seed: '' }, '71e30096'],
  [{ word: 'ABCDEFGH' }, 'fc45cac1'],
  [{ word: 'IJKLMNOP' }, 'bb34ea8c'],
  [{ word: 'QRSTUVWX' }, 'a4e90d87'],
  [{ word: 'YZ 01234' }, '3490e7b5'],
  [{ word: '56789' }, '95228b92'],
  [{ word: 'ÀÉÎÑÜÇŠ' }, '749fb858'],
  [{ word: 'ADA', level: 5, algorithm: 'wilson' }, '8aeabb98'],
])('%j keeps its maze', (options, expected) => {
  expect(fingerprint(options)).toBe(expected);
});

test('level 1 keeps its drawing', () => {
  expect(writeText(generateMaze({ seed: 'mazebot', level: 1 }))).toBe(
    lines(
      '+---+---+---+---+---+',
      '|                   |',
      '+---+---+---+   +---+',
      '| S         |       |',
      '+---+---+   +   +   +',
      '|   |       |   | G |',
      '+   +   +---+   +   +',
      '|   |       |   |   |',
      '+   +---+   +---+   +',
      '|                   |',
      '+---+---+---+---+---+',
    ),
  );
});

test('each shape keeps its maze for each level', () => {
  const found = SHAPES.map((shape) =>
    [1, 2, 3, 4, 5]
      .map((level) => fingerprint({ shape, level, algorithm: ALGORITHMS[level % 4] }))
      .join(' '),
  );
  expect(found).toEqual([
    '69733c65 8521c77d 12e07eed d878f954 040a05a7',
    'a44a77ab 01b85291 e3246f60 33a0d5e6 050b8c72',
    '8ac18450 de1bf9f9 0ca9b3c1 a014dd40 9142444d',
    '461dab30 099f2e00 4fccb095 2fead401 cf02e118',
  ]);
});
