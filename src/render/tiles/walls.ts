import { type Cell, DOWN, LEFT, type Maze, RIGHT, SOLID, UP } from '../../maze/maze.js';
import type { Point } from '../encode/bitmap.js';
import { mark, type Panel, slotOf } from './panel.js';
import { EMBLEM, GROUND, OVERHANG, POSTS, tileOf, WALLS } from './tile.js';

const FLOORS = [tileOf({ ground: 'floor' }), tileOf({ ground: 'floorShade' })];
const SOLID_TILE = tileOf({ ground: 'solid' });
const FOG = tileOf({ ground: 'fog' });
const STARRY_FOG = tileOf({ ground: 'starryFog' });
const UNDER_SOLID = OVERHANG.with(0, 1);
const [TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT] = [1, 2, 4, 8].map((corner) =>
  POSTS.with(0, corner),
);

/** What is known of a slot besides passages or `SOLID`. */
const UNSEEN = 32;
const OUTSIDE = 64;

/** The clean maze with its start and goals. Nothing of a cell that is not in `seen` is read. */
export function mazePanel(maze: Maze, at: Point, size: number, seen?: Uint8Array | null): Panel {
  const { rows, cols, passages } = maze;
  const tiles = new Int32Array((rows + 2) * (cols + 2));
  const panel = { rows, cols, passages, x: at.x, y: at.y, size, tiles };
  const isSeen = (cell: Cell): boolean => !seen || seen[cell] === 1;

  const known = new Uint8Array(tiles.length).fill(OUTSIDE);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0, slot = slotOf(maze, cell); col < cols; col++, cell++, slot++) {
      known[slot] = isSeen(cell) ? passages[cell] : UNSEEN;
      if (known[slot] === UNSEEN) tiles[slot] |= hasStar(row, col) ? STARRY_FOG : FOG;
      else if (known[slot] !== SOLID) tiles[slot] |= FLOORS[(row + col) % 2];
      else {
        tiles[slot] |= SOLID_TILE;
        tiles[slot + cols + 2] |= UNDER_SOLID;
      }
    }
  }

  function openDoor(cell: Cell, side: number): void {
    const slot = slotOf(maze, cell);
    const door = side === LEFT ? slot - 1 : slot + 1;
    if (known[door] !== OUTSIDE) return;
    known[slot] |= side;
    tiles[door] = GROUND.with(tiles[door], side === LEFT ? 'entrance' : 'exit');
  }
  if (isSeen(maze.start)) {
    mark(panel, maze.start, EMBLEM, 'start');
    openDoor(maze.start, LEFT);
  }
  for (const goal of maze.goals.filter(isSeen)) {
    mark(panel, goal, EMBLEM, 'goal');
    openDoor(goal, RIGHT);
  }

  raiseWalls(tiles, known, cols + 2);
  return panel;
}

/** Scatters stars over about one cell in five, with no pattern that the eye picks up. */
function hasStar(row: number, col: number): boolean {
  return (Math.imul((row * 73 + col * 151) ** 2 + row, 0x9e3779b1) >>> 16) % 5 === 0;
}

/** A wall belongs to the tiles on both sides, and its round ends to the four beside those. */
function raiseWalls(tiles: Int32Array, known: Uint8Array, stride: number): void {
  function raisePost(bottomRight: number): void {
    tiles[bottomRight] |= TOP_LEFT;
    tiles[bottomRight - 1] |= TOP_RIGHT;
    tiles[bottomRight - stride] |= BOTTOM_LEFT;
    tiles[bottomRight - stride - 1] |= BOTTOM_RIGHT;
  }

  for (let slot = stride; slot < tiles.length; slot++) {
    if (hasWall(known[slot - 1], RIGHT, known[slot], LEFT)) {
      tiles[slot - 1] |= WALLS.with(0, RIGHT);
      tiles[slot] |= WALLS.with(0, LEFT);
      raisePost(slot);
      raisePost(slot + stride);
    }
    if (hasWall(known[slot - stride], DOWN, known[slot], UP)) {
      tiles[slot - stride] |= WALLS.with(0, DOWN);
      tiles[slot] |= WALLS.with(0, UP);
      raisePost(slot);
      raisePost(slot + 1);
    }
  }
}

function hasWall(first: number, firstSide: number, second: number, secondSide: number): boolean {
  if (first & firstSide || second & secondSide) return false;
  if (first === OUTSIDE || second === OUTSIDE) return first !== second;
  // A solid cell is its own wall, and more would narrow the corridor beside it.
  if (first === SOLID || second === SOLID) return false;
  return first !== UNSEEN || second !== UNSEEN;
}
