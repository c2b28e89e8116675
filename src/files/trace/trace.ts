// Finds the route through a picture on its pixels, where there is no grid to read. A wrong route is
// far worse than none, so a route must be found twice, with more ink taken for wall and with less,
// and must not be found with wall and floor swapped.

import type { Position } from '../../maze/maze.js';
import {
  clipped,
  distanceBetween,
  distancesTo,
  grown,
  type Point,
  pixelsIn,
  pointOf,
  type Size,
} from '../masks.js';
import type { FlatPicture, Pixels } from '../picture/shades.js';
import { Unreadable } from '../refusal.js';
import { readSigns } from '../signs.js';
import { type End, findEnds } from './ends.js';
import { clearest, type Floor, findFloor, findWay } from './floor.js';
import { findInk, type Ink, resized } from './ink.js';
import { erase, findWalls, type Walls } from './walls.js';

/** What had to be assumed, as the names of sentences about files. */
export type TraceNote =
  | 'lightWalls'
  | 'plainRules'
  | 'endsByArrows'
  | 'endsByColour'
  | 'endsByLetter'
  | 'endsInOrder'
  | 'endsGapAndMark'
  | 'endsAtGaps'
  | 'endsGapAndRoom';

export interface Trace {
  /** The picture at the size at which it was traced. The route and the corridor are in its pixels. */
  readonly picture: Pixels;
  readonly route: readonly Point[];
  readonly corridor: number;
  /** The size of the upright picture as it was given. */
  readonly original: Size;
  readonly notes: readonly TraceNote[];
}

interface Route {
  readonly ends: readonly End[];
  readonly points: readonly Point[];
  readonly corridor: number;
}

/** A route, or why a maze has none. Undefined where there is nothing like a maze. */
type Outcome = Route | Unreadable | undefined;

/** The clearances, in corridors, that a route must keep. The second is for uneven corridors. */
const SEALS = [0.22, 0.11];

/** Two routes are the same if their lengths differ by no more than this share. */
const SAME_LENGTH = 0.05;

/**
 * Shares of the floor in one piece. Unless the walls are `THIN` beside the corridors, nearly all of
 * it must be, since little else shows which is which.
 */
const JOINED = { least: 0.4, nearlyAll: 0.85 };
const THIN = 0.4;

/** A route is this many corridors long, and this many times the straight line between its ends. */
const LEAST_ROUTE = { corridors: 3, winding: 1.1 };

/** This share of a maze's floor is over a corridor away from the route. None of a spiral's is. */
const LEAST_ASIDE = 0.08;

const NO_ROUTE = new Unreadable('unclear-picture', (words) => words.noTracedRoute);

/** Returns the cause if the picture holds a maze that cannot be traced, and nothing if it holds none. */
export function tracePicture(original: FlatPicture): Trace | Unreadable | undefined {
  const picture = resized(original);
  const readings = (['dark', 'light'] as const).flatMap((walls) => {
    const ink = findInk(picture, walls);
    return ink ? [{ walls, thickness: ink.thickness, outcome: routeTwice(ink) }] : [];
  });
  const routed = readings.filter(({ outcome }) => isRoute(outcome));
  if (routed.length > 1) return new Unreadable('unclear-picture', (words) => words.eitherColour);
  // Without a route, the reading that got furthest knows the cause, or else the one with thinner walls.
  const [{ walls, outcome: route }] = [
    ...routed,
    ...readings.filter(({ outcome }) => outcome === NO_ROUTE),
    ...readings.toSorted((a, b) => a.thickness - b.thickness),
    { walls: 'dark', outcome: undefined },
  ];
  if (!isRoute(route)) return route;

  const { isReversed, note } = directionOf(picture, route);
  const notes: TraceNote[] = walls === 'light' ? ['lightWalls', note] : [note];
  // A field between two marks may be ice, which looks like any other floor.
  if (route.ends.every(({ piece }) => piece)) notes.push('plainRules');
  const { width, height, data } = picture;
  return {
    picture: { width, height, data },
    route: isReversed ? route.points.toReversed() : route.points,
    corridor: route.corridor,
    original: { width: original.width, height: original.height },
    notes,
  };
}

