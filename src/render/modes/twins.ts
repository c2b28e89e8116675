// A workshop floor, with the player's round robot and its square twin. They differ in shape and in
// shade, so that a player can follow each without colour.

import { robotsAt } from '../../maze/modes/twins.js';
import type { PieceKind, Puzzle } from '../../maze/puzzle.js';
import { pathsOf } from '../../maze/rule.js';
import { letter } from '../core/art/graphics.js';
import { paletteWith } from '../core/art/palette.js';
import { type Context, disc, dot, slab, stroke } from '../core/art/shapes.js';
import { type PieceArt, PLAIN_THEME } from '../core/tiles/theme.js';
import { EMBLEM } from '../core/tiles/tile.js';
import { drawLine, mark, markPiece, read } from '../core/tiles/tile-map.js';
import type { Look } from './look.js';

const INKS = {
  plate: '#f4e8fe',
  plateShade: '#e6d5f8',
  wall: '#86308f',
  wallFace: '#4c1757',
} as const;

function paintTwin(context: Context, isHappy: boolean): void {
  // A piece is painted smaller than the player, and these two must be of a size.
  context.scale(1.1, 1.1);
  for (const side of [-1, 1]) {
    stroke(context, 'night', 6, [14 * side, -28, 21 * side, -39]);
    disc(context, 'night', 22 * side, -40, 8.5);
    disc(context, 'white', 22 * side, -40, 5);
  }
  slab(context, 'night', [-46, -8, 92, 26], 4);
  slab(context, 'night', [-39, -30, 78, 70], 11);
  slab(context, 'wallFace', [-34, -25, 68, 60], 7);
  slab(context, 'wall', [-34, -25, 68, 53], 7);
  slab(context, 'white', [-26, -14, 52, 31], 7);
  for (const x of [-11, 11]) {
    if (isHappy) stroke(context, 'night', 6, [x - 6, 5, x, -3, x + 6, 5]);
    else slab(context, 'night', [x - 5.5, -7, 11, 17], 5.5);
  }
}

/** A rivet in each corner of a plate. */
function paintRivets(context: Context, size: number): void {
  for (const x of [0.2, 0.8]) {
    for (const y of [0.24, 0.8]) dot(context, 'muted', size * x, size * y, size * 0.025);
  }
}

const TWIN: PieceArt = { ink: 'wall', paint: (context) => paintTwin(context, false) };
const HAPPY_TWIN: PieceArt = { ink: 'wall', paint: (context) => paintTwin(context, true) };

export const twinsLook: Look<Puzzle, PieceKind<'twins'>> = {
  emoji: '👯',
  theme: {
    ...PLAIN_THEME,
    palette: paletteWith(Object.values(INKS), [
      [INKS.plate, INKS.wall, 2],
      [INKS.plate, 'night', 2],
    ]),
    floor: INKS.plate,
    floorShade: INKS.plateShade,
    wall: INKS.wall,
    wallFace: INKS.wallFace,
    // A line of the usual width would pass for one of so few walls.
    pens: {
      ...PLAIN_THEME.pens,
      pencil: { ink: 'crimson', width: 0.07 },
      own: { ink: 'coral', width: 0.06 },
    },
    pieces: [TWIN, HAPPY_TWIN],
    texture: paintRivets,
  },
  pieces: { twin: { art: () => TWIN, icon: () => [letter('S')] } },
  isPlayerAPiece: true,
  cellMs: 420,
  print: {
    hasGrid: true,
    // On paper it is played with coins.
    leastCell: 15,
  },
  // Two trails would tangle, so only the last move leaves marks. A robot that was held has none.
  markMoves(tiled, { lastStep }) {
    for (const cells of lastStep ? pathsOf(lastStep) : []) {
      if (cells.length === 1) continue;
      drawLine(tiled, cells, 'own');
      if (read(tiled, cells[0], EMBLEM) === 'none') mark(tiled, cells[0], EMBLEM, 'crumb');
    }
  },
  markFinish: (tiled, { state }) => markPiece(tiled, robotsAt(tiled, state)[1], HAPPY_TWIN),
  watchTitle: (name, text) => text.modes.twins.watching(name),
};
