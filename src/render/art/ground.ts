// What a tile's floor looks like.

import type { Context } from '../layout/drawing.js';
import type { Ground, Tile } from '../tiles/tile.js';
import { GROUND, THEME } from '../tiles/tile.js';
import { rimWidth } from '../tiles/tile-map.js';
import type { Measures } from './measures.js';
import { DETAILED_SIZE } from './measures.js';
import type { Ink } from './palette.js';
import { disc, dot, polygon, slab, sparkle, stroke } from './shapes.js';
import type { Theme } from './themes.js';
import { THEMES } from './themes.js';

const GROUND_INKS: Readonly<Record<Exclude<Ground, 'floor' | 'floorShade' | 'solid'>, Ink>> = {
  outside: 'night',
  entrance: 'night',
  exit: 'night',
  fog: 'dusk',
  starryFog: 'dusk',
  visited: 'ice',
  frontier: 'sky',
  heat1: 'straw',
  heat2: 'gold',
  heat3: 'orange',
  heat4: 'coral',
  spotlight: 'sky',
  finish: 'mint',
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

function inkOf(ground: Ground, theme: Theme, isDetailed: boolean): Ink {
  if (ground === 'solid') return theme.wall;
  if (ground === 'floor' || ground === 'floorShade') return theme[isDetailed ? ground : 'floor'];
  return GROUND_INKS[ground];
}

export function paintGround(context: Context, tile: Tile, { size, x, y }: Measures): void {
  const [ground, mode] = [GROUND.of(tile), THEME.of(tile)];
  const isDetailed = size >= DETAILED_SIZE;
  const rim = rimWidth(size);
  slab(context, inkOf(ground, THEMES[mode], isDetailed), [0, 0, size, size]);
  if (!isDetailed) return;
  if (mode === 'ice' && ground.startsWith('floor')) paintGlints(context, ground === 'floor', size);
  if (ground === 'starryFog') sparkle(context, 'mist', x, y, size * 0.18);
  if (ground === 'entrance') {
    const [back, tip, half] = [size - rim * 0.95, size - rim * 0.25, rim * 0.55];
    polygon(context, 'sky', [back, y - half, tip, y, back, y + half]);
  }
  if (ground === 'exit') {
    const square = Math.floor(rim / 2);
    for (let row = 0; row * square < size; row++) {
      slab(context, 'white', [((row + 1) % 2) * square, row * square, square, square]);
    }
  }
}

export function paintPips(context: Context, tile: Tile, { size, x, y }: Measures): void {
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

/** Streaks of light, which run on from one tile to the next of its shade. */
function paintGlints(context: Context, isLight: boolean, size: number): void {
  const streak = (width: number, ...points: number[]): void =>
    stroke(
      context,
      'white',
      size * width,
      points.map((share) => share * size),
    );
  if (isLight) {
    streak(0.07, 0.24, 0.6, 0.56, 0.28);
    streak(0.035, 0.46, 0.62, 0.62, 0.46);
  } else {
    streak(0.035, 0.56, 0.8, 0.8, 0.56);
    sparkle(context, 'white', size * 0.32, size * 0.36, size * 0.11);
  }
}
