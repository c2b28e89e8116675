import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, onTestFinished, test } from 'vitest';
import { type Parsed, parseMaze } from '../../src/files/parse.js';
import { parse } from '../../src/index.js';
import { writeDocument } from '../../src/library/documents.js';
import { generateMaze } from '../../src/maze/generate.js';
import { isSolid, type Maze, positionOf } from '../../src/maze/maze.js';
import { CLASSIC, modeOf } from '../../src/maze/puzzle.js';
import { SHAPES } from '../../src/maze/shapes.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { catalogueFor } from '../../src/text/languages.js';
import { effort } from '../support/effort.js';
import { RULE_MODES } from '../support/modes.js';
import { setTable } from '../support/table.js';
import { postedMaze } from './posted.js';
import { read, stepsThrough } from './reading.js';
import { drawPng, tilesOf } from './styles.js';

const SAMPLE = generateMaze({ seed: 'posted', rows: 9, cols: 12 });
const CLEAN = drawPng(SAMPLE, { wall: 3, corridor: 17, margin: 10 });

/** Without the posts, since one that stands alone is in nobody's way and may not show. */
function wallsOf(maze: Maze): string {
  const tiles = Array.from(maze.passages.keys(), (cell) => {
    const { row, col } = positionOf(maze, cell);
    return isSolid(maze, cell) && (row % 2 === 1 || col % 2 === 1) ? '#' : '.';
  });
  return `${maze.cols} ${tiles.join('')}`;
}

/** The ends may be the other way round only if the reply says that their order is a guess. */
function isRight({ maze, assumptions }: Parsed, drawn: Maze): boolean {
  const isGuess = assumptions.includes(ENGLISH.files.endsInOrder);
  const [found, meant] = [maze, drawn].map(({ start, goals }) =>
    isGuess ? [start, ...goals].sort() : [start, ...goals],
  );
  return wallsOf(maze) === wallsOf(drawn) && found.join() === meant.join();
}

async function placed(files: Uint8Array[], scale = 1, page = '#313338') {
  const canvas = createCanvas(1280, 720);
  const pen = Object.assign(canvas.getContext('2d'), { fillStyle: page });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const [index, file] of files.entries()) {
    const image = await loadImage(file);
    pen.drawImage(image, 300 + 450 * index, 120, image.width * scale, image.height * scale);
  }
  return canvas;
}

test('of mazes posted in any way, at least 98% are read right and none wrong', async () => {
  const count = effort({ quick: 20, thorough: 1500 });
  const outcomes = { right: [], refused: [], wrong: [] };
  for (let index = 0; index < count; index++) {
    const { file, text, style } = postedMaze(`posted ${index}`);
    const result = parseMaze(file);
    const outcome = result.ok ? (isRight(result, read(text).maze) ? 'right' : 'wrong') : 'refused';
    outcomes[outcome].push({ index, ...style });
    // Canvases are freed only between turns of the event loop.
    await setImmediate();
  }
  expect(outcomes.wrong).toEqual([]);
  expect(outcomes.right.length).toBeGreaterThanOrEqual(0.98 * count);
});

test.each([
  ['corners cut off at the edge of the picture', 10_455],
  ['a sliver below the outer wall', 11_669],
  ['hairlines in a heavy frame', 11_283],
  ['specks of colour from a JPEG', 21_304],
  ['marks that a GIF has dimmed', 5176],
  ['a frame that touches it', 231],
  ['few rows, on a page', 443],
  ['a closed light wall on a dark page', 40_786],
])('a maze with %s is not misread', (_, index) => {
  const { file, text } = postedMaze(`posted ${index}`);
  const result = parseMaze(file);
  expect(result.ok && !isRight(result, read(text).maze)).toBe(false);
});

test('a player is told in their own language, and a program in English', async () => {
  const { discord } = await setTable();
  const hans = discord.addUser('Hans', { locale: 'de' });
  const { files } = catalogueFor('de');
  const [blank, dotted] = [(await placed([])).encodeSync('png'), postedMaze('posted 79').file];
  const answerTo = async (data) => {
    const post = hans.post('', [{ name: 'maze.png', data }]);
    return (await hans.messageCommand('Solve this maze', post)).message.content;
  };
  expect(await answerTo(blank)).toContain(files.noMazeInPicture);
  expect(await answerTo(dotted)).toContain(files.endsByColour);
  expect(parse(blank)).toMatchObject({ message: ENGLISH.files.noMazeInPicture });
  expect(parse(dotted)).toMatchObject({
    assumptions: expect.arrayContaining([ENGLISH.files.endsByColour]),
  });
});

test('two mazes in one picture are refused', async () => {
  const picture = (await placed([CLEAN, CLEAN])).encodeSync('png');
  expect(parseMaze(picture)).toMatchObject({ reason: 'several-mazes' });
});

test('a JPEG with its foot cropped off is refused, unless both ends are given', async () => {
  const canvas = createCanvas(263, 133);
  canvas.getContext('2d').drawImage(await loadImage(CLEAN), 0, 0);
  const picture = canvas.encodeSync('jpeg', 70);
  expect(parseMaze(picture)).toMatchObject({ message: expect.stringContaining('gaps') });
  const { maze } = read(picture, { from: { row: 1, col: 1 }, to: { row: 1, col: 3 } });
  expect([maze.rows, maze.cols]).toEqual([13, 25]);
});

