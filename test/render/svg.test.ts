import { expect, test } from 'vitest';
import { isOpen, type Maze } from '../../src/maze/maze.js';
import { CLASSIC } from '../../src/maze/puzzle.js';
import type { Answer } from '../../src/render/print/printed-board.js';
import { drawPuzzleSvg } from '../../src/render/print/svg.js';
import { HALL, level, routeOf, sized } from './scenes.js';
import { print } from './sheets.js';

const drawSvg = (maze: Maze, answer?: Answer) => drawPuzzleSvg({ maze, pieces: CLASSIC }, answer);

const blackIn = async (maze: Maze, answer?: Answer) =>
  (await print('svg', { maze, pieces: CLASSIC }, answer)).isBlack;

test('a worksheet has every wall, and a gap at the exit', async () => {
  const maze = level(3);
  const isBlack = await blackIn(maze);
  for (const cell of maze.passages.keys()) {
    expect(isBlack(cell, 0.5, 1)).toBe(!isOpen(maze, cell, 'down'));
    expect(isBlack(cell, 1, 0.5)).toBe(!isOpen(maze, cell, 'right') && cell !== maze.goals[0]);
  }
});

test('an answer has a dot in each cell of the route and no other', async () => {
  const maze = level(3);
  const route = routeOf(maze);
  const isBlack = await blackIn(maze, { route });
  const cells = [...maze.passages.keys()].filter(
    (cell) => cell !== maze.start && cell !== maze.goals[0],
  );
  expect(cells.filter((cell) => isBlack(cell, 0.5, 0.5))).toEqual(
    cells.filter((cell) => route.includes(cell)),
  );
});

test('solid cells are filled', async () => {
  const isBlack = await blackIn(HALL);
  expect([0, 8, 11].map((cell) => isBlack(cell, 0.5, 0.5))).toEqual([true, false, true]);
});

test.each([
  [2, 2],
  [100, 10],
  [10, 100],
])('%i by %i is titled, compact and fits on a page', (rows, cols) => {
  const svg = drawSvg(sized(rows, cols));
  const [, width, height] = svg.match(/width="([\d.]+)mm" height="([\d.]+)mm"/) ?? [];
  expect(Math.min(width, height)).toBeLessThanOrEqual(185);
  expect(Math.max(width, height)).toBeLessThanOrEqual(250);
  expect(svg).toContain(`@page{size:${width > 185 ? 'landscape' : 'portrait'}`);
  expect(svg).toMatch(
    new RegExp(`</title>\n<desc>A maze of ${rows} rows and ${cols} columns. The start`),
  );
  expect(svg.length).toBeLessThan(2500 + 6 * rows * cols);
});
