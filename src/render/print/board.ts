// A printed maze with its pieces and its answer. Lengths are in cells.

import { type Cell, isSolid, type Maze, positionOf } from '../../maze/maze.js';
import type { Puzzle } from '../../maze/puzzle.js';
import type { Step } from '../../maze/step.js';
import { wallsOf } from '../walls.js';
import { doorIcon, GLINT, keyIcon, MINOTAUR } from './icons.js';
import { circle, fill, label, line, type Mark, placed } from './marks.js';
import { gridPath, solidPath, wallPath } from './walls.js';

/** The cells of a classic route, or the moves of a plan. A bold route can be followed when small. */
export type Answer =
  | { readonly route: ArrayLike<Cell>; readonly isBold?: boolean }
  | { readonly steps: readonly Step[] };

export interface PrintedBoard {
  /** The path of the cells that are filled in. */
  readonly blocks: string;
  readonly marks: readonly Mark[];
}

/** The paper that a board needs on each side. */
export const MARGIN = 0.5;

const WALL_WIDTH = 0.12;
const ROUTE_WIDTH = 0.24;
const BOLD_ROUTE_WIDTH = 0.38;
const LETTER_S = 'm.13-.15c-.06-.1-.27-.08-.27.04 0 .15.28.07.28.22 0 .12-.22.14-.29.04';
const LETTER_G = 'm.13-.15a.2.2 0 1 0 .04.25v-.09h-.14';

export function printedBoard(puzzle: Puzzle, answer?: Answer): PrintedBoard {
  const { maze } = puzzle;
  const walls = wallsOf(puzzle);
  const letter = (cell: Cell, strokes: string): Mark => ({
    kind: 'letter',
    ...middleOf(maze, cell),
    strokes,
  });
  return {
    blocks: walls.isShaped ? '' : solidPath(maze),
    marks: [
      ...floorMarks(puzzle),
      line(wallPath(maze, walls), WALL_WIDTH),
      ...(answer ? answerMarks(puzzle, answer) : []),
      letter(maze.start, LETTER_S),
      ...maze.goals.map((goal) => letter(goal, LETTER_G)),
      ...pieceMarks(puzzle),
    ],
  };
}

export function middleOf(maze: Maze, cell: Cell): { x: number; y: number } {
  const { row, col } = positionOf(maze, cell);
  return { x: col + 0.5, y: row + 0.5 };
}

function inCell(maze: Maze, cell: Cell, marks: readonly Mark[]): Mark {
  const { x, y } = middleOf(maze, cell);
  return placed(x, y, 1, marks);
}

/** Where there are few walls, a faint grid lets the reader count cells. */
function floorMarks({ maze, pieces }: Puzzle): Mark[] {
  if (pieces.mode !== 'ice' && pieces.mode !== 'minotaur') return [];
  const grid = line(gridPath(maze), 0.02);
  if (pieces.mode === 'minotaur') return [grid];
  const glinting = [...maze.passages.keys()].filter((cell) => {
    const { row, col } = positionOf(maze, cell);
    return (2 * row + col) % 5 === 1 && !isSolid(maze, cell);
  });
  return [grid, ...glinting.map((cell) => inCell(maze, cell, GLINT))];
}

function pieceMarks({ maze, pieces }: Puzzle): Mark[] {
  /** A piece that shares its cell with a letter moves to the corner. */
  function piece(cell: Cell, icon: readonly Mark[]): Mark {
    const marks = [fill(circle(0, 0, 0.4), 'white'), ...icon];
    const isShared = cell === maze.start || maze.goals.includes(cell);
    return inCell(maze, cell, isShared ? [placed(0.26, -0.24, 0.45, icon)] : marks);
  }
  if (pieces.mode === 'minotaur') return [piece(pieces.minotaur, MINOTAUR)];
  if (pieces.mode !== 'keys') return [];
  return [
    ...pieces.doors.map(({ cell, key }) => piece(cell, doorIcon(key))),
    ...pieces.keys.map((cell, key) => piece(cell, keyIcon(key))),
  ];
}

function answerMarks({ maze, pieces }: Puzzle, answer: Answer): Mark[] {
  if ('route' in answer) {
    if (answer.route.length === 0) return [];
    const path = routePath(maze, answer.route);
    return [answer.isBold ? line(path, BOLD_ROUTE_WIDTH) : line(path, ROUTE_WIDTH, [0, 0.5])];
  }
  const route = [maze.start, ...answer.steps.flatMap(({ cells }) => cells.slice(1))];
  const dots = line(routePath(maze, route), 0.12, [0, 0.25]);
  // Only on ice does a plan never stop twice in one cell, so that its stops can be numbered.
  if (pieces.mode !== 'ice') return [dots];
  const stops = answer.steps.slice(0, -1).map(({ state }, index) =>
    inCell(maze, state, [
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
  return [dots, ...stops];
}

function routePath(maze: Maze, route: ArrayLike<Cell>): string {
  const { x, y } = middleOf(maze, route[0]);
  const legs = [`M${x} ${y}`];
  for (let from = 0, to = 1; to < route.length; to++) {
    const step = route[to] - route[to - 1];
    if (route[to + 1] - route[to] === step) continue;
    legs.push(`${Math.abs(step) === maze.cols ? 'v' : 'h'}${Math.sign(step) * (to - from)}`);
    from = to;
  }
  return legs.join('');
}
