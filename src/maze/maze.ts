/** A cell's index in its maze: `row * cols + col`. */
export type Cell = number;

export type Direction = 'left' | 'right' | 'up' | 'down';

/** Counted from 0, starting at the top left. */
export interface Position {
  readonly row: number;
  readonly col: number;
}

export interface Grid {
  readonly rows: number;
  readonly cols: number;
  /**
   * One byte a cell: 1, 2, 4 and 8 for a passage left, right, up and down, or 16 for a solid cell.
   * Both cells of a passage carry it, and none leads off the grid. Never changed once built.
   */
  readonly passages: Uint8Array;
}

export interface Maze extends Grid {
  readonly start: Cell;
  /** Reaching any one of them solves the maze. */
  readonly goals: readonly Cell[];
}

export const LEFT = 1;
export const RIGHT = 2;
export const UP = 4;
export const DOWN = 8;
export const SOLID = 16;

/** The order in which every solver tries them. */
export const DIRECTIONS: readonly Direction[] = ['left', 'right', 'up', 'down'];

export const PASSAGE: Readonly<Record<Direction, number>> = {
  left: LEFT,
  right: RIGHT,
  up: UP,
  down: DOWN,
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  left: 'right',
  right: 'left',
  up: 'down',
  down: 'up',
};

/** A grid with every wall standing. */
export function walledGrid(rows: number, cols: number): Grid {
  return { rows, cols, passages: new Uint8Array(rows * cols) };
}

export function cellAt(grid: Grid, { row, col }: Position): Cell {
  return row * grid.cols + col;
}

export function positionOf(grid: Grid, cell: Cell): Position {
  return { row: Math.floor(cell / grid.cols), col: cell % grid.cols };
}

export function isSolid(grid: Grid, cell: Cell): boolean {
  return grid.passages[cell] === SOLID;
}

export function isOpen(grid: Grid, cell: Cell, direction: Direction): boolean {
  return (grid.passages[cell] & PASSAGE[direction]) !== 0;
}

export function openDirections(grid: Grid, cell: Cell): Direction[] {
  return DIRECTIONS.filter((direction) => isOpen(grid, cell, direction));
}

/** 1 at a dead end, 2 in a corridor, 3 or 4 at a junction. */
export function passageCount(grid: Grid, cell: Cell): number {
  const bits = grid.passages[cell];
  return (bits & 1) + ((bits >> 1) & 1) + ((bits >> 2) & 1) + ((bits >> 3) & 1);
}

/** 1 at each goal, so that the test costs the same however many goals there are. */
export function goalFlags(maze: Maze): Uint8Array {
  const flags = new Uint8Array(maze.passages.length);
  for (const goal of maze.goals) flags[goal] = 1;
  return flags;
}

/** What to add to a cell to reach its neighbour, in the order of `DIRECTIONS`. */
export function neighbourOffsets(grid: Grid): Int32Array {
  return Int32Array.of(-1, 1, -grid.cols, grid.cols);
}

/** The next cell that way. The caller knows that there is one. */
export function neighbour(grid: Grid, cell: Cell, direction: Direction): Cell {
  if (direction === 'left') return cell - 1;
  if (direction === 'right') return cell + 1;
  return direction === 'up' ? cell - grid.cols : cell + grid.cols;
}

/** The way from a cell to one of its neighbours. */
export function directionTo(grid: Grid, from: Cell, to: Cell): Direction {
  if (to === from + grid.cols) return 'down';
  if (to === from - grid.cols) return 'up';
  return to > from ? 'right' : 'left';
}

/** Opens the passage between two neighbours, while a grid is being built. */
export function carve({ cols, passages }: Grid, a: Cell, b: Cell): void {
  const first = Math.min(a, b);
  const second = Math.max(a, b);
  const stacked = second - first === cols;
  passages[first] |= stacked ? DOWN : RIGHT;
  passages[second] |= stacked ? UP : LEFT;
}
