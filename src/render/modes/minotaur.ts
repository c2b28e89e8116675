// A labyrinth of clay, and the Minotaur who hunts in it.

import type { PieceKind, Puzzle } from '../../maze/puzzle.js';
import { paintEmblem } from '../core/art/emblems.js';
import { circle, fill, type Graphic, line } from '../core/art/graphics.js';
import { colourOf, type Ink } from '../core/art/palette.js';
import {
  type Context,
  disc,
  outline,
  placed,
  polygon,
  slab,
  sparkle,
  stroke,
} from '../core/art/shapes.js';
import { type PieceArt, PLAIN_THEME } from '../core/tiles/theme.js';
import { drawLine, markPiece, markUnlessGoal } from '../core/tiles/tile-map.js';
import type { Look } from './look.js';

/** He is baffled when a wall has stopped him, and gloats once he has caught the player. */
type Mood = 'hunting' | 'baffled' | 'gloating';

/** Each part is a corner, or a curve's control point and its end. */
type Outline = readonly (readonly number[])[];

const HORN: Outline = [
  [14, -27],
  [37, -24, 35, -48],
  [58, -18, 24, -9],
];
const EAR: Outline = [
  [22, -9],
  [40, -13, 46, 0],
  [35, 11, 22, 5],
];
const HEAD: Outline = [
  [-27, -12],
  [-27, -33, 0, -33],
  [27, -33, 27, -12],
  [22, 24],
  [-22, 24],
];

function outlined(context: Context, ink: Ink, parts: Outline): void {
  context.beginPath();
  for (const [x, y, ...end] of parts) {
    if (end.length > 0) context.quadraticCurveTo(x, y, end[0], end[1]);
    else context.lineTo(x, y);
  }
  context.closePath();
  context.lineJoin = 'round';
  outline(context, 'night', 6);
  context.fillStyle = colourOf(ink);
  context.fill();
}

function mirrored(context: Context, paint: () => void): void {
  for (let side = 0; side < 2; side++) {
    paint();
    context.scale(-1, 1);
  }
}

function paintMinotaur(context: Context, mood: Mood): void {
  context.translate(0, 2);
  mirrored(context, () => {
    outlined(context, 'clay', EAR);
    outlined(context, 'white', HORN);
  });
  outlined(context, 'umber', HEAD);
  polygon(context, 'clay', [-12, -32, 12, -32, 7, -22, 3, -26, 0, -17, -4, -26, -8, -22]);
  slab(context, 'night', [-28, 5, 56, 33], 16);
  slab(context, 'orange', [-25, 8, 50, 27], 13);
  mirrored(context, () => {
    disc(context, 'night', 10, 19, 4.5);
    paintEye(context, mood);
  });
  paintNoseRing(context);
  if (mood === 'baffled') mirrored(context, () => paintSnort(context));
}

function paintNoseRing(context: Context): void {
  // The ring is three equal arcs, and open at the top between two ends that are 14 apart.
  const gap = Math.asin(7 / 9);
  const angleAt = (arc: number): number => 1.5 * Math.PI - gap - (arc * 2 * (Math.PI - gap)) / 3;
  context.beginPath();
  for (const arc of [0, 1, 2])
    context.arc(0, 29 + 9 * Math.cos(gap), 9, angleAt(arc), angleAt(arc + 1), true);
  outline(context, 'night', 9);
  outline(context, 'gold', 4);
}

function paintEye(context: Context, mood: Mood): void {
  if (mood === 'gloating') stroke(context, 'white', 5, [7, -5, 13, -12, 19, -5]);
  else if (mood === 'baffled') {
    disc(context, 'white', 13, -8, 8);
    disc(context, 'night', 11, -8, 3.5);
  } else {
    polygon(context, 'white', [4, -7, 23, -17, 21, -3, 12, 0]);
    disc(context, 'crimson', 13, -6, 4.2);
  }
}

function paintSnort(context: Context): void {
  for (const [ink, edge] of [
    ['night', 2.5],
    ['ice', 0],
  ] as const) {
    disc(context, ink, 40, 22, 7 + edge);
    disc(context, ink, 36, 31, 6 + edge);
    disc(context, ink, 45, 31, 6.5 + edge);
  }
}