test.each(['png', 'jpeg', 'webp', 'gif'] as const)('half a %s file is damaged', async (format) => {
  const file = (await placed([CLEAN])).encodeSync(format);
  expect(read(file).maze).toEqual(read(CLEAN).maze);
  expect(parseMaze(file.subarray(0, file.length >> 1))).toMatchObject({ reason: 'damaged' });
});

describe('an SVG', () => {
  const svg = (inside: string): string =>
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ` +
    `width="263" height="203">${inside}</svg>`;

  test('of squares reads as its PNG does', () => {
    const squares = tilesOf(SAMPLE, 'gaps').flatMap((row, y) =>
      row.map((tile, x) =>
        tile === '#' ? `<rect x="${7 * x}" y="${7 * y}" width="7" height="7"/>` : '',
      ),
    );
    expect(read(svg(squares.join(''))).maze).toEqual(read(CLEAN).maze);
  });

  test('loads no picture from outside itself', () => {
    const folder = mkdtempSync(join(tmpdir(), 'mazebot-svg-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, 'maze.png');
    writeFileSync(path, CLEAN);
    const images = [path, pathToFileURL(path).href].map(
      (source) => `<image width="263" height="203" xlink:href="${source}"/>`,
    );
    expect(parseMaze(svg(images.join('')))).toMatchObject({ reason: 'not-a-maze' });
  });

  test('that is cut short is damaged', () => {
    expect(parseMaze(svg('<rect/>').slice(0, -9))).toMatchObject({ reason: 'damaged' });
  });
});

describe('mazebot’s own', () => {
  /** With no budget, an SVG is read without starting a process for it. */
  const parseHere = (file) => parseMaze(file, {}, ENGLISH, {}) as Parsed;

  /** As a program that redraws a worksheet leaves it. */
  const redrawn = (sheet: string) => sheet.replace('</g>', '<path d=""/></g>');

  test.each([
    { level: 1 },
    { rows: 2, cols: 90 },
    { word: 'ADA' },
    ...SHAPES.map((shape) => ({ shape })),
  ])('worksheet with %j reads back as the same maze', (options) => {
    const maze = generateMaze({ seed: 'sheet', ...options });
    const found = parseHere(writeDocument({ maze, pieces: CLASSIC }, 'svg'));
    expect(found).toMatchObject({ maze, format: 'SVG', assumptions: [] });
  });

  test.each([1, 5])('redrawn worksheet of level %i reads in tiles, from gap to gap', (level) => {
    const maze = generateMaze({ seed: 'sheet', level });
    const found = read(redrawn(writeDocument({ maze, pieces: CLASSIC }, 'svg'))).maze;
    const drawn = read(drawPng(maze, { wall: 1, corridor: 1 })).maze;
    expect([wallsOf(found), found.start]).toEqual([wallsOf(drawn), drawn.start]);
    expect(stepsThrough(found)).toBe(2 * stepsThrough(maze) + 2);
  });

  const shapes = SHAPES.slice(0, effort({ quick: 1, thorough: SHAPES.length }));
  test.each(shapes)(
    'redrawn worksheet of a %s reads in tiles, on a dark page too',
    async (shape) => {
      const maze = generateMaze({ seed: 'sheet', shape, level: 1, loops: 30 });
      const sheet = writeDocument({ maze, pieces: CLASSIC }, 'svg');
      const found = parseHere(redrawn(sheet)).maze;
      expect(stepsThrough(found)).toBe(2 * stepsThrough(maze) + 2);
      const isInside = (cell) => {
        const { row, col } = positionOf(maze, cell);
        return !isSolid(found, (2 * row + 1) * found.cols + 2 * col + 1);
      };
      const cells = [...maze.passages.keys()];
      expect(cells.filter(isInside)).toEqual(cells.filter((cell) => !isSolid(maze, cell)));
      const screenshot = (await placed([Buffer.from(sheet)], 0.68)).encodeSync('jpeg', 80);
      expect(read(screenshot).maze).toEqual(found);
    },
  );

  test.each(RULE_MODES)(
    'worksheet of %s reads back as its puzzle, and never as a classic maze',
    (mode) => {
      const puzzle = modeOf({ mode }).make({ level: 2, seed: 'sheet' });
      const sheet = writeDocument(puzzle, 'svg');
      expect(parseHere(sheet)).toMatchObject({ ...puzzle, format: 'SVG' });
      expect(parseHere(Buffer.from(`\uFEFF${sheet.replaceAll('\n', '\r\n')}`))).toMatchObject(
        puzzle,
      );
      expect(parseHere(sheet.replace('<title>', '<title>Für 3b: '))).toMatchObject(puzzle);
      expect(parseHere(redrawn(sheet))).toMatchObject({ message: ENGLISH.files.changedWorksheet });
      expect(parseHere(sheet.replace(/<metadata.*<\/metadata>/s, '')).ok).toBe(false);
    },
  );
});
