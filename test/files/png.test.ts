import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../src/files/parse.js';
import { generateMaze } from '../../src/maze/generate.js';
import { seededRandom } from '../../src/maze/random.js';
import { lines, read } from './reading.js';
import { anyMaze, BLACK, type Brush, drawPng, paint, tilesOf, WHITE } from './styles.js';

const SAMPLE = generateMaze({ seed: 'picture', level: 1 });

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
        const grid = lines(
          ...tilesOf(maze, 'gaps').map((row) => row.join('').replaceAll(' ', '.')),
        );
        expect(read(drawPng(maze, brush)).maze).toEqual(read(grid).maze);
      }),
      { seed: 1, numRuns: 100 },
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
    ['a photograph', photograph, 'not-a-maze', 'photograph'],
    ['a blank page', paint(20, 20, () => WHITE), 'not-a-maze', 'picture'],
    ['a round outline', ring, 'not-a-maze', 'rectangular'],
    ['a JPEG with only a header', Buffer.from('ffd8ffe000104a464946', 'hex'), 'damaged', 'damaged'],
    ['a TIFF', Buffer.from('II*\0'), 'unsupported-format', 'TIFF'],
    ['a file cut short', cutShort, 'damaged', 'cut short'],
    ['a huge header', assemble([header(50_000)], 1), 'too-large', '50,000 by 50,000'],
    ['a huge second header', assemble([header(4), header(50_000)], 1), 'damaged', 'damaged'],
    [
      'more data than the header allows',
      assemble([header(4)], 10_000_000),
      'not-a-maze',
      'picture',
    ],
    ['less data than the header needs', assemble([header(40)], 10), 'not-a-maze', 'picture'],
  ])('%s', (_, file, reason, cause) => {
    expect(parseMaze(file)).toEqual({ ok: false, reason, message: expect.stringContaining(cause) });
  });
});
