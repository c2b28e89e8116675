// A builder's yard, with wooden crates and the pits that they fill.

import { isFilled } from '../../maze/modes/crates.js';
import type { PieceKind, Puzzle } from '../../maze/puzzle.js';
import { fill, type Graphic, line } from '../core/art/graphics.js';
import { type Ink, paletteWith } from '../core/art/palette.js';
import { type Context, disc, polygon, slab, stroke } from '../core/art/shapes.js';
import { type PieceArt, PLAIN_THEME } from '../core/tiles/theme.js';
import { markPiece, markUnlessGoal } from '../core/tiles/tile-map.js';
import type { Look } from './look.js';

const YARD = {
  floor: '#eef3ea',
  floorShade: '#dfe8dc',
  wall: '#2f7f86',
  wallFace: '#17474f',
} as const satisfies Record<string, Ink>;

/** A frame of planks with a cross brace, so that it is a crate without colour too. */
function paintCrate(context: Context): void {
  slab(context, 'umber', [-44, -44, 88, 88], 8);
  slab(context, 'orange', [-39, -39, 78, 78], 4);
  slab(context, 'umber', [-28, -28, 56, 56]);
  slab(context, 'clay', [-25, -25, 50, 50]);
  for (const side of [-1, 1]) {
    const brace = [-27, -27 * side, 27, 27 * side];
    stroke(context, 'umber', 17, brace);
    stroke(context, 'orange', 11, brace);
  }
  for (const x of [-33, 33]) for (const y of [-33, 33]) disc(context, 'umber', x, y, 2.5);
}

/** A dark hole with a striped rim. Its far side shows, which gives it depth. */
function paintPit(context: Context): void {
  slab(context, 'night', [-44, -44, 88, 88], 5);
  for (let side = 0; side < 4; side++) {
    for (const x of [-38, -12, 14]) {
      polygon(context, 'gold', [x, -42, x + 13, -42, x + 21, -34, x + 8, -34]);
    }
    context.rotate(Math.PI / 2);
  }
  polygon(context, 'mist', [-32, -32, 32, -32, 22, -12, -22, -12]);
  polygon(context, 'dusk', [-32, -32, -22, -12, -22, 32, -32, 32]);
  polygon(context, 'dusk', [32, -32, 22, -12, 22, 32, 32, 32]);
}

/** The top of a sunken crate: pale planks, level with the floor. */
function paintFilledPit(context: Context): void {
  slab(context, 'sand', [-42, -42, 84, 84], 5);
  for (const y of [-38, -11, 16]) slab(context, 'floor', [-38, y, 76, 22], 2);
}

const CRATE_ICON: readonly Graphic[] = [
  fill('M-.33-.33h.66v.66h-.66z', 'white'),
  line('M-.33-.33h.66v.66h-.66z', 0.05),
  line('M-.22-.22h.44v.44h-.44zl.44 .44m0-.44l-.44 .44', 0.04),
];
const PIT_ICON: readonly Graphic[] = [
  fill('M-.26-.26h.52v.52h-.52z'),
  line('M-.34-.34h.68v.68h-.68z', 0.03, [0.06, 0.076]),
];

const CRATE: PieceArt = { ink: 'clay', paint: paintCrate };
const PIT: PieceArt = { ink: 'night', paint: paintPit };
const FILLED_PIT: PieceArt = { ink: null, paint: paintFilledPit, isFlat: true };

export const cratesLook: Look<Puzzle<'crates'>, PieceKind<'crates'>> = {
  emoji: '📦',
  theme: {
    ...PLAIN_THEME,
    ...YARD,
    palette: paletteWith(Object.values(YARD), [
      [YARD.floor, YARD.wall, 2],
      [YARD.floor, YARD.wallFace, 2],
      ['orange', 'umber', 2],
    ]),
    pieces: [CRATE, PIT, FILLED_PIT],
  },
  pieces: {
    crate: { art: () => CRATE, icon: () => CRATE_ICON },
    pit: { art: () => PIT, icon: () => PIT_ICON },
  },
  cellMs: 260,
  print: {
    hasGrid: true,
    // On paper it is played with coins.
    leastCell: 15,
  },
  markScenery(tiled, puzzle, state) {
    for (const [pit, cell] of puzzle.pieces.pits.entries()) {
      if (isFilled(puzzle, state, pit)) markPiece(tiled, cell, FILLED_PIT);
    }
  },
  // A trail would soon cover so small a board, so only the last move leaves a mark.
  markMoves(tiled, { lastStep }) {
    if (lastStep) markUnlessGoal(tiled, lastStep.cells[0], 'crumb');
  },
  watchTitle: (name, text) => text.modes.crates.watching(name),
};
