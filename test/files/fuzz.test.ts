import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeJson } from '../../src/files/json.js';
import { parseMaze } from '../../src/files/parse.js';
import { fromPlain, toPlain } from '../../src/files/plain.js';
import { lines } from './reading.js';
import { anyMaze, BLACK, drawPng, drawWalls, paint, tilesOf, WHITE } from './styles.js';

const RUNS = { seed: 1, numRuns: 1000 };
const LONGEST_MESSAGE = 250;

const anyCharacter = fc.constantFrom(...'+-|o┌─┐│└┘┼#X█*.01SGAB   \n\n\n\t,;"?');

const anyFile = fc
  .tuple(anyMaze, fc.nat(6))
  .map(([maze, style]) => {
    const tiles = tilesOf(maze, 'marks');
    return [
      drawWalls(maze, 'marks', 'plus', 4),
      drawWalls(maze, 'gaps', 'light', 2),
      ...['', ' ', ','].map((separator) => tiles.map((row) => row.join(separator))),
      ['type octile', 'height 2', 'width 3', 'map', '.@.', '...'],
      [writeJson(maze)],
    ][style];
  })
  .map((rows) => lines(...rows));

function expectMazeOrRefusal(input: Uint8Array | string): void {
  const result = parseMaze(input);
  expect(structuredClone(result)).toEqual(result);
  if (result.ok) {
    expect(fromPlain(toPlain(result.maze))).toEqual(result.maze);
  } else {
    expect(result.message).toMatch(/^[A-Z][^\p{Cc}]*\.$/u);
    expect(result.message).not.toMatch(/undefined|NaN|Infinity/);
    expect(result.message.length).toBeLessThan(LONGEST_MESSAGE);
  }
}

describe('any input gives a sound maze or a named refusal', () => {
  test('random bytes', () => {
    fc.assert(fc.property(fc.uint8Array(), expectMazeOrRefusal), RUNS);
  });

  test.each(['+-| \nS', '┌─┘│┼ \n', '#. \nSG', '01 ,\n', '█  \nS', '#\t\nG'])(
    'text made of %j',
    (characters) => {
      const text = fc.string({ unit: fc.constantFrom(...characters), size: 'medium' });
      fc.assert(fc.property(text, expectMazeOrRefusal), RUNS);
    },
  );

  test('a maze with slips of the finger', () => {
    const slip = fc.tuple(fc.nat(), fc.nat(12), fc.string({ unit: anyCharacter, maxLength: 3 }));
    fc.assert(
      fc.property(anyFile, fc.array(slip, { maxLength: 4 }), (file, slips) => {
        const characters = [...file];
        for (const [at, cut, typed] of slips) characters.splice(at % file.length, cut, typed);
        expectMazeOrRefusal(characters.join(''));
      }),
      RUNS,
    );
  });

  test('JSON with a field replaced', () => {
    const field = fc.constantFrom('rows', 'cols', 'start', 'goals', 'passages', 'version');
    fc.assert(
      fc.property(anyMaze, field, fc.jsonValue(), (maze, name, value) => {
        expectMazeOrRefusal(JSON.stringify({ ...JSON.parse(writeJson(maze)), [name]: value }));
      }),
      RUNS,
    );
  });

  test('a PNG with a byte changed', () => {
    fc.assert(
      fc.property(anyMaze, fc.nat(), fc.nat(255), (maze, at, byte) => {
        const file = drawPng(maze, { wall: 1, corridor: 1 });
        file[at % file.length] = byte;
        expectMazeOrRefusal(file);
      }),
      RUNS,
    );
  });

  test('a PNG of random blocks', () => {
    const side = fc.integer({ min: 1, max: 24 });
    const blocks = fc.array(fc.boolean(), { minLength: 1, size: 'medium' });
    fc.assert(
      fc.property(side, side, fc.nat(2), blocks, (width, height, zoom, isInked) => {
        const inkAt = (x: number, y: number): boolean =>
          isInked[((y >> zoom) * width + (x >> zoom)) % isInked.length];
        expectMazeOrRefusal(paint(width, height, (x, y) => (inkAt(x, y) ? BLACK : WHITE)));
      }),
      RUNS,
    );
  });
});

test('one space too many or too few in a drawing never gives another maze', () => {
  fc.assert(
    fc.property(anyMaze, fc.nat(), fc.constantFrom('', '  '), (maze, nth, typed) => {
      const file = lines(...drawWalls(maze, 'marks', 'plus', 4));
      const spaces = Array.from(file.matchAll(/ /g), ({ index }) => index);
      const at = spaces[nth % spaces.length];
      const line = file.slice(0, at).split('\n').length;
      const result = parseMaze(file.slice(0, at) + typed + file.slice(at + 1));
      expect(result).toMatchObject({ reason: 'misaligned', line });
    }),
    RUNS,
  );
});
