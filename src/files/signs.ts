// What tells the start of a pictured maze from its goal: arrows, an S, a flag, and green or red.

import {
  type Box,
  centreOf,
  clipped,
  findPieces,
  grown,
  isInside,
  maskOf,
  overlaps,
  type Piece,
  type Point,
  pixelsIn,
  pointOf,
  spanOf,
  union,
} from './masks.js';
import { type Colour, type FlatPicture, usualColour } from './picture/shades.js';
import { quantile } from './tally.js';

/** How much more of red, or of green, a mark needs than of the other two. */
const LEAST_LEAD = 30;

/** A mark in colour shows an S only if this many pixels are cut out of it, with this likeness. */
const COLOURED_S = { pixels: 24, likeness: 0.07 };

/** With what is cut out of it, a square fills more of its box than this, and a disc does not. */
const SQUARE_FILL = 0.92;

/** How like a start an S is, and a green square with a figure in it, which is a flag or an exit sign. */
const LIKENESS = { letter: 2, sign: -0.5 };

/** Unless a figure is cut out of the mark, 1 for green, -1 for red, and otherwise 0. */
export function likenessToStart(picture: FlatPicture, pixels: readonly number[]): number {
  const { left, top, right, bottom } = boxOf(pixels.map((pixel) => pointOf(picture, pixel)));
  const own = new Set(pixels);
  // What is cut out lies between pixels of the mark, along its row.
  const cutOut = Array.from({ length: bottom - top }, (_, row) => {
    const line = [...pixelsIn(picture, { left, right, top: top + row, bottom: top + row + 1 })];
    return line.slice(
      line.findIndex((it) => own.has(it)),
      line.findLastIndex((it) => own.has(it)),
    );
  }).flatMap((line) => line.filter((pixel) => !own.has(pixel)));
  const isS = (shape: readonly number[]): boolean =>
    shape.length >= COLOURED_S.pixels &&
    likenessToS(shape.map((pixel) => ({ ...pointOf(picture, pixel), ink: 1 }))) >
      COLOURED_S.likeness;
  const byColour = greenness(usualColour(picture, pixels));
  if (cutOut.length <= pixels.length / 12) return byColour;
  if (isS(cutOut)) return LIKENESS.letter;
  const isSquare = pixels.length + cutOut.length >= SQUARE_FILL * (right - left) * (bottom - top);
  return isSquare && byColour > 0 ? LIKENESS.sign : byColour;
}

/** The sentence that says how two marks in colour were told apart by their `likenessToStart`. */
export function noteFor(likenesses: number[]): 'endsByLetter' | 'endsBySign' | 'endsByColour' {
  if (likenesses.includes(LIKENESS.letter)) return 'endsByLetter';
  return Math.min(...likenesses) === LIKENESS.sign ? 'endsBySign' : 'endsByColour';
}

function greenness({ hue: [red, blue] }: Colour): number {
  return Number(-Math.max(red, blue) > LEAST_LEAD) - Number(red - Math.abs(blue) > LEAST_LEAD);
}

/** A pixel, with its ink from 0 to 1. */
export interface Spot extends Point {
  readonly ink: number;
}

/** Of the usual marks, only an S looks more like itself turned round than like its mirror image. */
export function likenessToS(spots: readonly Spot[]): number {
  const keyOf = (x: number, y: number): number => (y << 16) + x;
  const inks = new Map(spots.map(({ x, y, ink }) => [keyOf(x, y), ink]));
  const { left, top, right, bottom } = boxOf(spots.filter(({ ink }) => ink >= 0.4));
  const within = spots.filter(({ x, y }) => x >= left && x < right && y >= top && y < bottom);
  function likeness(flipsAcross: boolean, flipsDown: boolean): number {
    let [shared, all] = [0, Number.EPSILON];
    for (const { x, y, ink } of within) {
      const twin = keyOf(
        flipsAcross ? left + right - 1 - x : x,
        flipsDown ? top + bottom - 1 - y : y,
      );
      shared += Math.min(ink, inks.get(twin) ?? 0);
      all += ink;
    }
    return shared / all;
  }
  return Math.max(likeness(true, true) - Math.max(likeness(true, false), likeness(false, true)), 0);
}

function boxOf(points: readonly Point[]): Box {
  const none = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  return points.reduce(
    (box, { x, y }) => union(box, { left: x, top: y, right: x + 1, bottom: y + 1 }),
    none,
  );
}

/** The middle of a gap in the outer wall, and the way out of it in radians. */
export interface Doorway extends Point {
  readonly outwards: number;
}

/** Which way the signs at two gaps lead, and the sentence that says so. */
export interface Direction {
  readonly isReversed: boolean;
  readonly note: 'endsByArrows' | ReturnType<typeof noteFor>;
}

/** Signs are looked for within this many corridors of a gap, and within the bounds in pixels. */
const REACH = { corridors: 4, least: 80, most: 400 };
const LEAST_CONTRAST = 60;
const LEAST_PIXELS = 12;

/** How far an arrow may be turned from straight through its gap, in radians. */
const TURNS = [0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3];

/** Undefined unless arrows, or else colours, favour one of the two as the entrance. */
export function readSigns(
  picture: FlatPicture,
  gaps: readonly (Doorway | undefined)[],
  corridor: number,
): Direction | undefined {
  const [first, second] = gaps.map((gap) =>
    gap ? signsAt(picture, gap, corridor) : { arrows: 0, likeness: 0 },
  );
  if (first.arrows !== second.arrows)
    return { isReversed: first.arrows < second.arrows, note: 'endsByArrows' };
  const note = noteFor([first.likeness, second.likeness]);
  const lead = first.likeness - second.likeness;
  return lead === 0 ? undefined : { isReversed: lead < 0, note };
}

