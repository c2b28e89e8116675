// Makes any outline fit to be carved: on a grid of the right size, and in one piece.

import { findNeighbours } from './generators/carving.js';
import { DEFAULT_LEVEL } from './levels.js';
import { type Cell, type Grid, isSolid, SOLID } from './maze.js';

/** A picture's shape, with no margin round it. */
export interface Silhouette {
  readonly width: number;
  readonly height: number;
  /** 1 for each pixel of the shape. */
  readonly inside: Uint8Array;
}

interface Sizing {
  readonly level?: number;
  readonly rows?: number;
  readonly cols?: number;
}

/** The longer side, for levels 1 to 5. */
const SIDES = [24, 32, 44, 60, 80];
export const MAX_SILHOUETTE_SIDE = 500;

/** Fewer cells than this make no maze, and a piece with fewer is a speck. */
const LEAST_CELLS = { maze: 12, piece: 3 };
/** Each piece costs a search of the grid. */
const MOST_PIECES = 100;

/** The silhouette keeps its proportions, within `rows` and `cols`. Throws a `RangeError` if it is unfit. */
export function silhouetteGrid(silhouette: Silhouette, { level, rows, cols }: Sizing): Grid {
  const { width, height } = silhouette;
  const side = (rows ?? cols) ? MAX_SILHOUETTE_SIDE : SIDES[(level ?? DEFAULT_LEVEL) - 1];
  const scale = Math.min((rows ?? side) / height, (cols ?? side) / width);
  const [down, across] = [height, width].map((pixels) => Math.max(1, Math.round(pixels * scale)));
  const { grid, area } = sampled(silhouette, down, across);

  const pieces = piecesOf(grid);
  const specks = pieces.filter((piece) => piece.length < LEAST_CELLS.piece);
  for (const cell of specks.flat()) grid.passages[cell] = SOLID;
  const cells = pieces.flat().length - specks.flat().length;
  if (cells < Math.max(LEAST_CELLS.maze, area / 2) || Math.min(down, across) < 2) {
    throw new RangeError(
      `The mask's shape is too thin to hold a maze of ${down} x ${across} cells. Fill it in, or make the maze larger.`,
    );
  }
  if (pieces.length - specks.length > MOST_PIECES) {
    throw new RangeError(`The mask is in over ${MOST_PIECES} pieces. Use a plain silhouette.`);
  }
  joinPieces(grid);
  return cropped(grid);
}

/** A cell is open if the shape covers half of it. `area` is that of the whole shape, in cells. */
function sampled(
  { width, height, inside }: Silhouette,
  rows: number,
  cols: number,
): { grid: Grid; area: number } {
  const pixelsOf = (index: number, cells: number, pixels: number): [number, number] => {
    const first = Math.floor((index * pixels) / cells);
    return [first, Math.max(first + 1, Math.floor(((index + 1) * pixels) / cells))];
  };
  let area = 0;
  const passages = new Uint8Array(rows * cols).map((_, cell) => {
    const [top, bottom] = pixelsOf(Math.floor(cell / cols), rows, height);
    const [left, right] = pixelsOf(cell % cols, cols, width);
    let covered = 0;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) covered += inside[y * width + x];
    }
    const share = covered / ((bottom - top) * (right - left));
    area += share;
    return share >= 0.5 ? 0 : SOLID;
  });
  return { grid: { rows, cols, passages }, area };
}

/** Opens corridors, one cell wide, between the parts of a grid that has yet to be carved. */
export function joinPieces(grid: Grid): void {
  const left = (piece: readonly Cell[]): number => piece[0] % grid.cols;
  for (let pieces = piecesOf(grid); pieces.length > 1; pieces = piecesOf(grid)) {
    const joined = pieces.reduce((a, b) => (left(b) < left(a) ? b : a)).sort((a, b) => a - b);
    // Bridges go high and low in turn, so that the route has to cross each letter of a word.
    bridge(grid, pieces.length % 2 === 0 ? joined.reverse() : joined);
  }
}

/** The grid without its solid margins. */
export function cropped({ cols, passages }: Grid): Grid {
  const open = [...passages.keys()].filter((cell) => passages[cell] !== SOLID);
  const [top, bottom] = [open[0], open[open.length - 1]].map((cell) => Math.floor(cell / cols));
  const left = open.reduce((least, cell) => Math.min(least, cell % cols), cols);
  const right = open.reduce((most, cell) => Math.max(most, cell % cols), 0);
  const isKept = (_: number, cell: Cell): boolean => cell % cols >= left && cell % cols <= right;
  const kept = passages.subarray(top * cols, (bottom + 1) * cols).filter(isKept);
  return { rows: bottom - top + 1, cols: right - left + 1, passages: kept };
}

function piecesOf(grid: Grid): Cell[][] {
  const isTaken = grid.passages.slice();
  const beside = new Int32Array(4);
  const pieces: Cell[][] = [];
  for (let first = isTaken.indexOf(0); first >= 0; first = isTaken.indexOf(0, first)) {
    const piece = [first];
    isTaken[first] = 1;
    for (const cell of piece) {
      for (let index = findNeighbours(grid, cell, beside) - 1; index >= 0; index--) {
        if (!isTaken[beside[index]]) piece.push(beside[index]);
        isTaken[beside[index]] = 1;
      }
    }
    pieces.push(piece);
  }
  return pieces;
}

/** Opens the shortest way from a piece to any other. Of equal ways, the earliest cell's is taken. */
function bridge(grid: Grid, piece: readonly Cell[]): void {
  const cameFrom = new Int32Array(grid.passages.length).fill(-1);
  for (const cell of piece) cameFrom[cell] = cell;
  const queue = [...piece];
  const beside = new Int32Array(4);
  for (const cell of queue) {
    for (let index = findNeighbours(grid, cell, beside) - 1; index >= 0; index--) {
      const next = beside[index];
      if (cameFrom[next] >= 0) continue;
      if (!isSolid(grid, next)) {
        for (let at = cell; isSolid(grid, at); at = cameFrom[at]) grid.passages[at] = 0;
        return;
      }
      cameFrom[next] = cell;
      queue.push(next);
    }
  }
}
