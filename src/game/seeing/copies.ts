// Whether one maze is a copy of another, however it was saved, turned or touched up.

import { DOWN, type Grid, isSolid, type Maze, RIGHT, SOLID } from '../../maze/maze.js';
import { hasOutline } from '../../maze/shapes.js';

/** The walls between the cells of a grid. None stands between two solid cells. */
interface Walls {
  readonly rows: number;
  readonly cols: number;
  /**
   * Cells stand at even places, and whether one `has` is whether it is a goal. The place between
   * two cells has a wall or not.
   */
  has(down: number, across: number): boolean;
}

/** For each wall, how many may be added or lost in a copy. Two mazes by chance differ by about 1. */
const MOST_CHANGE = 0.15;
const FEW_WALLS = 6;

/**
 * The same walls are the same maze, wherever its ends are put. Rooms with few walls can be alike by
 * chance, so those must also have the same goals.
 */
export function isSameMaze(a: Maze, b: Maze): boolean {
  const turned = readingsOf(b).flatMap(turnsOf);
  return readingsOf(a).some((walls) => {
    const alike = turned.filter(({ rows, cols }) => rows === walls.rows && cols === walls.cols);
    if (alike.length === 0) return false;
    const count = countPlaces(walls, walls.has);
    const isBare = count < Math.min(walls.rows + walls.cols, FEW_WALLS);
    return alike.some(
      (other) =>
        differInFew(walls, other, count * MOST_CHANGE) && (!isBare || haveSameGoals(walls, other)),
    );
  });
}

/** The lengths that a side of a copy can have. */
export function sidesOfCopies({ rows, cols }: Grid): number[] {
  const cells = [rows, cols].flatMap((side) => [side, (side - 1) / 2, (side + 1) / 2]);
  const sides = cells
    .filter(Number.isInteger)
    .flatMap((side) => [side, 2 * side - 1, 2 * side + 1]);
  return [...new Set(sides)];
}

/** A picture or a grid of tiles spends a tile on each wall, and may or may not have a border. */
function readingsOf(grid: Maze): Walls[] {
  const { rows, cols, passages, goals } = grid;
  const asCells: Walls = {
    rows,
    cols,
    has(down, across) {
      const cell = (down >> 1) * cols + (across >> 1);
      if (down % 2 === across % 2) return goals.includes(cell);
      const [way, next] = down % 2 ? [DOWN, cell + cols] : [RIGHT, cell + 1];
      return !(passages[cell] & way) && !(isSolid(grid, cell) && isSolid(grid, next));
    },
  };
  const isTiled = rows % 2 === 1 && cols % 2 === 1 && passages.includes(SOLID) && !hasOutline(grid);
  if (!isTiled) return [asCells];
  const asTiles = (border: number): Walls => ({
    rows: (rows + 1) / 2 - border,
    cols: (cols + 1) / 2 - border,
    has(down, across) {
      const tile = (down + border) * cols + across + border;
      if (down % 2 === across % 2) return goals.includes(tile);
      const step = down % 2 ? cols : 1;
      const solids = Number(isSolid(grid, tile - step)) + Number(isSolid(grid, tile + step));
      return solids === 1 || (solids === 0 && isSolid(grid, tile));
    },
  });
  return [asCells, asTiles(0), asTiles(1)];
}

/** The eight ways to turn and mirror them. */
function turnsOf(walls: Walls): Walls[] {
  const transposed: Walls = { rows: walls.cols, cols: walls.rows, has: (y, x) => walls.has(x, y) };
  return [walls, transposed]
    .flatMap((it): Walls[] => [it, { ...it, has: (y, x) => it.has(2 * (it.rows - 1) - y, x) }])
    .flatMap((it): Walls[] => [it, { ...it, has: (y, x) => it.has(y, 2 * (it.cols - 1) - x) }]);
}

/** Counts the places for a wall that pass the test, and stops once there are more than `most`. */
function countPlaces({ rows, cols }: Walls, test: Walls['has'], most = Infinity): number {
  let count = 0;
  for (let down = 0; down < 2 * rows - 1 && count <= most; down++) {
    for (let across = 1 - (down % 2); across < 2 * cols - 1; across += 2) {
      count += Number(test(down, across));
    }
  }
  return count;
}

function differInFew(a: Walls, b: Walls, most: number): boolean {
  return (
    countPlaces(a, (down, across) => a.has(down, across) !== b.has(down, across), most) <= most
  );
}

function haveSameGoals(a: Walls, b: Walls): boolean {
  return Array.from({ length: a.rows * a.cols }).every((_, cell) => {
    const [down, across] = [2 * Math.floor(cell / a.cols), 2 * (cell % a.cols)];
    return a.has(down, across) === b.has(down, across);
  });
}
