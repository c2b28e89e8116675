import { DOWN, LEFT, RIGHT, UP } from '../../maze/maze.js';
import type { Context } from '../layout/drawing.js';
import {
  BAND,
  EMBLEM,
  type Emblem,
  GROUND,
  type Ground,
  LINE,
  OVERHANG,
  PEN,
  type Pen,
  POSTS,
  type Tile,
  WALLS,
} from '../tiles/tile.js';
import { rimWidth } from '../tiles/tile-map.js';
import { paintEmblem } from './emblems.js';
import type { Ink } from './palette.js';
import { disc, dot, polygon, slab, sparkle, stroke } from './shapes.js';

/** Below this many pixels a cell, walls are flat and emblems are plain blocks of colour. */
export const DETAILED_SIZE = 20;
/** Below this many, a line fills its cell. */
const LINED_SIZE = 8;

const GROUND_INKS: Readonly<Record<Ground, Ink>> = {
  outside: 'night',
  entrance: 'night',
  exit: 'night',
  floor: 'floor',
  floorShade: 'floorShade',
  solid: 'wall',
  fog: 'dusk',
  starryFog: 'dusk',
  visited: 'ice',
  frontier: 'sky',
  heat1: 'straw',
  heat2: 'gold',
  heat3: 'orange',
  heat4: 'coral',
};

/** Dots laid out as on a die, so that grounds differ in more than colour. */
const PIPS: Partial<Record<Ground, { ink: Ink; spots: readonly (readonly number[])[] }>> = {
  visited: { ink: 'blue', spots: [[0, 0]] },
  heat1: { ink: 'night', spots: [[0, 0]] },
  heat2: {
    ink: 'night',
    spots: [
      [-1, 0],
      [1, 0],
    ],
  },
  heat3: {
    ink: 'night',
    spots: [
      [-1, 0.8],
      [1, 0.8],
      [0, -0.9],
    ],
  },
  heat4: {
    ink: 'night',
    spots: [
      [-1, -1],
      [1, -1],
      [-1, 1],
      [1, 1],
    ],
  },
};

/** A width is a share of the cell. Beads tell a line from a wall without colour, and count steps. */
const PENS: Readonly<Record<Pen, { ink: Ink; width: number; isBeaded: boolean }>> = {
  trail: { ink: 'coral', width: 0.3, isBeaded: true },
  victory: { ink: 'green', width: 0.3, isBeaded: true },
  pencil: { ink: 'crimson', width: 0.12, isBeaded: false },
  track: { ink: 'ice', width: 0.36, isBeaded: false },
};

/** The ink of a small emblem, and the share of its cell that it covers. */
const BLOCKS: Partial<Record<Emblem, readonly [Ink, number]>> = {
  start: ['blue', 1],
  goal: ['green', 1],
  bot: ['night', 1],
  happyBot: ['night', 1],
  pencil: ['gold', 1],
  crumb: ['orange', 0.35],
};
const HINT_BLOCK = ['blue', 0.7] as const;

/** In pixels. `x` and `y` are the middle of the floor that the walls leave in view. */
interface Measures {
  readonly size: number;
  readonly wall: number;
  /** The height of a wall's front face. */
  readonly face: number;
  readonly x: number;
  readonly y: number;
}

function measure(size: number): Measures {
  const wall = size < 6 ? 1 : Math.max(even(size * 0.17), 2);
  const face = size < DETAILED_SIZE ? 0 : even(size * 0.07);
  return { size, wall, face, x: size / 2, y: (size + face) / 2 };
}

/** Even widths centre on a pixel's edge, which keeps straight lines crisp. */
function even(pixels: number): number {
  return 2 * Math.round(pixels / 2);
}

/** May paint past the tile's square, which the caller clips to. */
export function paintTile(context: Context, tile: Tile, size: number): void {
  const measures = measure(size);
  const emblem = EMBLEM.of(tile);
  const isDetailed = size >= DETAILED_SIZE;

  paintGround(context, GROUND.of(tile), measures);
  if (GROUND.of(tile) === 'solid') return;
  if (isDetailed && emblem === 'none' && !LINE.of(tile)) paintPips(context, tile, measures);
  paintArms(context, BAND.of(tile), 'mint', even(size * (isDetailed ? 0.6 : 1)), measures);
  paintLine(context, tile, measures);
  if (!isDetailed) paintBlock(context, emblem, measures);
  if (OVERHANG.of(tile)) slab(context, 'wallFace', [0, 0, size, measures.face * 1.5]);
  paintWalls(context, tile, 'wallFace', measures.face, measures);
  paintWalls(context, tile, 'wall', 0, measures);
  if (!isDetailed || emblem === 'none') return;
  if (emblem === 'crumb') dot(context, 'orange', measures.x, measures.y, size * 0.09);
  else paintEmblem(context, emblem, measures.x, measures.y, size * 0.92);
}

