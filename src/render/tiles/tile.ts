/**
 * Everything that one cell's square shows, packed into a number. The painter is given nothing
 * else, so equal tiles look the same and can share their pixels.
 */
export type Tile = number;

/** Some of a tile's bits, and how to read and change them. */
export interface Field<Value> {
  readonly of: (tile: Tile) => Value;
  readonly with: (tile: Tile, value: Value) => Tile;
}

function flags(shift: number, bits: number): Field<number> {
  const mask = (2 ** bits - 1) << shift;
  return {
    of: (tile) => (tile & mask) >> shift,
    with: (tile, value) => (tile & ~mask) | (value << shift),
  };
}

function choice<Value>(shift: number, values: readonly Value[]): Field<Value> {
  const index = flags(shift, Math.ceil(Math.log2(values.length)));
  return {
    of: (tile) => values[index.of(tile)],
    with: (tile, value) => index.with(tile, values.indexOf(value)),
  };
}

const GROUNDS = [
  'outside',
  'floor',
  'floorShade',
  'solid',
  'fog',
  'starryFog',
  'entrance',
  'exit',
  'visited',
  'frontier',
  'heat1',
  'heat2',
  'heat3',
  'heat4',
] as const;

const PENS = ['trail', 'victory', 'pencil', 'track'] as const;

const EMBLEMS = [
  'none',
  'start',
  'goal',
  'bot',
  'happyBot',
  'crumb',
  'pencil',
  'left',
  'right',
  'up',
  'down',
  'target',
  'cross',
] as const;

export type Ground = (typeof GROUNDS)[number];
export type Pen = (typeof PENS)[number];
export type Emblem = (typeof EMBLEMS)[number];

/** The sides with a wall, in the same bits as a cell's passages. */
export const WALLS = flags(0, 4);
/** The corners that any wall touches: top left, top right, bottom left, bottom right. */
export const POSTS = flags(4, 4);
/** 1 below a solid cell, whose front face hangs into this one. */
export const OVERHANG = flags(8, 1);
export const GROUND = choice(9, GROUNDS);
/** The sides that a line leaves by. */
export const LINE = flags(13, 4);
export const PEN = choice(17, PENS);
/** The sides that a broad band under the line leaves by. */
export const BAND = flags(19, 4);
export const EMBLEM = choice(23, EMBLEMS);

export interface TileLook {
  readonly ground: Ground;
  readonly line?: number;
  readonly pen?: Pen;
  readonly band?: number;
  readonly emblem?: Emblem;
}

/** A tile with no walls. */
export function tileOf(look: TileLook): Tile {
  const { ground, line = 0, pen = 'trail', band = 0, emblem = 'none' } = look;
  const parts = [LINE.with(0, line), PEN.with(0, pen), BAND.with(0, band), EMBLEM.with(0, emblem)];
  return parts.reduce((tile, part) => tile | part, GROUND.with(0, ground));
}
