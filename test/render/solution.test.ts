import { describe, expect, test } from 'vitest';
import type { Cell, Maze } from '../../src/maze/maze.js';
import { SOLVER_NAMES } from '../../src/maze/solvers/index.js';
import { INK } from '../../src/render/art/palette.js';
import { animateSolution } from '../../src/render/pictures/search-animation.js';
import {
  attempt,
  type SolutionOptions,
  searchPage,
} from '../../src/render/pictures/search-layout.js';
import { drawSolution } from '../../src/render/pictures/solution.js';
import { centreOf } from '../../src/render/tiles/panel.js';
import {
  colourAt,
  decodeGif,
  decodePng,
  differingPixels,
  lastFrame,
  type Pixels,
} from '../support/pictures.js';
import { CUT_OFF, HALL, level, routeOf, sized, tileGrid } from './scenes.js';

const CHOICES = [...SOLVER_NAMES, 'compare'] as const;

/** Reads the colour at an offset, in cells, from the middle of a cell in one solver's maze. */
function probe(
  maze: Maze,
  options: SolutionOptions,
  which = 0,
): (pixels: Pixels, cell: Cell, across: number, down: number) => string {
  const panel = searchPage(maze, attempt(maze, options)).panels[which];
  return (pixels, cell, across, down) => {
    const { x, y } = centreOf(panel, cell);
    return colourAt(pixels, { x: x + across * panel.size, y: y + down * panel.size });
  };
}

describe('a solution', () => {
  test.each(CHOICES)('by %s tells route, visited and unvisited cells apart', (solver) => {
    const maze = level(3);
    const options = { solver, from: routeOf(maze)[5] };
    const pixels = decodePng(drawSolution(maze, options).data);
    for (const [which, { route, visited }] of attempt(maze, options).entries()) {
      const colour = probe(maze, options, which);
      const cells = [...maze.passages.keys()].filter(
        (cell) => cell !== options.from && cell !== maze.goals[0],
      );
      const seen = cells.map((cell) =>
        colour(pixels, cell, 0.1, 0.04).replace(INK.floorShade, INK.floor),
      );
      const inkOf = (cell: Cell): string => (visited.includes(cell) ? INK.ice : INK.floor);
      expect(seen).toEqual(cells.map((cell) => (route?.includes(cell) ? INK.coral : inkOf(cell))));
    }
  });

  test('with no route shows what can be reached, and says so', () => {
    const options = { solver: 'bfs', from: CUT_OFF.start } as const;
    const { data, alt } = drawSolution(CUT_OFF, options);
    const colour = probe(CUT_OFF, options);
    expect([2, 4].map((cell) => colour(decodePng(data), cell, 0.3, 0))).toEqual([
      INK.ice,
      INK.floor,
    ]);
    expect(alt).toMatch(
      /^There is no route from row 1, column 1 .* Only 6 cells can be reached\.$/,
    );
  });

  test("names each compared solver's work and route", () => {
    const maze = tileGrid('  S G');
    expect(drawSolution(maze, { solver: 'compare', from: maze.start }).alt).toMatch(
      /BFS visited 5 cells and found a route of 2 steps.*Backtracking visited 5.*A\* visited 3/,
    );
  });

  test.each([
    ['wide', 5, 20, 1],
    ['square', 12, 12, 2],
    ['tall', 20, 5, 3],
  ])('compares a %s maze in a shape that suits it', (_, rows, cols, across) => {
    const maze = sized(rows, cols);
    const { panels } = searchPage(maze, attempt(maze, { solver: 'compare', from: maze.start }));
    expect(new Set(panels.map(({ x }) => x)).size).toBe(across);
  });

  test.each([
    [2, 2],
    [2, 2000],
    [2000, 2],
    [37, 61],
  ])('fits its page at %i by %i', (rows, cols) => {
    const maze = sized(rows, cols);
    for (const solver of ['bfs', 'compare'] as const) {
      const attempts = attempt(maze, { solver, from: maze.start });
      const { width, height, stamps } = searchPage(maze, attempts).sheet([true, true, true]);
      const outside = stamps.filter(
        ({ x, y, sprite }) =>
          Math.min(x, y, width - x - sprite.width, height - y - sprite.height) < 0,
      );
      expect(outside).toEqual([]);
      expect(width * height).toBeLessThan(64e6);
    }
  });
});

