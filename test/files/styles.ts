// The ways that other programs draw a maze, written without the product's own writers.

import fc from 'fast-check';
import { PNG } from 'pngjs';
import { generateMaze } from '../../src/maze/generate.js';
import { ALGORITHMS } from '../../src/maze/generators/index.js';
import { isOpen, type Maze, positionOf } from '../../src/maze/maze.js';

/** How a file shows the start and the goal. */
export type Ends = 'marks' | 'gaps';

export const anyMaze: fc.Arbitrary<Maze> = fc
  .record({
    seed: fc.string(),
    rows: fc.integer({ min: 3, max: 9 }),
    cols: fc.integer({ min: 3, max: 9 }),
    algorithm: fc.constantFrom(...ALGORITHMS),
  })
  .map(generateMaze);

/** Rows of `#`, space, `S` and `G`, with a tile for each cell, wall and post. */
export function tilesOf(maze: Maze, ends: Ends): string[][] {
  const tiles = Array.from({ length: 2 * maze.rows + 1 }, () =>
    new Array<string>(2 * maze.cols + 1).fill('#'),
  );
  for (const cell of maze.passages.keys()) {
    const { row, col } = positionOf(maze, cell);
    const [y, x] = [2 * row + 1, 2 * col + 1];
    tiles[y][x] = ' ';
    if (isOpen(maze, cell, 'right')) tiles[y][x + 1] = ' ';
    if (isOpen(maze, cell, 'down')) tiles[y + 1][x] = ' ';
    if (cell === maze.start) tiles[y][ends === 'marks' ? x : x - 1] = ends === 'marks' ? 'S' : ' ';
    if (cell === maze.goals[0]) {
      tiles[y][ends === 'marks' ? x : x + 1] = ends === 'marks' ? 'G' : ' ';
    }
  }
  return tiles;
}

/** Posts by the sum of 1, 2, 4 and 8 for a wall to the left, right, up and down. */
export const PENS = {
  plus: { posts: '++++++++++++++++', dash: '-', bar: '|' },
  micromouse: { posts: 'oooooooooooooooo', dash: '-', bar: '|' },
  light: { posts: ' ╴╶─╵┘└┴╷┐┌┬│┤├┼', dash: '─', bar: '│' },
  heavy: { posts: ' ╸╺━╹┛┗┻╻┓┏┳┃┫┣╋', dash: '━', bar: '┃' },
  double: { posts: ' ═══║╝╚╩║╗╔╦║╣╠╬', dash: '═', bar: '║' },
  rounded: { posts: ' ───│╯╰┴│╮╭┬│┤├┼', dash: '─', bar: '│' },
};

export function drawWalls(maze: Maze, ends: Ends, pen: keyof typeof PENS, width: number): string[] {
  const { posts, dash, bar } = PENS[pen];
  const tiles = tilesOf(maze, ends);
  const wall = (y: number, x: number): number => Number(tiles[y]?.[x] === '#');
  function draw(tile: string, y: number, x: number): string {
    if (x % 2 === 1) {
      return tile === '#' ? dash.repeat(width - 1) : tile.padStart(width >> 1).padEnd(width - 1);
    }
    if (y % 2 === 1) return tile === '#' ? bar : tile;
    return posts[wall(y, x - 1) + 2 * wall(y, x + 1) + 4 * wall(y - 1, x) + 8 * wall(y + 1, x)];
  }
  return tiles.map((row, y) => row.map((tile, x) => draw(tile, y, x)).join(''));
}

export type Colour = readonly [red: number, green: number, blue: number, alpha: number];
export const BLACK: Colour = [0, 0, 0, 255];
export const WHITE: Colour = [255, 255, 255, 255];

export function paint(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => Colour,
): Buffer {
  const png = new PNG({ width, height });
  for (let pixel = 0; pixel < width * height; pixel++) {
    png.data.set(colourAt(pixel % width, Math.floor(pixel / width)), 4 * pixel);
  }
  return PNG.sync.write(png, { filterType: 0 });
}

export interface Brush {
  /** In pixels, which need not be whole. */
  readonly wall: number;
  readonly corridor: number;
  readonly margin?: number;
  readonly ink?: Colour;
  readonly paper?: Colour;
}

export function drawPng(maze: Maze, brush: Brush): Buffer {
  return drawTiles(tilesOf(maze, 'gaps'), brush);
}

export function drawTiles(tiles: string[][], brush: Brush): Buffer {
  const { wall, corridor, margin = 0, ink = BLACK, paper = WHITE } = brush;
  const pitch = wall + corridor;
  const size = (cells: number): number => Math.round(cells * pitch + wall) + 2 * margin;
  function tileAt(pixel: number): number {
    const at = pixel - margin + 0.5;
    return at < 0 ? -1 : 2 * Math.floor(at / pitch) + Number(at % pitch >= wall);
  }
  return paint(size(tiles[0].length >> 1), size(tiles.length >> 1), (x, y) =>
    tiles[tileAt(y)]?.[tileAt(x)] === '#' ? ink : paper,
  );
}
