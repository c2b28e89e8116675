import { allocateFields } from './fields.js';

/**
 * Everything that one cell's square shows, packed into a number. The painter is given nothing
 * else, so equal tiles look the same and can share their pixels.
 */
export type Tile = number;

/** What a double can hold exactly, less what the cache's key adds to a tile. */
const TILE_BITS = 41;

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

const { flags, choice } = allocateFields(TILE_BITS);

/** The sides with a wall, in the same bits as a cell's passages. */
export const WALLS = flags(4);
/** The corners that any wall touches: top left, top right, bottom left, bottom right. */
export const POSTS = flags(4);
/** 1 below a solid cell, whose front face hangs into this one. */
export const OVERHANG = flags(1);
export const GROUND = choice(GROUNDS);
/** The sides that a line leaves by. */
export const LINE = flags(4);
export const PEN = choice(PENS);
/** The sides that a broad band under the line leaves by. */
export const BAND = flags(4);
export const EMBLEM = choice(EMBLEMS);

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
  return parts.reduce((tile, part) => tile + part, GROUND.with(0, ground));
}
