import {
  centreOf,
  clipped,
  findPieces,
  grown,
  isInside,
  maskOf,
  type Point,
  pixelsIn,
  pointOf,
} from '../masks.js';
import { quantile } from '../tally.js';
import type { FlatPicture } from './shades.js';

/** The middle of a gap in the outer wall, and the way out of it in radians. */
export interface Doorway extends Point {
  readonly outwards: number;
}

/** An arrow is looked for within this many corridors, or this share of the picture. */
const REACH = { corridors: 4, share: 0.12 };
const LEAST_CONTRAST = 48;
const LEAST_PIXELS = 12;

/** How far an arrow may be turned from straight through its gap, in radians. */
const TURNS = [0, 0.15, -0.15, 0.3, -0.3, 0.5, -0.5];

/** Above 0 if arrows lead from the first gap to the second, below 0 if back, and else 0. */
export function arrowsLead(
  picture: FlatPicture,
  gaps: readonly (Doorway | undefined)[],
  corridor: number,
): number {
  const [first, second] = gaps.map((gap) => (gap ? pointsOut(picture, gap, corridor) : 0));
  return second - first;
}

function pointsOut(picture: FlatPicture, gap: Doorway, corridor: number): number {
  const reach = Math.max(REACH.corridors * corridor, REACH.share * picture.width);
  const box = clipped(
    grown({ left: gap.x, top: gap.y, right: gap.x, bottom: gap.y }, reach),
    picture,
  );
  const size = { width: box.right - box.left, height: box.bottom - box.top };
  const greys = Array.from(pixelsIn(picture, box), (pixel) => picture.grey[pixel]);
  const page = quantile(greys, 0.5);
  const window = grown({ left: 0, top: 0, right: size.width, bottom: size.height }, 0);
  const origin = { x: gap.x - box.left, y: gap.y - box.top };
  let votes = 0;
  for (const piece of findPieces(
    maskOf(size, (at) => Math.abs(greys[at] - page) > LEAST_CONTRAST),
  )) {
    const { along, aside } = turned(centreOf(piece), origin, gap.outwards);
    const isAtGap = along > -corridor && Math.abs(aside) < corridor + along / 3;
    if (!isAtGap || piece.pixels.length < LEAST_PIXELS || !isInside(piece, window)) continue;
    const points = Array.from(piece.pixels, (pixel) => pointOf(size, pixel));
    votes += TURNS.map((turn) => headOf(points, gap.outwards + turn)).find(Boolean) ?? 0;
  }
  return Math.sign(votes);
}

function turned({ x, y }: Point, origin: Point, angle: number): Record<'along' | 'aside', number> {
  const [right, down, cos, sin] = [x - origin.x, y - origin.y, Math.cos(angle), Math.sin(angle)];
  return { along: right * cos + down * sin, aside: down * cos - right * sin };
}

/**
 * 1 for an arrow that points along an angle, -1 against it, and 0 for anything else. An arrow is
 * inked all along its axis, and from its widest place it tapers one way and drops the other.
 */
function headOf(points: readonly Point[], angle: number): number {
  const byPlace = new Map<number, number[]>();
  for (const { along, aside } of points.map((point) => turned(point, points[0], angle))) {
    if (!byPlace.get(Math.round(along))?.push(aside)) byPlace.set(Math.round(along), [aside]);
  }
  const slices = [...byPlace]
    .sort(([a], [b]) => a - b)
    .map(([, asides]) => asides.sort((a, b) => a - b));
  const widths = slices.map((asides) => asides[asides.length - 1] - asides[0] + 1);
  const widest = Math.max(...widths);
  const [first, last] = [
    widths.findIndex((it) => it > widest - 0.5),
    widths.findLastIndex((it) => it > widest - 0.5),
  ];
  const axis = slices[first][0] + (widest - 1) / 2;
  const isOnAxis = (aside: number): boolean => Math.abs(aside - axis) <= 1 + widest / 12;
  const even = slices.filter(
    (asides, at) => asides.some(isOnAxis) && isOnAxis(asides[0] + (widths[at] - 1) / 2),
  );
  if (even.length < 0.85 * slices.length) return 0;
  const step = Math.max(Math.round(widest / 5), 2);
  const [behind, ahead] = [first - step, last + step].map((at) => (widths[at] ?? 0) / widest);
  const head =
    Math.abs(ahead - behind) > 0.2 && Math.max(ahead, behind) > 0.45
      ? Math.sign(ahead - behind)
      : 0;
  return Math.min(ahead, behind) < 0.55 && (widths.at(head > 0 ? -1 : 0) ?? 0) < widest / 2
    ? head
    : 0;
}
