import { DOWN, LEFT, RIGHT, UP } from '../../maze/maze.js';
import type { Context } from '../layout/drawing.js';
import type { Piece } from '../tiles/tile.js';
import {
  BAND,
  EMBLEM,
  type Emblem,
  GROUND,
  LINE,
  OVERHANG,
  PEN,
  type Pen,
  PIECE,
  POSTS,
  THEME,
  type Tile,
  WALLS,
} from '../tiles/tile.js';
import { paintEmblem } from './emblems.js';
import { paintGround, paintPips } from './ground.js';
import type { Measures } from './measures.js';
import { DETAILED_SIZE, even, measure } from './measures.js';
import type { Ink } from './palette.js';
import { PIECE_LOOKS, paintPiece } from './pieces.js';
import { dot, slab, stroke } from './shapes.js';
import { THEMES } from './themes.js';

/** Below this many, a line fills its cell. */
const LINED_SIZE = 8;
/** Of a cell. A piece leaves its walls in view, since they decide the puzzle. */
export const FIGURE_SHARE = 0.92;
export const PIECE_SHARE = 0.82;

interface Stroke {
  readonly ink: Ink;
  /** A share of the cell. */
  readonly width: number;
  /** Beads tell a line from a wall without colour, and count steps. */
  readonly isBeaded: boolean;
  /** The ink of a band under it, if not mint. */
  readonly band?: Ink;
}

const PENS: Readonly<Record<Pen, Stroke>> = {
  trail: { ink: 'coral', width: 0.3, isBeaded: true },
  victory: { ink: 'green', width: 0.3, isBeaded: true },
  pencil: { ink: 'crimson', width: 0.12, isBeaded: false },
  track: { ink: 'ice', width: 0.36, isBeaded: false },
  skates: { ink: 'white', width: 0.16, isBeaded: false, band: 'coral' },
  chase: { ink: 'crimson', width: 0.16, isBeaded: false },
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

/** May paint past the tile's square, which the caller clips to. */
export function paintTile(context: Context, tile: Tile, size: number): void {
  const measures = measure(size);
  const { x, y } = measures;
  const [emblem, piece, theme] = [EMBLEM.of(tile), PIECE.of(tile), THEMES[THEME.of(tile)]];
  const isDetailed = size >= DETAILED_SIZE;
  const isFlat = PIECE_LOOKS.get(piece)?.isFlat;

  paintGround(context, tile, measures);
  if (GROUND.of(tile) === 'solid') return;
  if (isDetailed && emblem === 'none' && !LINE.of(tile)) paintPips(context, tile, measures);
  if (isDetailed && isFlat) paintPiece(context, piece, x, y, size * FIGURE_SHARE);
  const bandInk = PENS[PEN.of(tile)].band ?? 'mint';
  paintArms(context, BAND.of(tile), bandInk, even(size * (isDetailed ? 0.56 : 1)), measures);
  paintLine(context, tile, measures);
  if (!isDetailed) paintBlock(context, emblem, piece, measures);
  if (OVERHANG.of(tile)) slab(context, theme.wallFace, [0, 0, size, measures.face * 1.5]);
  paintWalls(context, tile, theme.wallFace, measures.face, measures);
  paintWalls(context, tile, theme.wall, 0, measures);
  if (!isDetailed) return;
  if (piece !== 'none' && !isFlat) paintPiece(context, piece, x, y, size * PIECE_SHARE);
  else if (emblem === 'crumb') dot(context, 'orange', x, y, size * 0.09);
  else if (emblem !== 'none') paintEmblem(context, emblem, x, y, size * FIGURE_SHARE);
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

function paintBlock(context: Context, emblem: Emblem, piece: Piece, { size }: Measures): void {
  const pieceInk = PIECE_LOOKS.get(piece)?.ink;
  if (emblem === 'none' && !pieceInk) return;
  const [ink, share] = pieceInk ? [pieceInk, 1] : (BLOCKS[emblem] ?? HINT_BLOCK);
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
