// A dungeon of keys and doors. They match by shape, and colour only helps.

import { holdsKey } from '../../maze/modes/keys.js';
import type { PieceKind, Puzzle } from '../../maze/puzzle.js';
import { circle, fill, type Graphic, line } from '../core/art/graphics.js';
import type { Ink } from '../core/art/palette.js';
import { type Context, disc, polygon, slab, star, stroke } from '../core/art/shapes.js';
import { type PieceArt, PLAIN_THEME } from '../core/tiles/theme.js';
import { markPiece } from '../core/tiles/tile-map.js';
import type { Look } from './look.js';

const KEY_INKS: readonly Ink[] = ['gold', 'sky', 'pink'];

/** The x, y, x, y and so on of a plump star, which looks as large as a circle of that radius. */
function starAt(x: number, y: number, radius: number): number[] {
  return star(5, radius * 1.35, radius * 0.68).map((value, at) => value + (at % 2 ? y : x));
}

/** A circle, a star or a square. None of them points anywhere, as a hint's arrows do. */
function sign(context: Context, key: number, ink: Ink, y: number, radius: number): void {
  if (key === 0) disc(context, ink, 0, y, radius);
  else if (key === 1) polygon(context, ink, starAt(0, y, radius));
  else slab(context, ink, [-radius * 0.9, y - radius * 0.9, radius * 1.8, radius * 1.8]);
}

function paintKey(context: Context, key: number, ink = KEY_INKS[key]): void {
  for (const [colour, edge] of [
    ['night', 5.5],
    [ink, 0],
  ] as const) {
    stroke(context, colour, 9 + 2 * edge, [0, 0, 0, 36, 17, 36]);
    stroke(context, colour, 7 + 2 * edge, [0, 22, 13, 22]);
    sign(context, key, colour, -15, 22 + edge * 1.15);
  }
}

function arch(context: Context, ink: Ink, half: number): void {
  slab(context, ink, [-half, -half, 2 * half, 2 * half], half);
  slab(context, ink, [-half, 0, 2 * half, 46]);
}

/** A locked door fills its cell, as a wall would. */
function paintDoor(context: Context, key: number): void {
  slab(context, 'night', [-48, -48, 96, 94], 6);
  arch(context, KEY_INKS[key], 44);
  arch(context, 'umber', 37);
  sign(context, key, KEY_INKS[key], 5, 23);
}

/** Only the threshold is left, with the door's sign let into it. */
function paintOpenDoor(context: Context, key: number): void {
  sign(context, key, 'stone', 0, 32);
  sign(context, key, 'floor', 0, 26);
}

/** The same signs in print. */
const PRINTED_SIGNS = [
  (x: number, y: number, r: number) => circle(x, y, r),
  (x: number, y: number, r: number) =>
    `M${starAt(x, y, r)
      .map((value) => value.toFixed(3))
      .join(' ')}z`,
  (x: number, y: number, r: number) =>
    `M${x - 0.9 * r} ${y - 0.9 * r}h${1.8 * r}v${1.8 * r}h${-1.8 * r}z`,
];

function keyIcon(key: number): Graphic[] {
  const bow = PRINTED_SIGNS[key](0, -0.17, 0.17);
  const shaft = 'M0 0V.36h.15M0 .21h.12';
  return [line(shaft, 0.07), fill(bow, 'white'), line(bow, 0.07)];
}

function doorIcon(key: number): Graphic[] {
  const arch = 'M-.31 .37V-.07a.31 .31 0 0 1 .62 0V.37z';
  return [fill(arch), fill(PRINTED_SIGNS[key](0, 0.04, 0.18), 'white')];
}

const forEachKey = (art: (key: number) => PieceArt): PieceArt[] =>
  KEY_INKS.map((_, key) => art(key));
const KEYS = forEachKey((key) => ({ ink: KEY_INKS[key], paint: (on) => paintKey(on, key) }));
const DOORS = forEachKey((key) => ({ ink: 'umber', paint: (on) => paintDoor(on, key) }));
const OPEN_DOORS = forEachKey((key) => ({
  ink: null,
  paint: (on) => paintOpenDoor(on, key),
  isFlat: true,
}));

export const keysLook: Look<Puzzle<'keys'>, PieceKind<'keys'>> = {
  emoji: '🔑',
  theme: {
    ...PLAIN_THEME,
    wall: 'stone',
    wallFace: 'dusk',
    pieces: [...KEYS, ...DOORS, ...OPEN_DOORS],
  },
  pieces: {
    key: { art: (key) => KEYS[key], icon: keyIcon },
    door: { art: (key) => DOORS[key], icon: doorIcon },
  },
  tray: {
    label: (text) => text.modes.keys.keyRing,
    paint: (context, key, isHeld) => paintKey(context, key, isHeld ? KEY_INKS[key] : 'mist'),
  },
  cellMs: 180,
  print: {},
  markScenery(tiled, puzzle, state) {
    for (const { cell, key } of puzzle.pieces.doors) {
      if (holdsKey(puzzle, state, key)) markPiece(tiled, cell, OPEN_DOORS[key]);
    }
  },
};
