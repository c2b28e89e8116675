// Picks the walls of a maze out of all the ink in a picture, among frames, titles, arrows and specks.

import {
  type Box,
  clipped,
  findPieces,
  grown,
  isInside,
  type Mask,
  maskOf,
  overlaps,
  type Piece,
  pixelsIn,
  spanOf,
  union,
} from '../masks.js';
import { Unreadable } from '../refusal.js';
import { corridorIn, outsideOf } from './corridors.js';

export interface Walls {
  /** All the ink but specks, and the arrows and words that stick out of the maze. */
  readonly mask: Mask;
  /** The usual width of a corridor, in pixels. */
  readonly corridor: number;
  readonly isEven: boolean;
  readonly box: Box;
  readonly outside: Mask;
  /** Small pieces of ink that stand free in a corridor: letters, dots, or stubs of wall. */
  readonly blots: readonly Piece[];
  /** Whether there is more to the walls than an outline or an icon. */
  readonly isIntricate: boolean;
  /** The same walls with a frame, or the edge that they run off, for a missing outer wall. */
  readonly fenced?: () => Walls;
}

interface Stroke extends Piece {
  /** How many sides of its pixels face the maze's floor. */
  readonly rim: number;
}

/** Ink that spans no more than this share of the picture is a speck. */
const SPECK_SHARE = 0.005;

/** A narrower corridor, in pixels, cannot be told from a crack. */
const LEAST_CORRIDOR = 3.5;

/** Corridors are about as wide as each other, unlike the spaces in a chart or a photograph. */
const SPREAD = { even: 1.5, most: 3 };

/** Spans in corridors: a dash of a guide line, a cell's wall, a letter, an arrow, and the least maze. */
const SPAN = { dash: 0.22, wall: 0.9, blot: 1, loose: 2, maze: 5 };

/** Ink that ends within this many pixels of the walls' box is in line with the outer wall. */
const IN_LINE = 2;

/** The radius, in corridors, of a disc that is too large for any gap. */
const DISC_RADIUS = 2.5;

/**
 * Rims as multiples of a box's perimeter, which is the rim of any convex shape in it. The page
 * beside a sheet shows a part of one side, a frame has one side, and a maze has more than two.
 */
const RIM = { page: 0.6, frame: 1.2, maze: 2.3 };

/** Walls beside the maze with this share of its rim are another maze. */
const RIVAL_SHARE = 0.6;

/** Undefined if there is nothing like a maze, which two marks make likelier. The mask is changed in place. */
export function findWalls(ink: Mask, isMarked: boolean): Walls | Unreadable | undefined {
  const speck = SPECK_SHARE * Math.max(ink.width, ink.height);
  const pieces = findPieces(ink);
  erase(
    ink,
    pieces.filter((piece) => spanOf(piece) <= speck),
  );
  const { strokes, frame } = findStrokes(
    ink,
    pieces.filter((piece) => spanOf(piece) > speck),
  );
  const [main] = strokes;
  if (!main) return undefined;
  const { corridor, spread } = corridorIn(ink, clipped(grown(main, spanOf(main) / 8), ink));
  if (!(corridor >= LEAST_CORRIDOR) || !(isMarked || spread <= SPREAD.most)) return undefined;
  erase(
    ink,
    strokes.filter((stroke) => spanOf(stroke) < SPAN.dash * corridor),
  );

  const edgesAt = ({ left, top, right, bottom }: Box): number =>
    [left, top, ink.width - right, ink.height - bottom].filter((margin) => margin <= speck).length;
  const isPage = (stroke: Stroke): boolean =>
    edgesAt(main) === 0 && edgesAt(stroke) > 1 && stroke.rim <= RIM.page * perimeterOf(stroke);
  const drawn = strokes.filter(
    (stroke) => stroke === main || (spanOf(stroke) >= SPAN.dash * corridor && !isPage(stroke)),
  );
  const isShort = (stroke: Stroke): boolean =>
    stroke !== main && spanOf(stroke) <= SPAN.loose * corridor;
  const { joined, box } = interlocking(
    drawn.filter((stroke) => !isShort(stroke)),
    corridor / 2,
  );
  // Between two gaps, a short piece of the outer wall stands as free as an arrow does.
  const isInLine = (stroke: Stroke): boolean =>
    spanOf(stroke) >= SPAN.wall * corridor &&
    isInside(stroke, grown(box, IN_LINE)) &&
    !isInside(stroke, grown(box, -IN_LINE));
  joined.push(...drawn.filter((stroke) => isShort(stroke) && isInLine(stroke)));
  const isLoose = (stroke: Stroke): boolean => isShort(stroke) && !isInLine(stroke);
  const isRival = (stroke: Stroke): boolean =>
    !overlaps(stroke, box) &&
    stroke.rim > Math.max(RIVAL_SHARE * main.rim, RIM.maze * perimeterOf(stroke));
  if (drawn.some(isRival)) return new Unreadable('several-mazes', (words) => words.twoPictures);

  const outside = outsideOf(ink, joined, box, DISC_RADIUS * corridor);
  const sticksOut = ({ pixels }: Piece): boolean => pixels.some((pixel) => outside.on[pixel] === 1);
  const mask = { ...ink, on: ink.on.slice() };
  erase(
    mask,
    drawn.filter((stroke) => isLoose(stroke) && sticksOut(stroke)),
  );
  const rim = joined.reduce((sum, stroke) => sum + stroke.rim, 0);
  const walls = {
    mask,
    corridor,
    box,
    outside,
    blots: drawn.filter((stroke) => isBlot(stroke, corridor) && !sticksOut(stroke)),
    isEven: spread <= SPREAD.even,
    isIntricate: spanOf(box) >= SPAN.maze * corridor && rim > RIM.maze * perimeterOf(box),
  };
  const isCutOff = edgesAt(drawn.reduce<Box>(union, main)) > 1;
  const fence = frame ?? (isCutOff && { left: 0, top: 0, right: ink.width, bottom: ink.height });
  return fence ? { ...walls, fenced: () => ({ ...walls, ...fencedIn(ink, fence) }) } : walls;
}

