import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../src/files/parse.js';
import { generateMaze } from '../../src/maze/generate.js';
import { isOpen, isSolid } from '../../src/maze/maze.js';
import { findPlan } from '../../src/maze/plan.js';
import { CLASSIC, type Puzzle, rulesOf } from '../../src/maze/puzzle.js';
import { drawPuzzleSvg } from '../../src/render/print/svg.js';
import { unprintable, widthOf, wrapped } from '../../src/render/print/typesetting.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { catalogueFor, LANGUAGES } from '../../src/text/languages.js';
import { read, stepsThrough } from '../files/reading.js';
import { sayingsOf } from '../text/samples.js';
import { print, SHEET_FORMATS } from './sheets.js';

const SMALL = { maze: generateMaze({ seed: '', level: 1 }), pieces: CLASSIC };
const LONGEST_TITLE =
  'Die allerschwierigsten Irrgärten für die Klasse 4b der Grundschule am Mühlenberg';

function withPieces(fields: object): Puzzle {
  const grid = { format: 'mazebot', version: 2, rows: 3, cols: 4, start: { row: 2, col: 0 } };
  const rest = { goals: [{ row: 1, col: 3 }], passages: ['abb9', '4efd', '2775'] };
  return parseMaze(JSON.stringify({ ...grid, ...rest, ...fields })) as Puzzle;
}

describe.each(SHEET_FORMATS)('in %s', (format) => {
  test.each([{ shape: 'heart' }, { word: 'Bö' }] as const)(
    '%j has every wall, doors in its rim, and blank paper outside',
    async (outline) => {
      const maze = generateMaze({ seed: 'print', ...outline });
      const { isBlack } = await print(format, { maze, pieces: CLASSIC });
      for (const cell of maze.passages.keys()) {
        if (isSolid(maze, cell)) expect(isBlack(cell, 0.25, 0.25)).toBe(false);
        else {
          expect([isBlack(cell, 0.5, 0), isBlack(cell, 0, 0.5), isBlack(cell, 1, 0.5)]).toEqual([
            !isOpen(maze, cell, 'up'),
            !isOpen(maze, cell, 'left') && cell !== maze.start,
            !isOpen(maze, cell, 'right') && cell !== maze.goals[0],
          ]);
        }
      }
    },
  );

  test('each key and each door has a look of its own, in its own cell', async () => {
    const keys = [0, 1, 2].map((col) => ({ row: 0, col }));
    const doors = [0, 1, 2].map((col) => ({ row: 1, col, key: col }));
    const { isBlack } = await print(format, withPieces({ mode: 'keys', keys, doors }));
    const spots = Array.from({ length: 225 }, (_, at) => [at % 15, Math.floor(at / 15)]);
    const lookOf = (cell: number) =>
      spots.map(([x, y]) => isBlack(cell, 0.15 + x / 20, 0.15 + y / 20));
    const looks = [0, 1, 2, 4, 5, 6, 9].map(lookOf);
    const differences = looks.flatMap((a, index) =>
      looks.slice(index + 1).map((b) => a.filter((spot, at) => spot !== b[at]).length),
    );
    expect(Math.min(...differences)).toBeGreaterThan(5);
  });

  test('a picture of a sheet with the longest title reads back as its maze', async () => {
    const maze = generateMaze({ seed: 'print', level: 3 });
    const options = { title: LONGEST_TITLE, text: catalogueFor('ja') };
    const { canvas } = await print(format, { maze, pieces: CLASSIC }, undefined, options);
    expect(stepsThrough(read(canvas.toBuffer('image/png')).maze)).toBe(2 * stepsThrough(maze) + 2);
  });

  test('Japanese is drawn, with no font of the viewer’s', async () => {
    const inkOf = async (title: string) => {
      const { canvas } = await print(format, SMALL, undefined, { title });
      return canvas.data().filter((value) => value < 128).length;
    };
    const [blank, simple, intricate] = [
      await inkOf('\u3000'),
      await inkOf('一'),
      await inkOf('鬱'),
    ];
    expect(simple).toBeGreaterThan(blank + 300);
    expect(intricate).toBeGreaterThan(simple + 1000);
  });
});

const wordsOn = (svg: string) =>
  [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text).join(' ');

test.each(['en', 'de'])(
  'in %s, a sheet has a title, a name line and its rule, and an answer its moves',
  (code) => {
    const text = catalogueFor(code);
    const { name, rules, answer, moves, waitKey, described } = text.print;
    const { title } = text.modes.minotaur;
    const puzzle = withPieces({ mode: 'minotaur', minotaur: { row: 0, col: 1 } });
    expect(wordsOn(drawPuzzleSvg(puzzle, undefined, { text }))).toBe(
      `${title} ${name} ${rules.minotaur}`,
    );
    const solved = drawPuzzleSvg(
      puzzle,
      { steps: findPlan(rulesOf(puzzle)).steps ?? [] },
      { text },
    );
    expect(wordsOn(solved)).toBe(`${title} ${answer} ${moves(5)} ${waitKey}`);
    const { wait, right, up } = text.routes.moves;
    expect(solved).toContain(described.moves([wait, right, right, right, up].join(', ')));
  },
);

test('a title stays text', () => {
  const svg = drawPuzzleSvg(SMALL, undefined, { title: '<script>&</svg>' });
  expect(svg).toContain('>&lt;script&gt;&amp;&lt;/svg&gt;</text>');
  expect(svg).not.toContain('<script');
});

test('the bundled fonts have all that is printed, in every language', () => {
  const sayings = LANGUAGES.flatMap(({ print }) => sayingsOf(print, ENGLISH.print, 'print'));
  expect(unprintable(sayings.map(({ said }) => said).join(''))).toEqual([]);
});

test.each([LONGEST_TITLE, 'W'.repeat(80), catalogueFor('ja').print.rules.minotaur])(
  '%s is wrapped to its width, with nothing lost and no line led by a stop',
  (text) => {
    const lines = wrapped(text, { size: 4 }, 60);
    expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    for (const line of lines) {
      expect(widthOf({ text: line, size: 4 })).toBeLessThan(61);
      expect(line).not.toMatch(/^[、。]/);
    }
  },
);