function paintGround(context: Context, ground: Ground, { size, x, y }: Measures): void {
  const isDetailed = size >= DETAILED_SIZE;
  const ink = ground === 'floorShade' && !isDetailed ? 'floor' : GROUND_INKS[ground];
  const rim = rimWidth(size);
  slab(context, ink, [0, 0, size, size]);
  if (ground === 'starryFog' && isDetailed) sparkle(context, 'mist', x, y, size * 0.18);
  if (ground === 'entrance' && isDetailed) {
    const [back, tip, half] = [size - rim * 0.95, size - rim * 0.25, rim * 0.55];
    polygon(context, 'sky', [back, y - half, tip, y, back, y + half]);
  }
  if (ground === 'exit' && isDetailed) {
    const square = Math.floor(rim / 2);
    for (let row = 0; row * square < size; row++) {
      slab(context, 'white', [((row + 1) % 2) * square, row * square, square, square]);
    }
  }
}

function paintPips(context: Context, tile: Tile, { size, x, y }: Measures): void {
  const ground = GROUND.of(tile);
  if (ground === 'frontier') {
    disc(context, 'white', x, y, size * 0.2);
    disc(context, 'sky', x, y, size * 0.1);
  }
  const pips = PIPS[ground];
  const spread = size * 0.13;
  for (const [across, down] of pips?.spots ?? []) {
    if (pips) dot(context, pips.ink, x + across * spread, y + down * spread, size * 0.075);
  }
}

function paintLine(context: Context, tile: Tile, measures: Measures): void {
  const { size, x, y } = measures;
  const sides = LINE.of(tile);
  const { ink, width, isBeaded } = PENS[PEN.of(tile)];
  if (sides === 0) return;
  if (size < LINED_SIZE) slab(context, ink, [0, 0, size, size]);
  else if (size < DETAILED_SIZE) paintArms(context, sides, ink, even(size * 0.4), measures);
  else {
    paintArms(context, sides, ink, even(size * width), measures);
    if (isBeaded) dot(context, 'white', x, y, size * 0.07);
  }
}

function paintArms(context: Context, sides: number, ink: Ink, width: number, at: Measures): void {
  const { size, x, y } = at;
  if (sides & LEFT) stroke(context, ink, width, [x, y, -size, y]);
  if (sides & RIGHT) stroke(context, ink, width, [x, y, 2 * size, y]);
  if (sides & UP) stroke(context, ink, width, [x, y, x, -size]);
  if (sides & DOWN) stroke(context, ink, width, [x, y, x, 2 * size]);
}

function paintBlock(context: Context, emblem: Emblem, { size }: Measures): void {
  if (emblem === 'none') return;
  const [ink, share] = BLOCKS[emblem] ?? HINT_BLOCK;
  const inset = Math.floor((size * (1 - share)) / 2);
  slab(context, ink, [inset, inset, size - 2 * inset, size - 2 * inset]);
}

/** Walls lie on the tile's edges. `drop` stretches them downwards, to make their front faces. */
function paintWalls(context: Context, tile: Tile, ink: Ink, drop: number, at: Measures): void {
  const { size, wall } = at;
  const [walls, posts] = [WALLS.of(tile), POSTS.of(tile)];
  const near = -Math.floor(wall / 2);
  const far = size + near;
  const radius = size < DETAILED_SIZE ? 0 : wall / 2;
  for (let corner = 0; corner < 4; corner++) {
    const box = [corner & 1 ? far : near, corner & 2 ? far : near, wall, wall + drop];
    if (posts & (1 << corner)) slab(context, ink, box, radius);
  }
  if (walls & LEFT) slab(context, ink, [near, 0, wall, size]);
  if (walls & RIGHT) slab(context, ink, [far, 0, wall, size]);
  if (walls & UP) slab(context, ink, [0, near, size, wall + drop]);
  if (walls & DOWN) slab(context, ink, [0, far, size, wall + drop]);
}