export function erase(mask: Mask, pieces: readonly Piece[]): void {
  for (const { pixels } of pieces) for (const pixel of pixels) mask.on[pixel] = 0;
}

/** The pieces of ink by their rims, longest first, without any that only frames the others. */
function findStrokes(ink: Mask, pieces: readonly Piece[]): { strokes: Stroke[]; frame?: Box } {
  // The maze's floor is the piece that has the most to do with ink.
  const [floor] = byRim(findPieces(maskOf(ink, (pixel) => ink.on[pixel] === 0)), ink);
  const floorMask = { ...ink, on: new Uint8Array(ink.on.length) };
  for (const pixel of floor?.pixels ?? []) floorMask.on[pixel] = 1;
  const all = byRim(pieces, floorMask);
  const isFrame = (stroke: Stroke): boolean => {
    const framed = all[stroke === all[0] ? 1 : 0];
    const isAround = framed && isInside(framed, floor) && isInside(floor, grown(stroke, 1));
    return isAround && stroke.rim <= RIM.frame * perimeterOf(floor);
  };
  const strokes = all.filter((stroke) => !isFrame(stroke));
  return { strokes, frame: strokes.length < all.length ? floor : undefined };
}

function byRim(pieces: readonly Piece[], { width, on }: Mask): Stroke[] {
  const strokes = pieces.map((piece) => {
    let rim = 0;
    for (const at of piece.pixels) {
      if (at % width > 0) rim += on[at - 1];
      if ((at + 1) % width > 0) rim += on[at + 1];
      if (at >= width) rim += on[at - width];
      if (at + width < on.length) rim += on[at + width];
    }
    return { ...piece, rim };
  });
  return strokes.sort((a, b) => b.rim - a.rim);
}

function perimeterOf({ left, top, right, bottom }: Box): number {
  return 2 * (right - left + bottom - top);
}

function isBlot(piece: Piece, corridor: number): boolean {
  const breadth = perimeterOf(piece) / 2 - spanOf(piece);
  return spanOf(piece) <= SPAN.blot * corridor && breadth >= spanOf(piece) / 2;
}

/** The first stroke, with all whose boxes overlap its own or each other's. A title's does not. */
function interlocking(
  [first, ...others]: readonly Stroke[],
  slack: number,
): { joined: Stroke[]; box: Box } {
  const [joined, rest] = [[first], new Set(others)];
  let box: Box = first;
  for (let before = 0; before < joined.length; ) {
    before = joined.length;
    for (const stroke of rest) {
      if (!overlaps(grown(box, slack), stroke)) continue;
      rest.delete(stroke);
      joined.push(stroke);
      box = union(box, stroke);
    }
  }
  return { joined, box };
}

function fencedIn(ink: Mask, fence: Box): Pick<Walls, 'mask' | 'outside'> {
  const [mask, outside] = [0, 0].map(() => ({ ...ink, on: new Uint8Array(ink.on.length).fill(1) }));
  for (const pixel of pixelsIn(ink, fence)) outside.on[pixel] = 0;
  for (const pixel of pixelsIn(ink, grown(fence, -1))) mask.on[pixel] = ink.on[pixel];
  return { mask, outside };
}
