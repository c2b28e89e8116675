import { type Entrant, paintToken, TOKEN_RADIUS } from '../art/racers.js';
import type { Point } from '../encode/bitmap.js';
import { badge } from '../layout/badges.js';
import type { Context, PlacedSprite } from '../layout/drawing.js';
import type { Layout } from '../layout/layout.js';
import type { TiledMaze } from '../tiles/tile-map.js';

/** In a token's radii: how close two must be to huddle, and how close they then stand. */
const HUDDLE_DISTANCE = 1.3;
const SEAT_DISTANCE = 1.7;
/** Of a cell. In a large maze tokens outgrow their cells, so that initials stay readable. */
const LEAST_RADIUS = 0.36;

/** Racers who would cover each other stand in a ring round the first of them. */
export function tokens(
  layout: Layout,
  tiled: TiledMaze,
  entrants: readonly Entrant[],
  points: readonly Point[],
): PlacedSprite[] {
  const scale = tokenScale(layout, tiled);
  const radius = TOKEN_RADIUS * scale;
  const sprites = huddlesOf(points, radius).flatMap((huddle) => {
    const seatAngle = (2 * Math.PI) / huddle.length;
    const spread = huddle.length > 1 ? (radius * SEAT_DISTANCE) / 2 / Math.sin(seatAngle / 2) : 0;
    const centre = points[huddle[0]];
    const x = Math.min(Math.max(centre.x, spread + radius), layout.width - spread - radius);
    return huddle.map((racer, seat) => {
      const entrant = entrants[racer];
      const paint = (context: Context): void => paintToken(context, entrant);
      const key = `token ${entrant.ink} ${entrant.initials}`;
      const angle = seat * seatAngle;
      const point = { x: x + spread * Math.sin(angle), y: centre.y - spread * Math.cos(angle) };
      return badge(point, { key, scale, reach: TOKEN_RADIUS, paint });
    });
  });
  // The leaders go on top.
  return sprites.reverse();
}

/** Pixels a unit. */
export function tokenScale(layout: Layout, tiled: TiledMaze): number {
  return Math.max(layout.scale, (tiled.size * LEAST_RADIUS) / TOKEN_RADIUS);
}

/** The indices of the points, grouped round the first that a token of this radius would hide. */
export function huddlesOf(points: readonly Point[], radius: number): number[][] {
  const distance = radius * HUDDLE_DISTANCE;
  const huddles: number[][] = [];
  for (const [index, { x, y }] of points.entries()) {
    const near = huddles.find(
      ([first]) => Math.hypot(points[first].x - x, points[first].y - y) < distance,
    );
    if (near) near.push(index);
    else huddles.push([index]);
  }
  return huddles;
}