describe('an animation', () => {
  const MAZES: [string, Maze][] = [
    ['the smallest maze', sized(2, 2)],
    ['a maze with loops and two goals', HALL],
    ['a maze with no route', CUT_OFF],
    ['a start that is walled in', tileGrid('S#G')],
    ['a start that is the goal', { ...HALL, goals: [HALL.start] }],
    ['a maze of many steps', sized(8, 60)],
  ];

  test.each(MAZES)('of %s lasts 4 to 20 s and holds the solution at its end', (_, maze) => {
    for (const solver of CHOICES) {
      const options = { solver, from: maze.start };
      const { data } = animateSolution(maze, options);
      const { duration, delays } = decodeGif(data);
      expect(duration).toBeGreaterThanOrEqual(4000);
      expect(duration).toBeLessThanOrEqual(20_000);
      expect(Math.min(...delays)).toBeGreaterThanOrEqual(20);
      expect(delays.at(-1)).toBeGreaterThanOrEqual(2000);
      expect(differingPixels(lastFrame(data), decodePng(drawSolution(maze, options).data))).toBe(0);
    }
  });

  /** The colours that a spot takes, in turn. */
  function history(
    maze: Maze,
    solver: SolutionOptions['solver'],
    cell: Cell,
    across: number,
  ): string[] {
    const options = { solver, from: maze.start };
    const colour = probe(maze, options);
    const colours: string[] = [];
    for (const frame of decodeGif(animateSolution(maze, options).data).frames()) {
      const now = colour(frame, cell, across, 0.04);
      if (now !== colours.at(-1)) colours.push(now);
    }
    return colours;
  }

  test('erases the pencil line from a dead end and leaves the crumbs', () => {
    const maze = tileGrid('  S G');
    expect(history(maze, 'backtrack', 0, 0.47)).toEqual([INK.floor, INK.crimson, INK.ice]);
    expect(history(maze, 'backtrack', 0, 0).at(-1)).toBe(INK.blue);
  });

  test("passes a cell through the wave's crest before it is visited", () => {
    expect(history(tileGrid('  S G'), 'bfs', 0, 0.3)).toEqual([INK.floor, INK.sky, INK.ice]);
  });

  test('of level 3 backtracking is under 300 kB', () => {
    const maze = level(3);
    expect(
      animateSolution(maze, { solver: 'backtrack', from: maze.start }).data.length,
    ).toBeLessThan(300_000);
  });

  test('of the largest playable maze fits the default limit and 20 s', () => {
    const maze = sized(100, 100);
    const { data } = animateSolution(maze, { solver: 'compare', from: maze.start });
    expect(data.length).toBeLessThan(10 * 2 ** 20);
    expect(decodeGif(data).duration).toBeLessThanOrEqual(20_000);
  });

  test('is cut back to fit a smaller limit, and is still whole when nothing fits', () => {
    const maze = level(3);
    const within = (maxBytes: number): Buffer =>
      animateSolution(maze, { solver: 'bfs', from: maze.start, maxBytes }).data;
    const limit = within(Infinity).length / 2;
    expect(within(limit).length).toBeLessThanOrEqual(limit);
    expect(decodeGif(within(1)).duration).toBeGreaterThanOrEqual(4000);
  });

  test('reports its progress up to 1', () => {
    const shares: number[] = [];
    animateSolution(HALL, {
      solver: 'astar',
      from: HALL.start,
      onProgress: (share) => shares.push(share),
    });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  });
});
