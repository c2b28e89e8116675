// A rink, on which skates leave their marks.

import { type Graphic, line } from '../core/art/graphics.js';
import { type Context, sparkle, stroke } from '../core/art/shapes.js';
import { PLAIN_THEME, type Stroke } from '../core/tiles/theme.js';
import { drawBand, drawLine } from '../core/tiles/tile-map.js';
import type { Look } from './look.js';

const SKATES: Stroke = { ink: 'white', width: 0.16, band: 'coral' };

/** Two streaks of light, as on a polished floor. */
const GLINT: readonly Graphic[] = [line('M-.32-.12l.2-.2M-.31 0l.31-.31', 0.018)];

/** Streaks of light, which run on from one tile to the next of its shade. */
function paintGlints(context: Context, size: number, isShaded: boolean): void {
  function streak(width: number, ...shares: number[]): void {
    const points = shares.map((share) => share * size);
    stroke(context, 'white', size * width, points);
  }
  if (!isShaded) {
    streak(0.07, 0.24, 0.6, 0.56, 0.28);
    streak(0.035, 0.46, 0.62, 0.62, 0.46);
  } else {
    streak(0.035, 0.56, 0.8, 0.8, 0.56);
    sparkle(context, 'white', size * 0.32, size * 0.36, size * 0.11);
  }
}

export const iceLook: Look = {
  emoji: '🧊',
  theme: {
    ...PLAIN_THEME,
    floor: 'frost',
    floorShade: 'ice',
    wall: 'blue',
    pens: { ...PLAIN_THEME.pens, own: SKATES, track: SKATES },
    texture: paintGlints,
  },
  pieces: {},
  cellMs: 120,
  print: {
    hasGrid: true,
    numbersStops: true,
    floor: ({ row, col }) => ((2 * row + col) % 5 === 1 ? GLINT : []),
  },
  markMoves(tiled, { trail, lastStep }) {
    const slide = lastStep?.cells ?? [];
    drawLine(tiled, trail, 'own');
    drawLine(tiled, slide, 'own');
    drawBand(tiled, slide);
  },
  describe(player, { modes: { ice } }) {
    const last = player?.lastStep;
    if (!last || last.move === 'wait') return [ice.floor];
    return [ice.floor, ice.slid(last.move, last.cells.length - 1)];
  },
};
