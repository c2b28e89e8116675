import {
  clipped,
  distanceBetween,
  distancesTo,
  grown,
  type Point,
  pixelsIn,
  pointOf,
} from '../masks.js';
import { Unreadable } from '../refusal.js';
import { type End, findEnds } from './ends.js';
import { clearest, type Floor, findFloor, findWay } from './floor.js';
import type { Ink } from './ink.js';
import { erase, type Walls } from './walls.js';

export interface Route {
  readonly ends: readonly End[];
  readonly points: readonly Point[];
  readonly corridor: number;
}

/** A route, or why a maze has none. Undefined where there is nothing like a maze. */
export type Outcome = Route | Unreadable | undefined;

/** The clearances, in corridors, that a route must keep. The second is for uneven corridors. */
const SEALS = [0.22, 0.11];

/**
 * Shares of the floor in one piece. Unless the walls are `THIN` beside the corridors, nearly all of
 * it must be, since little else shows which is which. Between bare gaps `most` must be, unlike a chart's.
 */
const JOINED = { least: 0.4, most: 0.7, nearlyAll: 0.85 };
export const THIN = 0.4;

/** A route is this many corridors long, and this many times the straight line between its ends. */
const LEAST_ROUTE = { corridors: 3, winding: 1.1 };

/** This share of a maze's floor lies off the route. None of a spiral's is. */
const LEAST_ASIDE = 0.08;

export const NO_ROUTE = new Unreadable('unclear-picture', (words) => words.noTracedRoute);

export function isRoute(outcome: Outcome): outcome is Route {
  return outcome !== undefined && !(outcome instanceof Unreadable);
}

export function lengthOf(points: readonly Point[]): number {
  return points.slice(1).reduce((sum, point, at) => sum + distanceBetween(point, points[at]), 0);
}

/** Between two marks, a frame or the picture's edge may stand for an outer wall that is missing. */
export function routeAmong(walls: Walls, ink: Ink): Outcome {
  const { outcome, isClosed } = routeWithin(walls, ink);
  // Two ends on a walled floor show a maze as well as even corridors do.
  const isMaze = walls.isIntricate && (walls.isEven || outcome === NO_ROUTE);
  if (!walls.fenced || ink.marks.length !== 2)
    return isRoute(outcome) || isMaze ? outcome : undefined;
  const isWhole = isClosed && walls.isIntricate;
  const isSure = isRoute(outcome)
    ? outcome.ends.every(({ kind }) => kind === 'mark') ||
      (isWhole && outcome.ends.every(({ kind, isMarked }) => kind === 'gap' && isMarked))
    : isWhole && outcome === NO_ROUTE;
  return isSure ? outcome : routeWithin(walls.fenced(), ink).outcome;
}

/** The walls are closed if they have an outer wall with at most two gaps. */
function routeWithin(walls: Walls, ink: Ink): { outcome: Outcome; isClosed: boolean } {
  const clearance = distancesTo(walls.mask);
  let first: ReturnType<typeof routeWithin> | undefined;
  for (const seal of SEALS) {
    const floor = findFloor(walls, seal, clearance);
    const found = {
      outcome: routeOn(walls, floor, ink),
      isClosed: floor?.isWalledIn === true && floor.gaps.length <= 2,
    };
    if (isRoute(found.outcome)) return found;
    if (!first?.outcome) first = found;
  }
  return first ?? { outcome: undefined, isClosed: false };
}

function routeOn(walls: Walls, found: Floor | undefined, { marks, thickness }: Ink): Outcome {
  if (!found?.isWalledIn || found.joined < JOINED.least) return undefined;
  const isOnePiece = found.joined >= JOINED.nearlyAll;
  const ends = findEnds(walls, found, marks);
  if (ends instanceof Unreadable) return isOnePiece ? ends : undefined;
  const { corridor, mask } = walls;
  const blots = ends.flatMap(({ kind, piece }) => (kind === 'blot' && piece ? [piece] : []));
  erase(mask, blots);
  const floor = (blots.length > 0 && findFloor(walls, found.seal)) || found;
  const [from, to] = ends.map((end) => reach(end, walls, floor));
  const way = findWay(floor, corridor, from, to);
  if (!way) return NO_ROUTE;
  if (thickness >= THIN && !isOnePiece) return undefined;
  if (found.joined < JOINED.most && !ends.some(({ isMarked }) => isMarked)) return undefined;

  const points = way.map((pixel) => pointOf(mask, pixel));
  const least = Math.max(
    LEAST_ROUTE.corridors * corridor,
    LEAST_ROUTE.winding * distanceBetween(ends[0], ends[1]),
  );
  if (lengthOf(points) < least) return undefined;
  if (ends.some(({ kind }) => kind !== 'mark') && shareAside(way, floor, corridor) < LEAST_ASIDE)
    return undefined;
  return { ends, points, corridor };
}

/** The pixel that stands for an end. The floor under a mark is opened, however tight it is there. */
function reach(
  { x, y, piece }: End,
  { mask, outside, corridor }: Walls,
  { open, clearance }: Floor,
): number {
  const centre = y * mask.width + x;
  if (!piece) return centre;
  for (const at of pixelsIn(mask, clipped(grown(piece, corridor / 4), mask))) {
    if (clearance[at] > 1 && outside.on[at] === 0) open.on[at] = 1;
  }
  return open.on[centre] ? centre : clearest(piece.pixels, clearance);
}

/** The share of the floor that cannot be reached from the route within a corridor and a half. */
function shareAside(way: readonly number[], { open, largest }: Floor, corridor: number): number {
  const unseen = open.on.slice();
  let [front, seen] = [way, 0];
  for (let step = 0; step < 1.5 * corridor; step++) {
    const next: number[] = [];
    for (const at of front) {
      for (const beside of [at - 1, at + 1, at - open.width, at + open.width]) {
        if (unseen[beside] === 1) next.push(beside);
        unseen[beside] = 0;
      }
    }
    [front, seen] = [next, seen + next.length];
  }
  return 1 - seen / largest.pixels.length;
}
