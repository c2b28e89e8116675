import type { Context } from '../layout/drawing.js';
import { DOORS, KEYS, OPEN_DOORS, type Piece } from '../tiles/tile.js';
import { EMBLEM_SIZE, paintEmblem } from './emblems.js';
import { KEY_INKS, paintDoor, paintKey, paintOpenDoor } from './keys.js';
import { paintMinotaur } from './minotaur.js';
import type { Ink } from './palette.js';
import { placed, sparkle } from './shapes.js';

interface Look {
  readonly paint: (context: Context) => void;
  /** What stands for it in a cell that is too small for a drawing. */
  readonly ink: Ink | null;
  /** Whether it lies on the floor, under any line or emblem. */
  readonly isFlat?: boolean;
}

export const PIECE_LOOKS = new Map<Piece, Look>([
  ...KEY_INKS.flatMap((ink, key): [Piece, Look][] => [
    [KEYS[key], { ink, paint: (context) => paintKey(context, key) }],
    [DOORS[key], { ink: 'umber', paint: (context) => paintDoor(context, key) }],
    [OPEN_DOORS[key], { ink: null, paint: (context) => paintOpenDoor(context, key), isFlat: true }],
  ]),
  ['minotaur', { ink: 'umber', paint: (context) => paintMinotaur(context, 'hunting') }],
  ['baffledMinotaur', { ink: 'umber', paint: (context) => paintMinotaur(context, 'baffled') }],
  ['gloatingMinotaur', { ink: 'crimson', paint: paintCatch }],
]);

export function paintPiece(
  context: Context,
  piece: Piece,
  x: number,
  y: number,
  size: number,
): void {
  const look = PIECE_LOOKS.get(piece);
  if (look) placed(context, { x, y, scale: size / EMBLEM_SIZE }, () => look.paint(context));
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
    paintEmblem(context, 'dazedBot', 0, 0, 56);
  });
}