/** Two cloven prints. */
function paintHooves(context: Context): void {
  disc(context, 'crimson', 0, 0, 27);
  const print = (): void => mirrored(context, () => slab(context, 'white', [1, -9, 7, 18], 4));
  for (const side of [-1, 1]) placed(context, { x: 10 * side, y: -6 * side, scale: 1 }, print);
}

function paintCatch(context: Context): void {
  for (const turn of [0, Math.PI / 4]) {
    context.rotate(turn);
    sparkle(context, 'crimson', 0, 0, 64);
    context.rotate(-turn);
  }
  placed(context, { x: -8, y: -10, scale: 0.8 }, () => paintMinotaur(context, 'gloating'));
  placed(context, { x: 22, y: 24, scale: 1 }, () => {
    context.rotate(0.45);
    paintEmblem(context, 'dazedBot', { x: 0, y: 0 }, 56);
  });
}

const bothSides = (half: (side: number) => string): string => half(-1) + half(1);

const ICON: readonly Graphic[] = [
  fill(
    bothSides(
      (s) => `M${0.12 * s}-.2Q${0.33 * s}-.2 ${0.3 * s}-.41Q${0.5 * s}-.1 ${0.15 * s}-.07z`,
    ),
  ),
  fill(bothSides((s) => `M${0.18 * s}-.05L${0.37 * s} 0Q${0.28 * s} .1 ${0.17 * s} .07z`)),
  fill('M-.22-.1Q-.22-.25 0-.25T.22-.1L.17 .2H-.17z'),
  fill(
    bothSides((s) => `M${0.16 * s}-.11L${0.04 * s}-.04Q${0.14 * s} .03 ${0.16 * s}-.11z`),
    'white',
  ),
  fill('M-.08 .09h.16a.1 .1 0 0 1 0 .2h-.16a.1 .1 0 0 1 0-.2z', 'white'),
  line('M-.08 .09h.16a.1 .1 0 0 1 0 .2h-.16a.1 .1 0 0 1 0-.2z', 0.04),
  fill(bothSides((s) => circle(0.065 * s, 0.18, 0.03))),
  line(circle(0, 0.33, 0.06), 0.03),
];

const HUNTING: PieceArt = { ink: 'umber', paint: (context) => paintMinotaur(context, 'hunting') };
const BAFFLED: PieceArt = { ink: 'umber', paint: (context) => paintMinotaur(context, 'baffled') };
const GLOATING: PieceArt = { ink: 'crimson', paint: paintCatch };

export const minotaurLook: Look<Puzzle, PieceKind<'minotaur'>> = {
  emoji: '🐂',
  theme: {
    ...PLAIN_THEME,
    floor: 'floorShade',
    floorShade: 'sand',
    wall: 'clay',
    wallFace: 'umber',
    pens: { ...PLAIN_THEME.pens, own: { ink: 'crimson', width: 0.16 } },
    pieces: [HUNTING, BAFFLED, GLOATING],
    prints: paintHooves,
  },
  pieces: { minotaur: { art: () => HUNTING, icon: () => ICON } },
  caught: GLOATING,
  cellMs: 240,
  print: {
    hasGrid: true,
    // On paper it is played with coins.
    leastCell: 15,
  },
  // A trail would soon cover so small a board, so only the last move leaves marks.
  markMoves(tiled, { lastStep }) {
    if (!lastStep) return;
    const { cells, others, outcome } = lastStep;
    const chase = others[0].cells;
    if (cells.length > 1) markUnlessGoal(tiled, cells[0], 'crumb');
    if (chase.length === 1 && outcome !== 'caught') markPiece(tiled, chase[0], BAFFLED);
    drawLine(tiled, chase, 'own');
    for (const cell of chase.slice(0, -1)) markUnlessGoal(tiled, cell, 'prints');
  },
  describe: (player, text) => (player?.isCaught ? [text.modes.minotaur.caught] : []),
  watchTitle: (name, text) => text.playerPictures.race.hunting(name),
};
