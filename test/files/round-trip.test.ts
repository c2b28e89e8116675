import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeJson } from '../../src/files/json.js';
import { MAX_FILE_BYTES, MAX_GRID_SIDE } from '../../src/files/limits.js';
import { parseMaze } from '../../src/files/parse.js';
import { writeText } from '../../src/files/text/write.js';
import { tileGrid } from '../../src/files/tiles.js';
import { generateMaze, MAX_SIDE } from '../../src/maze/generate.js';
import {
  carve,
  isSolid,
  type Maze,
  neighbour,
  openDirections,
  SOLID,
  walledGrid,
} from '../../src/maze/maze.js';
import { bfs } from '../../src/maze/solvers/bfs.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { effort } from '../support/effort.js';
import { lines, read } from './reading.js';

const side = fc.integer({ min: 2, max: 17 });
const generated = fc
  .record({ seed: fc.string(), rows: side, cols: side, loops: fc.integer({ min: 0, max: 100 }) })
  .map(generateMaze);

const tiled = fc
  .tuple(side, side, fc.array(fc.boolean(), { minLength: 17 * 17 }), fc.nat(), fc.nat())
  .map(([rows, cols, walls, first, second]): Maze => {
    const grid = tileGrid(rows, cols, (row, col) => walls[row * cols + col]);
    const open = [...grid.passages.keys()].filter((cell) => !isSolid(grid, cell));
    return { ...grid, start: open[first % open.length], goals: [open[second % open.length]] };
  })
  .filter(({ start, goals }) => start !== goals[0]);

/** Solid cells and walls between open cells at once, as a shaped maze has. */
const masked = fc.tuple(generated, fc.array(fc.nat())).map(([maze, picks]): Maze => {
  const grid = walledGrid(maze.rows, maze.cols);
  for (const pick of picks) grid.passages[pick % grid.passages.length] = SOLID;
  for (const end of [maze.start, ...maze.goals]) grid.passages[end] = 0;
  for (const cell of grid.passages.keys()) {
    for (const next of openDirections(maze, cell).map((way) => neighbour(maze, cell, way))) {
      if (!isSolid(grid, cell) && !isSolid(grid, next)) carve(grid, cell, next);
    }
  }
  return { ...maze, ...grid };
});

describe.each([
  ['text', writeText],
  ['JSON', writeJson],
])('%s reads back to the same maze', (_, write) => {
  test('with or without a route', () => {
    fc.assert(
      fc.property(fc.oneof(generated, tiled, masked), (maze) => {
        expect(read(write(maze)).maze).toEqual(maze);
        expect(read(write(maze, [...(bfs(maze).route ?? [])])).maze).toEqual(maze);
      }),
      { seed: 1, numRuns: effort({ quick: 200, thorough: 1000 }) },
    );
  });

  const side = effort({ quick: 300, thorough: MAX_SIDE });
  test(`at ${side} cells a side, with Windows line endings`, () => {
    const maze = generateMaze({ seed: 'large', rows: side, cols: side });
    const found = read(Buffer.from(write(maze).replaceAll('\n', '\r\n'))).maze;
    expect(Buffer.compare(found.passages, maze.passages)).toBe(0);
    expect({ ...found, passages: null }).toEqual({ ...maze, passages: null });
  });
});

describe('JSON', () => {
  const document = {
    format: 'mazebot',
    version: 1,
    rows: 2,
    cols: 2,
    start: { row: 0, col: 0 },
    goals: [{ row: 1, col: 0 }],
    passages: ['29', '25'],
  };

  test('keeps the shape of version 1', () => {
    const { maze } = read(lines('+-+-+', '|S  |', '+-+ +', '|G  |', '+-+-+'));
    expect(JSON.parse(writeJson(maze, [0, 1, 3, 2]))).toEqual({ ...document, moves: 'rdl' });
  });

  test('is found under a title and inside a fence', () => {
    expect(read(lines('Mine', '```json', JSON.stringify(document), '```')).format).toBe('JSON');
  });

  test.each([
    [{ format: 'other' }, 'unsupported-format'],
    [{ version: 3 }, 'unsupported-format'],
    [{ rows: 3 }, 'damaged'],
    [{ passages: ['29', '2z'] }, 'damaged'],
    [{ passages: ['29', '24'] }, 'damaged'],
    [{ passages: ['39', '25'] }, 'damaged'],
    [{ start: null }, 'damaged'],
    [{ goals: [] }, 'damaged'],
    [{ goals: [{ row: 2, col: 0 }] }, 'damaged'],
  ])('with %j is refused as %s', (change, reason) => {
    expect(parseMaze(JSON.stringify({ ...document, ...change }))).toMatchObject({ reason });
  });
});

test.each([
  ['{\n  "format": "mazebot",\n  "rows": two\n}', 3, 11],
  ['Mine\r\n{"format": "mazebot"\r\n "rows": 2}', 3, 2],
  ['{"format": "mazebot", "passages": ["29",]}', 1, 41],
  ['{"format": "mazebot",\n"passages": ["29"', 2, 18],
])('broken JSON %j is refused with its place', (file, line, column) => {
  const message = ENGLISH.files.marks.brokenJsonAt({ line, column });
  expect(parseMaze(file)).toMatchObject({ reason: 'damaged', message, line, column });
});

test('broken JSON that is nested without end is refused too', () => {
  expect(parseMaze(`{"format": ${'['.repeat(50_000)}"mazebot"`)).toMatchObject({ line: 1 });
});

describe('limits', () => {
  test('admit a 1024 x 1024 map', () => {
    const rows = new Array(1024).fill('.'.repeat(1024));
    const { maze } = read(lines('type octile', 'height 1024', 'width 1024', 'map', ...rows));
    expect([maze.rows, maze.cols]).toEqual([1024, 1024]);
  });

  test.each([
    ['bytes', () => new Uint8Array(MAX_FILE_BYTES + 1)],
    ['lines', () => '#.\n'.repeat(1_000_000)],
    ['characters in a line', () => '#.'.repeat(1_000_000)],
    ['columns', () => `${'#'.repeat(MAX_GRID_SIDE + 1)}\n`.repeat(3)],
    ['goals', () => `.${'G'.repeat(200)}\n`.repeat(200)],
  ])('refuse too many %s', (_, file) => {
    expect(parseMaze(file())).toMatchObject({ reason: 'too-large' });
  });
});
