// A printed maze with its pieces and its answer. Lengths are in cells.

import { type Cell, isSolid, type Maze, positionOf } from '../../maze/maze.js';
import { modeOf, type Puzzle, rulesOf } from '../../maze/puzzle.js';
import { pathsOf, type Step } from '../../maze/rule.js';
import { shapeOf } from '../../maze/shapes.js';
import { circle, fill, type Graphic, group, label, letter, line } from '../core/art/graphics.js';
import { isStep, type Walls, wallsOf } from '../core/tiles/walls.js';
import { lookOf, piecesAt } from '../modes/looks.js';

/** The cells of a route through a plain maze, or the moves of a plan. A bold route can be followed when small. */
export type Answer =
  | { readonly route: ArrayLike<Cell>; readonly isBold?: boolean }
  | { readonly steps: readonly Step[] };

export interface PrintedBoard {
  /** The path of the cells that are filled in. */
  readonly blocks: string;
  readonly graphics: readonly Graphic[];
}

/** The paper that a board needs on each side. */
export const BOARD_MARGIN = 0.5;

const WALL_WIDTH = 0.12;
/** Paper is as white outside a shape as inside, so only a heavy rim shows a word. */
const RIM_WIDTH = 0.26;
const ROUTE_WIDTH = 0.24;
const BOLD_ROUTE_WIDTH = 0.38;

export function printedBoard(puzzle: Puzzle, answer?: Answer): PrintedBoard {
  const { maze, pieces } = puzzle;
  const walls = wallsOf(maze, modeOf(pieces).isPlain);
  // A named shape is plain to see without one, and even walls read back better from a photo.
  const needsRim = walls.isShaped && !shapeOf(maze);
  return {
    blocks: walls.isShaped ? '' : solidPath(maze),
    graphics: [
      ...floorGraphics(puzzle),
      ...printedMaze(maze, walls, answer && answerGraphics(puzzle, answer)),
      ...(needsRim ? [line(wallPath(maze, rimOf(maze, walls)), RIM_WIDTH)] : []),
      ...pieceGraphics(puzzle),
    ],
  };
}

/** The walls, then any answer, and over that the letters at the ends. */
export function printedMaze(maze: Maze, walls: Walls, answer: readonly Graphic[] = []): Graphic[] {
  const isOnGoal = maze.goals.includes(maze.start);
  return [
    line(wallPath(maze, walls), WALL_WIDTH),
    ...answer,
    ...(isOnGoal ? [] : [letter('S', middleOf(maze, maze.start))]),
    ...maze.goals.map((goal) => letter('G', middleOf(maze, goal))),
    ...(isOnGoal ? [inCell(maze, maze.start, [inCorner([letter('S')])])] : []),
  ];
}

export function middleOf(maze: Maze, cell: Cell): { x: number; y: number } {
  const { row, col } = positionOf(maze, cell);
  return { x: col + 0.5, y: row + 0.5 };
}

function inCell(maze: Maze, cell: Cell, graphics: readonly Graphic[]): Graphic {
  const { x, y } = middleOf(maze, cell);
  return group(x, y, 1, graphics);
}

function inCorner(graphics: readonly Graphic[]): Graphic {
  return group(0.26, -0.24, 0.45, graphics);
}

function floorGraphics({ maze, pieces }: Puzzle): Graphic[] {
  const { hasGrid, floor } = lookOf(pieces).print;
  const grid = hasGrid ? [line(gridPath(maze), 0.02)] : [];
  if (!floor) return grid;
  const cells = [...maze.passages.keys()].flatMap((cell) => {
    const graphics = isSolid(maze, cell) ? [] : floor(positionOf(maze, cell));
    return graphics.length > 0 ? inCell(maze, cell, graphics) : [];
  });
  return [...grid, ...cells];
}

/** A piece that shares its cell with a letter moves to the corner. */
function pieceGraphics(puzzle: Puzzle): Graphic[] {
  const { maze, pieces } = puzzle;
  return piecesAt(puzzle, rulesOf(puzzle).start).map(({ kind, index, cell }) => {
    const icon = lookOf(pieces).pieces[kind].icon(index);
    const isShared = cell === maze.start || maze.goals.includes(cell);
    const blank = fill(circle(0, 0, 0.4), 'white');
    return inCell(maze, cell, isShared ? [inCorner(icon)] : [blank, ...icon]);
  });
}

