// Finds the route through a picture on its pixels, where there is no grid to read. A wrong route is
// far worse than none, so a route must be found twice, with more ink taken for wall and with less,
// and must not be found with wall and floor swapped.

import type { Position } from '../../maze/maze.js';
import { distanceBetween, type Point, type Size } from '../masks.js';
import type { FlatPicture, Pixels, Shade } from '../picture/shades.js';
import { Unreadable } from '../refusal.js';
import { noteFor, readSigns } from '../signs.js';
import type { End } from './ends.js';
import { findInk, type Ink, resized } from './ink.js';
import {
  isRoute,
  lengthOf,
  NO_ROUTE,
  type Outcome,
  type Route,
  routeAmong,
  THIN,
} from './route.js';
import { findWalls } from './walls.js';

/** What had to be assumed, as the names of sentences about files. */
export type TraceNote =
  | 'lightWalls'
  | 'plainRules'
  | 'endsByArrows'
  | 'endsByColour'
  | 'endsByLetter'
  | 'endsBySign'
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

/** Two routes are the same if their lengths differ by no more than this share. */
const SAME_LENGTH = 0.05;

/** Returns the cause if the picture holds a maze that cannot be traced, and nothing if it holds none. */
export function tracePicture(original: FlatPicture): Trace | Unreadable | undefined {
  const picture = resized(original);
  const readings: { walls: Shade; thickness: number; outcome: Outcome }[] = [];
  for (const walls of ['dark', 'light'] as const) {
    const ink = findInk(picture, walls);
    if (ink) readings.push({ walls, thickness: ink.thickness, outcome: routeTwice(ink) });
    // Thin lines round a route cannot be its floor.
    if (readings.some(({ thickness, outcome }) => thickness < THIN && isRoute(outcome))) break;
  }
  const routed = readings.filter(({ outcome }) => isRoute(outcome));
  if (routed.length > 1) return new Unreadable('unclear-picture', (words) => words.eitherColour);
  // Without a route, the reading that got furthest knows the cause, or else the one with thinner walls.
  const reading =
    routed[0] ??
    readings.find(({ outcome }) => outcome === NO_ROUTE) ??
    readings.toSorted((a, b) => a.thickness - b.thickness).at(0);
  const route = reading?.outcome;
  if (!isRoute(route)) return route;

  const { isReversed, note } = directionOf(picture, route);
  const notes: TraceNote[] = reading.walls === 'light' ? ['lightWalls', note] : [note];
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
      note: noteFor([first.startlike, second.startlike]),
    };
  const isLevel = Math.abs(first.y - second.y) < corridor;
  return {
    isReversed: isLevel ? first.x > second.x : first.y > second.y,
    note: first.kind === 'gap' ? 'endsAtGaps' : 'endsInOrder',
  };
}
