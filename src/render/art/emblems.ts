// Each emblem is drawn round the origin, in a square of 100 by 100 that stands for a cell.

import { write } from '../font.js';
import type { Context } from '../sheet.js';
import type { Emblem } from '../tile.js';
import { disc, placed, polygon, slab, stroke } from './shapes.js';

const EMBLEM_SIZE = 100;

const PAINTERS: Readonly<Record<Emblem, (context: Context) => void>> = {
  none: () => {},
  start,
  goal,
  bot,
  happyBot,
  crumb: (context) => disc(context, 'orange', 0, 0, 10),
  pencil,
  left: (context) => chevron(context, 2),
  right: (context) => chevron(context, 0),
  up: (context) => chevron(context, 3),
  down: (context) => chevron(context, 1),
  target,
};

export function paintEmblem(
  context: Context,
  emblem: Emblem,
  x: number,
  y: number,
  size: number,
): void {
  placed(context, { x, y, scale: size / EMBLEM_SIZE }, () => PAINTERS[emblem](context));
}

function start(context: Context): void {
  disc(context, 'blue', 0, 0, 31);
  write(context, 'S', { x: 0, y: 0, size: 44, ink: 'white', align: 'center' });
}

function goal(context: Context): void {
  slab(context, 'green', [-37, -35, 74, 70], 14);
  slab(context, 'white', [-21, -25, 7, 51], 3);
  slab(context, 'white', [-18, -25, 43, 33], 2);
  for (const [col, row] of [
    [0, 0],
    [2, 0],
    [1, 1],
  ]) {
    slab(context, 'night', [-14 + col * 12, -21 + row * 12.5, 12, 12.5]);
  }
}

function head(context: Context): void {
  stroke(context, 'night', 6, [0, -28, 0, -40]);
  disc(context, 'night', 0, -42, 9);
  disc(context, 'coral', 0, -42, 5.5);
  slab(context, 'night', [-46, -8, 92, 26], 8);
  slab(context, 'night', [-40, -31, 80, 71], 24);
  slab(context, 'orange', [-35, -26, 70, 61], 19);
  slab(context, 'gold', [-35, -26, 70, 54], 19);
  slab(context, 'night', [-26, -14, 52, 31], 14);
}

function bot(context: Context): void {
  head(context);
  for (const x of [-17, 6]) slab(context, 'white', [x, -7, 11, 17], 5.5);
}

function happyBot(context: Context): void {
  head(context);
  for (const x of [-11, 11]) stroke(context, 'mint', 6, [x - 6, 5, x, -3, x + 6, 5]);
}

function pencil(context: Context): void {
  context.translate(0, 2);
  context.rotate(Math.PI / 4);
  polygon(context, 'night', [0, 50, -19, 17, -19, -30, 19, -30, 19, 17]);
  slab(context, 'night', [-19, -46, 38, 30], 10);
  slab(context, 'pink', [-14, -41, 28, 22], 6);
  slab(context, 'gold', [-14, -24, 28, 40]);
  slab(context, 'orange', [4, -24, 10, 40]);
  slab(context, 'night', [-14, -27, 28, 4]);
  polygon(context, 'floor', [-14, 16, 14, 16, 6, 30, -6, 30]);
}

function chevron(context: Context, quarterTurns: number): void {
  context.rotate((quarterTurns * Math.PI) / 2);
  const points = [-9, -18, 10, 0, -9, 18];
  stroke(context, 'white', 26, points);
  stroke(context, 'blue', 15, points);
}

function target(context: Context): void {
  disc(context, 'white', 0, 0, 28);
  disc(context, 'blue', 0, 0, 23);
  disc(context, 'white', 0, 0, 10);
}
