import {
  type Cell,
  carve,
  cellAt,
  DOWN,
  type Grid,
  isSolid,
  LEFT,
  neighbourOffsets,
  positionOf,
  RIGHT,
  SOLID,
  UP,
  walledGrid,
} from '../maze/maze.js';
import { hasOutline } from '../maze/shapes.js';
import type { Gap, Side } from './found-maze.js';
import { checkGridSize } from './refusal.js';

/** With this share of walls the outermost tiles are a border, and not just more of the field. */
const LEAST_BORDER_SHARE = 0.6;

/** A cell for each tile: solid for a wall, and otherwise joined to every open neighbour. */
export function tileGrid(
  rows: number,
  cols: number,
  isWall: (row: number, col: number) => boolean,
): Grid {
  checkGridSize(rows, cols);
  const grid = walledGrid(rows, cols);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      if (isWall(row, col)) {
        grid.passages[cell] = SOLID;
        continue;
      }
      if (col > 0 && !isSolid(grid, cell - 1)) carve(grid, cell - 1, cell);
      if (row > 0 && !isSolid(grid, cell - cols)) carve(grid, cell - cols, cell);
    }
  }
  return grid;
}

/** The cells of a grid that has a tile for each cell, wall and post, and a border. */
export function cellGrid(tiles: Grid): Grid {
  const grid = walledGrid(tiles.rows >> 1, tiles.cols >> 1);
  for (let cell = 0; cell < grid.passages.length; cell++) {
    const { row, col } = positionOf(grid, cell);
    const tile = cellAt(tiles, { row: 2 * row + 1, col: 2 * col + 1 });
    if (isSolid(tiles, tile)) grid.passages[cell] = SOLID;
    const leads = (step: number): boolean =>
      [0, 1, 2].every((far) => !isSolid(tiles, tile - far * step));
    if (col > 0 && leads(1)) carve(grid, cell - 1, cell);
    if (row > 0 && leads(tiles.cols)) carve(grid, cell - grid.cols, cell);
  }
  return grid;
}

/** The cell of the `cellGrid` that a tile is, or that a gap in the border leads to. */
export function cellOfTile(tiles: Grid, tile: Cell): Cell {
  const { row, col } = positionOf(tiles, tile);
  const halved = (at: number, side: number): number => Math.min(at, side - 2) >> 1;
  return halved(row, tiles.rows) * (tiles.cols >> 1) + halved(col, tiles.cols);
}

/** Whether solid cells are the only walls. */
export function isTileGrid(grid: Grid): boolean {
  return grid.passages.includes(SOLID) && !hasOutline(grid);
}

/** Each stretch of open tiles in the border. A grid with no border has no gaps. */
export function tileGaps(grid: Grid): Gap[] {
  const ring = border(grid.rows, grid.cols);
  const walls = ring.filter(({ cell }) => isSolid(grid, cell)).length;
  if (grid.rows < 3 || grid.cols < 3 || walls < ring.length * LEAST_BORDER_SHARE) return [];
  // Setting out from a wall keeps a gap that turns the first corner in one piece.
  const firstWall = ring.findIndex(({ cell }) => isSolid(grid, cell));
  const gaps: Gap[] = [];
  let cells: Cell[] = [];
  for (const { cell, side } of [...ring.slice(firstWall), ...ring.slice(0, firstWall)]) {
    if (isSolid(grid, cell)) cells = [];
    else if (cells.push(cell) === 1) gaps.push({ side, cells });
  }
  return gaps.filter((gap) => !isMissingCorner(grid, gap)).sort((a, b) => a.cells[0] - b.cells[0]);
}

export function gapMiddle({ cells }: Gap): Cell {
  return cells[(cells.length - 1) >> 1];
}

function isMissingCorner(grid: Grid, { cells }: Gap): boolean {
  return cells.length === 1 && grid.passages[cells[0]] === 0;
}

/** The outermost cells, clockwise from the top left. */
export function border(rows: number, cols: number): { cell: Cell; side: Side }[] {
  const sides: [side: Side, first: Cell, stride: number, length: number][] = [
    ['top', 0, 1, cols - 1],
    ['right', cols - 1, cols, rows - 1],
    ['bottom', rows * cols - 1, -1, cols - 1],
    ['left', (rows - 1) * cols, -cols, rows - 1],
  ];
  return sides.flatMap(([side, first, stride, length]) =>
    Array.from({ length }, (_, index) => ({ cell: first + index * stride, side })),
  );
}

/** The ring of cells just inside the outermost ones. */
export function innerBorder({ rows, cols }: Grid): Cell[] {
  const inWholeGrid = (cell: Cell): Cell => cell + 2 * Math.floor(cell / (cols - 2)) + cols + 1;
  return border(rows - 2, cols - 2).map(({ cell }) => inWholeGrid(cell));
}

interface FloorAreas {
  /** For each cell, the number of its connected area from 1, or 0 if it is solid. */
  readonly areaOf: Int32Array;
  readonly largest: number;
  /** The share of the floor that is in the largest area. */
  readonly share: number;
}

export function floorAreas(grid: Grid): FloorAreas {
  const { passages } = grid;
  const offsets = neighbourOffsets(grid);
  const areaOf = new Int32Array(passages.length);
  const queue = new Int32Array(passages.length);
  let [end, area, largest, most] = [0, 0, 1, 0];
  for (let first: Cell = 0; first < passages.length; first++) {
    if (areaOf[first] || isSolid(grid, first)) continue;
    const start = end;
    [queue[end++], areaOf[first]] = [first, ++area];
    for (let next = start; next < end; next++) {
      for (let direction = 0; direction < offsets.length; direction++) {
        const cell = queue[next] + offsets[direction];
        if (!(passages[queue[next]] & (1 << direction)) || areaOf[cell]) continue;
        areaOf[cell] = area;
        queue[end++] = cell;
      }
    }
    if (end - start > most) [largest, most] = [area, end - start];
  }
  return { areaOf, largest, share: most / (end || 1) };
}

/** Whether one can walk all the way round some tile, as in a room and never in a corridor. */
export function hasRoom(grid: Grid): boolean {
  const { cols, passages } = grid;
  const leads = (cell: Cell, ways: number): boolean => (passages[cell] & ways) === ways;
  return passages.some(
    (_, cell) =>
      leads(cell - cols, LEFT | RIGHT) &&
      leads(cell + cols, LEFT | RIGHT) &&
      leads(cell - 1, UP | DOWN) &&
      leads(cell + 1, UP | DOWN),
  );
}
