import type { BoardScene } from '../../src/game/seeing/scenes.js';
import { generateMaze } from '../../src/maze/generate.js';
import { type Cell, carve, type Maze, SOLID, walledGrid } from '../../src/maze/maze.js';
import { findPlan } from '../../src/maze/plan.js';
import { CLASSIC, rulesOf } from '../../src/maze/puzzle.js';
import { legalMoves } from '../../src/maze/rule.js';
import { bfs } from '../../src/maze/solvers/bfs.js';

export function level(number: number, seed = 'pictures'): Maze {
  return generateMaze({ seed, level: number });
}

export function sized(rows: number, cols: number): Maze {
  return generateMaze({ seed: 'pictures', rows, cols });
}

/** `#` is a solid cell, `S` the start and each `G` a goal. */
export function tileGrid(...lines: string[]): Maze {
  const grid = walledGrid(lines.length, lines[0].length);
  const marks = [...lines.join('')];
  const isFloor = (cell: Cell): boolean => cell < marks.length && marks[cell] !== '#';
  for (const cell of marks.keys()) {
    if (!isFloor(cell)) grid.passages[cell] = SOLID;
    else {
      if ((cell + 1) % grid.cols > 0 && isFloor(cell + 1)) carve(grid, cell, cell + 1);
      if (isFloor(cell + grid.cols)) carve(grid, cell, cell + grid.cols);
    }
  }
  const goals = [...marks.keys()].filter((cell) => marks[cell] === 'G');
  return { ...grid, start: marks.indexOf('S'), goals };
}

export const HALL = tileGrid('#######', '#   #G#', '# S   #', '#   ###', '##G####');
export const CUT_OFF = tileGrid('S  #  ', '   # G');

export function routeOf(maze: Maze): Cell[] {
  return [...(bfs(maze).route ?? [])];
}

export function card(maze: Maze): BoardScene {
  return { maze, pieces: CLASSIC, seen: null, player: null };
}

/** A player who is `share` of the way along the route, and has tried the turnings so far. */
export function board(
  maze: Maze,
  share: number,
  { fog = false, hint = 0 } = {},
): BoardScene & { player: NonNullable<BoardScene['player']> } {
  const route = routeOf(maze);
  const steps = Math.floor((route.length - 1) * share);
  const position = route[steps];
  const { visited } = bfs(maze);
  const walked = new Uint8Array(maze.passages.length);
  for (const cell of visited.subarray(0, visited.indexOf(position) + 1)) walked[cell] = 1;
  const rules = rulesOf({ maze, pieces: CLASSIC });
  return {
    maze,
    pieces: CLASSIC,
    seen: fog ? walked : null,
    player: {
      position,
      state: position,
      lastStep: null,
      back: null,
      moves: legalMoves(rules, position),
      walked,
      trail: route.slice(0, steps + 1),
      hint: findPlan(rules, position).steps.slice(0, hint),
      finished: share === 1,
    },
  };
}