/** The route in pixels of the picture as it was given. */
export function routeInOriginal({ picture, original, route }: Trace): Position[] {
  return route
    .map(({ x, y }) => ({
      row: Math.floor(((y + 0.5) * original.height) / picture.height),
      col: Math.floor(((x + 0.5) * original.width) / picture.width),
    }))
    .filter(({ row, col }, at, all) => row !== all[at - 1]?.row || col !== all[at - 1].col);
}

function isRoute(outcome: Outcome): outcome is Route {
  return outcome !== undefined && !(outcome instanceof Unreadable);
}

/** A cause, like a route, counts only if it is found at two levels. */
function routeTwice(ink: Ink): Outcome {
  const faint = new Unreadable('unclear-picture', (words) => words.faintWalls);
  const causes: Unreadable[] = [];
  let first: Route | undefined;
  for (const mask of ink.masks()) {
    const walls = findWalls(mask, ink.marks.length === 2);
    const outcome = walls instanceof Unreadable ? walls : walls && routeAmong(walls, ink);
    if (isRoute(outcome) && first) return isSame(first, outcome) ? first : faint;
    if (isRoute(outcome)) first = outcome;
    else if (outcome) causes.push(outcome);
  }
  return first && causes.length > 0 ? faint : causes[1];
}

function isSame(a: Route, b: Route): boolean {
  const [length, other] = [a, b].map(({ points }) => lengthOf(points));
  const isShared = (end: End): boolean =>
    b.ends.some((it) => distanceBetween(end, it) <= a.corridor);
  return a.ends.every(isShared) && Math.abs(length - other) <= SAME_LENGTH * length + a.corridor;
}

function lengthOf(points: readonly Point[]): number {
  return points.slice(1).reduce((sum, point, at) => sum + distanceBetween(point, points[at]), 0);
}

/** Between two marks, a frame or the picture's edge may stand for an outer wall that is missing. */
function routeAmong(walls: Walls, ink: Ink): Outcome {
  const { outcome, isClosed } = routeWithin(walls, ink);
  const isMaze = walls.isIntricate && walls.isEven;
  if (!walls.fenced || ink.marks.length !== 2)
    return isRoute(outcome) || isMaze ? outcome : undefined;
  const isWhole = isClosed && walls.isIntricate;
  const isSure = isRoute(outcome)
    ? outcome.ends.every(({ kind, isMarked }) => kind === 'mark' || (isMarked && isWhole))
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

/** The share of the floor that cannot be reached from the route in a corridor's width of steps. */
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

/** Arrows give the direction, or else colours. Without either, a route leads inwards or downwards. */
function directionOf(
  picture: FlatPicture,
  { ends, corridor }: Route,
): { isReversed: boolean; note: TraceNote } {
  const [first, second] = ends;
  const signs = readSigns(
    picture,
    ends.map(({ doorway }) => doorway),
    corridor,
  );
  if (signs?.note === 'endsByArrows') return signs;
  const byColour = first.startlike - second.startlike;
  if (second.kind === 'room') return { isReversed: byColour < 0, note: 'endsGapAndRoom' };
  if (first.kind === 'gap' && second.kind !== 'gap')
    return { isReversed: byColour < 0, note: 'endsGapAndMark' };
  if (byColour !== 0)
    return {
      isReversed: byColour < 0,
      note: Math.max(first.startlike, second.startlike) > 1 ? 'endsByLetter' : 'endsByColour',
    };
  const isLevel = Math.abs(first.y - second.y) < corridor;
  return {
    isReversed: isLevel ? first.x > second.x : first.y > second.y,
    note: first.kind === 'gap' ? 'endsAtGaps' : 'endsInOrder',
  };
}
