import type { Catalogue } from '../../text/catalogue.js';
import { paintEmblem } from '../art/emblems.js';
import { write } from '../art/font.js';
import { paintToken, TOKEN_RADIUS } from '../art/racers.js';
import { disc, placed } from '../art/shapes.js';
import type { Point } from '../encode/bitmap.js';
import { badge } from '../layout/badges.js';
import type { Context, PlacedSprite } from '../layout/drawing.js';
import type { Layout } from '../layout/layout.js';
import { huddlesOf, tokenScale } from '../replay/tokens.js';
import { tick } from '../stats/medals.js';
import { centreOf, type TiledMaze } from '../tiles/tile-map.js';
import type { Standing } from './standings.js';

/** In units, from a token's centre. */
const MARKER_REACH = 24;
const SEAL = { x: 13, y: -13, radius: 9 };
/** Where one, two or three racers stand round their cell, in a token's radii. */
const SEATS = [
  [[0, 0]],
  [
    [-0.8, 0],
    [0.8, 0],
  ],
  [
    [0, -0.85],
    [-0.85, 0.6],
    [0.85, 0.6],
  ],
];
/** With more in the maze than this, racers side by side would cover those in the next cell. */
const MOST_SEATED = 12;

/** A token, with a tick for a racer who is out and a cross for one who is caught. */
export function marker(centre: Point, scale: number, racer: Standing): PlacedSprite {
  const isOut = racer.time !== null;
  function paint(context: Context): void {
    paintToken(context, racer);
    if (racer.isCaught) paintEmblem(context, 'cross', SEAL.x, SEAL.y, 26);
    if (isOut) paintTick(context);
  }
  const key = `marker ${racer.ink} ${racer.initials} ${isOut} ${racer.isCaught}`;
  return badge(centre, { key, scale, reach: MARKER_REACH, paint });
}

/** Those who are still in the maze. Too many in one place become a count. */
export function markers(
  layout: Layout,
  tiled: TiledMaze,
  racers: readonly Standing[],
  text: Catalogue,
): PlacedSprite[] {
  const scale = tokenScale(layout, tiled);
  const radius = TOKEN_RADIUS * scale;
  const points = racers.map(({ cell }) => centreOf(tiled, cell));
  const seatings = racers.length > MOST_SEATED ? SEATS.slice(0, 1) : SEATS;
  return huddlesOf(points, radius).flatMap((huddle) => {
    const { x, y } = points[huddle[0]];
    const seats = seatings.at(huddle.length - 1);
    if (!seats) return crowd({ x, y }, scale, text.portraits.race.crowd(huddle.length));
    return seats.map(([across, down], seat) =>
      marker({ x: x + across * radius, y: y + down * radius }, scale, racers[huddle[seat]]),
    );
  });
}

function crowd(centre: Point, scale: number, label: string): PlacedSprite {
  function paint(context: Context): void {
    disc(context, 'white', 0, 0, TOKEN_RADIUS + 2);
    disc(context, 'night', 0, 0, TOKEN_RADIUS);
    write(context, label, { x: 0, y: 0, size: 20, ink: 'white', align: 'center', maxWidth: 32 });
  }
  return badge(centre, { key: `crowd ${label}`, scale, reach: MARKER_REACH, paint });
}

function paintTick(context: Context): void {
  disc(context, 'night', SEAL.x, SEAL.y, SEAL.radius + 2);
  disc(context, 'green', SEAL.x, SEAL.y, SEAL.radius);
  placed(context, { ...SEAL, scale: 0.45 }, () => tick(context, 'white'));
}
