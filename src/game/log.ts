// A run's move log is its only record of position. It reads "1200:RRD 2950:UL 4100:<": for each
// move, the clock in milliseconds and a letter for each step, or "<" for an undo.

import { type Cell, type Direction, type Maze, neighbour } from '../maze/maze.js';

const UNDO = '<';
const LETTERS: Readonly<Record<Direction, string>> = { left: 'L', right: 'R', up: 'U', down: 'D' };
const DIRECTIONS: Readonly<Record<string, Direction>> = {
  L: 'left',
  R: 'right',
  U: 'up',
  D: 'down',
};

export interface LoggedMove {
  readonly time: number;
  readonly isUndo: boolean;
  /** The cells that it passed through. An undo retraces the move that it takes back. */
  readonly cells: readonly Cell[];
}

export interface Progress {
  readonly moves: readonly LoggedMove[];
  readonly position: Cell;
  readonly canUndo: boolean;
}

export function appendMove(log: string, time: number, move: readonly Direction[] | 'undo'): string {
  const steps = move === 'undo' ? UNDO : move.map((direction) => LETTERS[direction]).join('');
  return `${log}${log && ' '}${time}:${steps}`;
}

export function readLog(maze: Maze, log: string | null): Progress {
  const moves: LoggedMove[] = [];
  const undoable: { from: Cell; cells: Cell[] }[] = [];
  let position = maze.start;

  for (const entry of log ? log.split(' ') : []) {
    const [time, steps] = entry.split(':');
    const undone = steps === UNDO ? undoable.pop() : undefined;
    const cells = undone
      ? [undone.from, ...undone.cells.slice(0, -1)].reverse()
      : cellsAlong(maze, position, steps);
    if (!undone) undoable.push({ from: position, cells });
    moves.push({ time: Number(time), isUndo: undone !== undefined, cells });
    position = cells[cells.length - 1];
  }
  return { moves, position, canUndo: undoable.length > 0 };
}

function cellsAlong(maze: Maze, from: Cell, letters: string): Cell[] {
  const cells: Cell[] = [];
  let cell = from;
  for (const letter of letters) {
    cell = neighbour(maze, cell, DIRECTIONS[letter]);
    cells.push(cell);
  }
  return cells;
}

/** Every cell that the player stood on, in order, from the start. */
export function walkOf(maze: Maze, { moves }: Progress): Cell[] {
  const walk = [maze.start];
  for (const move of moves) for (const cell of move.cells) walk.push(cell);
  return walk;
}