function answerGraphics({ maze, pieces }: Puzzle, answer: Answer): Graphic[] {
  if ('route' in answer) {
    if (answer.route.length === 0) return [];
    const path = routePath(maze, answer.route);
    return [answer.isBold ? line(path, BOLD_ROUTE_WIDTH) : line(path, ROUTE_WIDTH, [0, 0.5])];
  }
  const route = [maze.start, ...answer.steps.flatMap(({ cells }) => cells.slice(1))];
  const dots = line(routePath(maze, route), 0.12, [0, 0.25]);
  const along = answer.steps.flatMap((taken) => pathsOf(taken).slice(1));
  const paths = along.filter(({ length }) => length > 1).map((cells) => routePath(maze, cells));
  // What moves with the player has a thin line, set aside so that the two can share a passage.
  const lines = paths.length > 0 ? [group(0.16, 0.16, 1, [line(paths.join(''), 0.04)])] : [];
  if (!lookOf(pieces).print.numbersStops) return [dots, ...lines];
  const stops = answer.steps.slice(0, -1).map(({ cells }, index) =>
    inCell(maze, cells[cells.length - 1], [
      fill(circle(0, 0, 0.34)),
      label(`${index + 1}`, {
        x: 0,
        y: 0.16,
        size: 0.44,
        align: 'center',
        ink: 'white',
        isBold: true,
        maxWidth: 0.6,
      }),
    ]),
  );
  return [dots, ...lines, ...stops];
}

/** The path lifts its pen wherever the route jumps. */
function routePath(maze: Maze, route: ArrayLike<Cell>): string {
  function moveTo(cell: Cell): string {
    const { x, y } = middleOf(maze, cell);
    return `M${x} ${y}`;
  }
  const strideTo = (at: number): number =>
    at < route.length && isStep(maze, route[at - 1], route[at]) ? route[at] - route[at - 1] : 0;
  const legs = [moveTo(route[0])];
  for (let from = 0, to = 1; to < route.length; to++) {
    const stride = strideTo(to);
    if (strideTo(to + 1) === stride) continue;
    const axis = Math.abs(stride) === maze.cols ? 'v' : 'h';
    legs.push(stride === 0 ? moveTo(route[to]) : `${axis}${Math.sign(stride) * (to - from)}`);
    from = to;
  }
  return legs.join('');
}

function solidPath(maze: Maze): string {
  const { rows, cols } = maze;
  return eachLine(rows, (row) =>
    stretches(
      cols,
      (col) => isSolid(maze, row * cols + col),
      (col, length) => `M${col} ${row}h${length}v1H${col}z`,
    ),
  );
}

type WallPlaces = Pick<Walls, 'above' | 'leftOf'>;

function rimOf(maze: Maze, { above, leftOf }: Walls): WallPlaces {
  const { rows, cols } = maze;
  const isOut = (row: number, col: number): boolean =>
    row < 0 || col < 0 || row === rows || col === cols || isSolid(maze, row * cols + col);
  return {
    above: (row, col) => above(row, col) && (isOut(row, col) || isOut(row - 1, col)),
    leftOf: (row, col) => leftOf(row, col) && (isOut(row, col) || isOut(row, col - 1)),
  };
}

function wallPath({ rows, cols }: Maze, { above, leftOf }: WallPlaces): string {
  const across = eachLine(rows + 1, (row) =>
    stretches(
      cols,
      (col) => above(row, col),
      (col, length) => `M${col} ${row}h${length}`,
    ),
  );
  const down = eachLine(cols + 1, (col) =>
    stretches(
      rows,
      (row) => leftOf(row, col),
      (row, length) => `M${col} ${row}v${length}`,
    ),
  );
  return across + down;
}

/** Dashes between all cells. As a dash pattern they would cost a PDF a whole outline each. */
function gridPath({ rows, cols }: Maze): string {
  const across = eachLine(rows - 1, (row) => `M.1 ${row + 1}${'h.05m.2 0'.repeat(4 * cols)}`);
  return across + eachLine(cols - 1, (col) => `M${col + 1} .1${'v.05m0 .2'.repeat(4 * rows)}`);
}

/** Joins the neighbouring places from 0 up to `count` where `has` is true. */
function stretches(
  count: number,
  has: (at: number) => boolean,
  draw: (from: number, length: number) => string,
): string {
  const parts: string[] = [];
  for (let at = 0; at < count; at++) {
    const from = at;
    while (at < count && has(at)) at++;
    if (at > from) parts.push(draw(from, at - from));
  }
  return parts.join('');
}

function eachLine(count: number, draw: (line: number) => string): string {
  return Array.from({ length: count }, (_, line) => draw(line)).join('');
}