/** For each kind of sign, above 0 if it makes the gap an entrance and below 0 if an exit. */
function signsAt(
  picture: FlatPicture,
  gap: Doorway,
  corridor: number,
): Record<'arrows' | 'likeness', number> {
  const reach = Math.min(Math.max(REACH.corridors * corridor, REACH.least), REACH.most);
  const box = clipped(grown(boxOf([gap]), reach), picture);
  const size = { width: box.right - box.left, height: box.bottom - box.top };
  const pixels = pixelsIn(picture, box);
  const page = quantile(
    Array.from(
      pixels.filter((_, at) => at % 7 === 0),
      (pixel) => picture.grey[pixel],
    ),
    0.5,
  );
  const window = { left: 0, top: 0, right: size.width, bottom: size.height };
  const origin = { x: gap.x - box.left, y: gap.y - box.top };
  let arrows = 0;
  const likenesses = new Set<number>();
  const ink = maskOf(size, (at) => Math.abs(picture.grey[pixels[at]] - page) > LEAST_CONTRAST);
  const pieces = findPieces(ink).filter(
    (piece) => piece.pixels.length >= LEAST_PIXELS && isInside(piece, window),
  );
  const isInWord = (piece: Piece): boolean =>
    pieces.some(
      (other) =>
        other !== piece &&
        spanOf(other) < 2 * spanOf(piece) &&
        overlaps(other, grown(piece, spanOf(piece) / 4)),
    );
  for (const piece of pieces) {
    const { along, aside } = turned(centreOf(piece), origin, gap.outwards);
    const isNear = along > -corridor && along < 1.5 * (corridor + spanOf(piece));
    const isAtGap = isNear && Math.abs(aside) < 0.6 * corridor + along / 5;
    if (!isAtGap) continue;
    const points = Array.from(piece.pixels, (at) => pointOf(size, at));
    const isAlong = (angle: number): boolean => TURNS.some((turn) => isArrow(points, angle + turn));
    if (!isInWord(piece))
      arrows += Number(isAlong(gap.outwards + Math.PI)) - Number(isAlong(gap.outwards));
    const own = Array.from(piece.pixels, (at) => pixels[at]);
    // A larger piece in colour may be the wall of a small maze.
    if (spanOf(piece) <= 2 * corridor && greenness(usualColour(picture, own)) !== 0)
      likenesses.add(likenessToStart(picture, own));
  }
  return { arrows: Math.sign(arrows), likeness: likenesses.size === 1 ? [...likenesses][0] : 0 };
}

function turned({ x, y }: Point, origin: Point, angle: number): Record<'along' | 'aside', number> {
  const [right, down, cos, sin] = [x - origin.x, y - origin.y, Math.cos(angle), Math.sin(angle)];
  return { along: right * cos + down * sin, aside: down * cos - right * sin };
}

/**
 * As shares of an arrow's width: the shortest head, how far its sides may be from straight, and the
 * widest shaft. `even` is the share of its length that is centred and inked on its axis.
 */
const ARROW = { head: 0.35, bulge: 0.14, shaft: 0.62, even: 0.9 };

/** In fewer pixels, any letter could pass for an arrow. */
const LEAST_ARROW = { length: 11, width: 6 };

/** A head with no shaft must be this solid, or it may be the letter A. */
const LEAST_SOLID = 0.95;

/** Whether the points make a head that tapers along an angle, on a narrower shaft or on none. */
function isArrow(points: readonly Point[], angle: number): boolean {
  const byPlace = new Map<number, number[]>();
  for (const { along, aside } of points.map((point) => turned(point, points[0], angle))) {
    if (!byPlace.get(Math.round(along))?.push(aside)) byPlace.set(Math.round(along), [aside]);
  }
  const slices = [...byPlace].sort(([a], [b]) => a - b).map(([, asides]) => asides);
  const widths = slices.map((asides) => Math.max(...asides) - Math.min(...asides) + 1);
  const middles = slices.map((asides) => (Math.max(...asides) + Math.min(...asides)) / 2);
  const [widest, axis] = [Math.max(...widths), quantile(middles, 0.5)];
  const isOnAxis = (aside: number): boolean => Math.abs(aside - axis) <= 1 + widest / 16;
  const even = slices.filter((asides, at) => isOnAxis(middles[at]) && asides.some(isOnAxis));
  if (even.length < Math.max(ARROW.even * slices.length, LEAST_ARROW.length)) return false;
  if (widest < LEAST_ARROW.width) return false;

  const base = widths.indexOf(widest);
  const [shaft, head] = [widths.slice(0, Math.max(base - 1, 0)), widths.slice(base)];
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const isStraight = [0.3, 0.5, 0.7].every(
    (share) =>
      Math.abs(head[Math.floor(share * head.length)] - 1 - (1 - share) * widest) <=
      ARROW.bulge * widest + 0.5,
  );
  if (!isStraight || head.length < ARROW.head * widest) return false;
  if (shaft.length < widest / 4)
    return points.length >= LEAST_SOLID * sum(widths) && widest >= 0.7 * head.length;
  return quantile(shaft, 0.75) <= ARROW.shaft * widest;
}
