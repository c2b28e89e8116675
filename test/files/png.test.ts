import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../src/files/parse.js';
import { generateMaze } from '../../src/maze/generate.js';
import { positionOf } from '../../src/maze/maze.js';
import { seededRandom } from '../../src/maze/random.js';
import { bfs } from '../../src/maze/solvers/bfs.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { effort } from '../support/effort.js';
import { lines, read } from './reading.js';
import { anyMaze, BLACK, type Brush, drawPng, drawTiles, paint, tilesOf, WHITE } from './styles.js';

const { damagedPicture, noMazeInPicture } = ENGLISH.files;
const SAMPLE = generateMaze({ seed: 'picture', level: 1 });

const gridOf = (tiles) => lines(...tiles.map((row) => row.join('').replaceAll(' ', '.')));

describe('a picture reads as the same maze as its tile grid', () => {
  test.each<[string, Brush]>([
    ['a pixel a tile', { wall: 1, corridor: 1 }],
    ['two pixels a tile', { wall: 2, corridor: 2 }],
    ['seven pixels a tile, with a margin', { wall: 7, corridor: 7, margin: 3 }],
    ['a scale of 2.5', { wall: 2.5, corridor: 2.5 }],
    ['a scale of 6.3', { wall: 6.3, corridor: 6.3, margin: 10 }],
    ['hairline walls', { wall: 1, corridor: 9, margin: 5 }],
    ['corridors twice as wide as walls', { wall: 1, corridor: 2 }],
    ['thin walls at an uneven pitch', { wall: 2, corridor: 11.4, margin: 1 }],
    ['thick walls', { wall: 6, corridor: 3 }],
    ['a transparent floor', { wall: 2, corridor: 8, margin: 4, paper: [0, 0, 0, 0] }],
    ['white on transparent', { wall: 2, corridor: 8, ink: WHITE, paper: [0, 0, 0, 0] }],
    ['white on black', { wall: 3, corridor: 3, ink: WHITE, paper: BLACK }],
    ['white in a black margin', { wall: 2, corridor: 8, margin: 6, ink: WHITE, paper: BLACK }],
    [
      'grey on cream',
      { wall: 2, corridor: 6, ink: [50, 50, 60, 255], paper: [250, 245, 225, 255] },
    ],
  ])('%s', (_, brush) => {
    fc.assert(
      fc.property(anyMaze, (maze) => {
        const grid = gridOf(tilesOf(maze, 'gaps'));
        expect(read(drawPng(maze, brush)).maze).toEqual(read(grid).maze);
      }),
      { seed: 1, numRuns: effort({ quick: 30, thorough: 100 }) },
    );
  });

  test('with a dot of colour in a corridor and a caption below', () => {
    const tiles = tilesOf(SAMPLE, 'gaps');
    const picture = paint(44, 56, (x, y) => {
      if (y >= 48) return x < 12 && (x + y) % 3 === 0 ? BLACK : WHITE;
      if (x >> 2 === 1 && y >> 2 === 1) return [255, 0, 0, 255];
      return tiles[y >> 2]?.[x >> 2] === '#' ? BLACK : WHITE;
    });
    const { maze, assumptions } = read(picture);
    expect(maze).toEqual(read(drawPng(SAMPLE, { wall: 1, corridor: 1 })).maze);
    expect(assumptions).toContain('I took everything in colour for floor.');
  });
});

describe('an odd maze reads as its tile grid does', () => {
  const BRUSHES: Brush[] = [
    { wall: 1, corridor: 1 },
    { wall: 5, corridor: 5, margin: 20 },
    { wall: 2, corridor: 2, margin: 1 },
    { wall: 4, corridor: 8 },
    { wall: 2, corridor: 14, margin: 5 },
  ];
  const ALTERATIONS = {
    'with a third gap': (tiles) => {
      tiles[0][3] = ' ';
    },
    'with no way out': (tiles) => {
      const { maze } = read(gridOf(tiles));
      const { route } = bfs(maze);
      const { row, col } = positionOf(maze, route[2 * (route.length >> 2)]);
      tiles[row][col] = '#';
    },
    'with islands of wall': (tiles, random) => {
      for (let y = 1; y < tiles.length - 1; y++) {
        for (let x = 1 + (y % 2); x < tiles[y].length - 1; x += 2) {
          if (random(3) === 0) tiles[y][x] = ' ';
        }
      }
    },
  };

  test.each(Object.entries(ALTERATIONS))('%s', (name, alter) => {
    const random = seededRandom(name);
    for (let index = 0; index < effort({ quick: 30, thorough: 300 }); index++) {
      const [rows, cols] = [5 + random(16), 5 + random(16)];
      const tiles = tilesOf(generateMaze({ seed: `odd ${index}`, rows, cols }), 'gaps');
      alter(tiles, random);
      const picture = drawTiles(tiles, BRUSHES[index % BRUSHES.length]);
      expect(read(picture).maze, `maze ${index}`).toEqual(read(gridOf(tiles)).maze);
    }
  });

  test('with thick walls in a few long rows', () => {
    for (let index = 0; index < 40; index++) {
      const maze = generateMaze({ seed: `long ${index}`, rows: 3, cols: 22 });
      const clean = read(drawPng(maze, { wall: 1, corridor: 1 })).maze;
      expect(read(drawPng(maze, { wall: 4, corridor: 8 })).maze).toEqual(clean);
    }
  });
});

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** Of an interlaced picture in 8-bit grey. */
function header(side: number): Buffer {
  const data = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 1]);
  data.writeUInt32BE(side, 0);
  data.writeUInt32BE(side, 4);
  return chunk('IHDR', data);
}

function assemble(headers: Buffer[], inflatedBytes: number): Buffer {
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...headers,
    chunk('IDAT', deflateSync(Buffer.alloc(inflatedBytes))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

describe('a picture is refused by name', () => {
  const random = seededRandom('photograph');
  const photograph = paint(40, 40, () => [random(256), random(256), random(256), 255]);
  const ring = paint(60, 60, (x, y) =>
    Math.abs(Math.hypot(x - 30, y - 30) - 25) < 2 ? BLACK : WHITE,
  );
  const cutShort = drawPng(SAMPLE, { wall: 1, corridor: 1 }).subarray(0, -20);

  test.each([
    ['a photograph', photograph, 'not-a-maze', noMazeInPicture],
    ['a blank page', paint(20, 20, () => WHITE), 'not-a-maze', noMazeInPicture],
    ['a round outline', ring, 'not-a-maze', noMazeInPicture],
    [
      'a JPEG with only a header',
      Buffer.from('ffd8ffe000104a464946', 'hex'),
      'damaged',
      damagedPicture,
    ],
    ['a TIFF', Buffer.from('II*\0'), 'unsupported-format', 'TIFF'],
    ['a file cut short', cutShort, 'damaged', damagedPicture],
    ['a huge header', assemble([header(50_000)], 1), 'too-large', '50,000 by 50,000'],
    ['a huge second header', assemble([header(4), header(50_000)], 1), 'damaged', damagedPicture],
    [
      'more data than the header allows',
      assemble([header(4)], 10_000_000),
      'not-a-maze',
      noMazeInPicture,
    ],
    ['less data than the header needs', assemble([header(40)], 10), 'not-a-maze', noMazeInPicture],
  ])('%s', (_, file, reason, cause) => {
    expect(parseMaze(file)).toEqual({ ok: false, reason, message: expect.stringContaining(cause) });
  });
});

test.each([1, 5])('blocks of uneven thickness read tile for tile at %i pixels', (scale) => {
  const rows =
    '#g####### #.......# #######.# #######.# #....##.# ####.##.# #r......# #########'.split(' ');
  const inks = { '#': BLACK, '.': WHITE, g: [0, 255, 0, 255], r: [255, 0, 0, 255] };
  const picture = paint(
    9 * scale,
    8 * scale,
    (x, y) => inks[rows[Math.floor(y / scale)][Math.floor(x / scale)]],
  );
  expect(read(picture).maze).toEqual(
    read(rows.join('\n').replace('g', 'S').replace('r', 'G')).maze,
  );
});
