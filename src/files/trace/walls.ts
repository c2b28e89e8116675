// Picks the walls of a maze out of all the ink in a picture, and finds what lies outside them.

import {
  type Box,
  clipped,
  distancesTo,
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

export interface Walls {
  /** All the ink but specks, and the arrows and words that stick out of the maze. */
  readonly mask: Mask;
  /** The usual width of a corridor, in pixels. */
  readonly corridor: number;
  readonly box: Box;
  readonly outside: Mask;
  /** Small pieces of ink that stand free in a corridor: letters, dots, or stubs of wall. */
  readonly blots: readonly Piece[];
  /** Whether walls run off the picture, whose edge may then stand for an outer wall. */
  readonly isCutOff: boolean;
  /** Whether there is more to the walls than an outline. */
  readonly isIntricate: boolean;
}

/** Ink that spans no more than this share of the picture is a speck. */
const SPECK_SHARE = 0.005;

/** A narrower corridor, in pixels, cannot be told from a crack. */
const LEAST_CORRIDOR = 3.5;

/** Sizes in corridors: the largest arrow or letter, and a disc that is too large for any gap. */
const MOST_LOOSE = 2;
const DISC_RADIUS = 2.5;
const BLOT = { least: 0.25, most: 1 };

/** The rim of a ring is twice as long as that of its box. A frame has little more. */
const MOST_FRAME_RIM = 2.3;

/** What spans fewer corridors is an icon or a letter. */
const LEAST_SPAN = 5;

/** Ink beside the maze with this share of its detail is another maze. */
const RIVAL_SHARE = 0.6;

/** Undefined if there is nothing like a maze. The mask is changed in place. */
export function findWalls(mask: Mask): Walls | undefined {
  const speck = SPECK_SHARE * Math.max(mask.width, mask.height);
  const pieces = erasing(mask, findPieces(mask), (piece) => spanOf(piece) <= speck).map(
    (piece) => ({
      ...piece,
      rim: rimOf(mask, piece),
    }),
  );
  if (pieces.length === 0) return undefined;
  const detail = (piece: (typeof pieces)[number]): number => piece.rim - 0.9 * perimeterOf(piece);
  const isBare = (piece: (typeof pieces)[number]): boolean =>
    piece.rim <= MOST_FRAME_RIM * perimeterOf(piece);
  const ranked = pieces.toSorted((a, b) => detail(b) - detail(a));
  const isFrame = (piece: (typeof pieces)[number]): boolean =>
    isBare(piece) &&
    ranked
      .slice(0, 4)
      .some(
        (other) => isInside(other, piece) && spanOf(other) > spanOf(piece) / 5 && !isBare(other),
      );
  const drawn = ranked.filter((piece) => !isFrame(piece));
  const [main] = drawn;
  const corridor = corridorIn(mask, clipped(grown(main, spanOf(main) / 8), mask));
  if (!(corridor >= LEAST_CORRIDOR)) return undefined;

  const isLoose = (piece: Piece): boolean =>
    piece !== main && spanOf(piece) <= MOST_LOOSE * corridor;
  const { joined, box } = interlocking(
    drawn.filter((piece) => !isLoose(piece)),
    corridor / 2,
  );
  if (
    !isBare(main) &&
    drawn.some((piece) => !overlaps(piece, box) && detail(piece) > RIVAL_SHARE * detail(main))
  ) {
    throw new Unreadable('several-mazes', (words) => words.twoPictures);
  }
  const outside = outsideOf(mask, joined, box, DISC_RADIUS * corridor);
  const reached = drawn.reduce<Box>(union, main);
  const margins = [
    reached.left,
    reached.top,
    mask.width - reached.right,
    mask.height - reached.bottom,
  ];
  const isCutOff = margins.filter((margin) => margin <= speck).length >= 2;
  const loose = drawn.filter(isLoose);
  const kept = erasing(
    mask,
    loose,
    (piece) => !isCutOff && piece.pixels.some((pixel) => outside.on[pixel] === 1),
  );
  return {
    mask,
    corridor,
    box,
    outside,
    isCutOff,
    isIntricate:
      spanOf(box) >= LEAST_SPAN * corridor &&
      joined.reduce((sum, piece) => sum + rimOf(mask, piece), 0) >
        MOST_FRAME_RIM * perimeterOf(box),
    blots: kept.filter((piece) => isBlot(piece, corridor)),
  };
}

/** Takes the unwanted pieces off the mask, and returns the others. */
export function erasing(
  mask: Mask,
  pieces: readonly Piece[],
  isUnwanted: (piece: Piece) => boolean,
): Piece[] {
  return pieces.filter((piece) => {
    if (!isUnwanted(piece)) return true;
    for (const pixel of piece.pixels) mask.on[pixel] = 0;
    return false;
  });
}

function perimeterOf({ left, top, right, bottom }: Box): number {
  return 2 * (right - left + bottom - top);
}

/** How many sides of a piece's pixels face the floor. */
function rimOf({ width, on }: Mask, { pixels }: Piece): number {
  let rim = 0;
  for (const at of pixels)
    rim +=
      4 -
      on[at - 1 < 0 ? at : at - 1] -
      (on[at + 1] ?? 1) -
      (on[at - width] ?? 1) -
      (on[at + width] ?? 1);
  return rim;
}

function isBlot(piece: Piece, corridor: number): boolean {
  const [span, breadth] = [spanOf(piece), perimeterOf(piece) / 2 - spanOf(piece)];
  return span >= BLOT.least * corridor && span <= BLOT.most * corridor && breadth >= span / 2;
}

/** Clearance rises by less than this from a pixel in the middle of a corridor to any beside it. */
const RIDGE_SLOPE = 0.3;

/** Twice the usual clearance along the middles of corridors. Wide ones count for more than cracks. */
function corridorIn(mask: Mask, box: Box): number {
  const width = box.right - box.left;
  const pixels = pixelsIn(mask, box);
  const clearance = distancesTo(
    maskOf({ width, height: box.bottom - box.top }, (at) => mask.on[pixels[at]] === 1),
  );
  const around = [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
  const ridges: number[] = [];
  for (let at = width + 1; at < clearance.length - width - 1; at++) {
    const top = clearance[at] + RIDGE_SLOPE;
    if (clearance[at] === 0 || clearance[at - 1] > top || clearance[at + 1] > top) continue;
    if ((at + 1) % width > 1 && around.every((step) => clearance[at + step] <= top))
      ridges.push(clearance[at]);
  }
  let left = ridges.reduce((sum, ridge) => sum + ridge, 0) / 2;
  for (const ridge of Float32Array.from(ridges).sort()) {
    left -= ridge;
    if (left <= 0) return 2 * ridge;
  }
  return spanOf(box) / 2;
}

/** The first piece, with all whose boxes overlap its own or each other's. A title's does not. */
function interlocking(
  [first, ...others]: readonly Piece[],
  slack: number,
): { joined: Piece[]; box: Box } {
  const [joined, rest] = [[first], new Set(others)];
  let box: Box = first;
  for (let before = 0; before < joined.length; ) {
    before = joined.length;
    for (const piece of rest) {
      if (!overlaps(grown(box, slack), piece)) continue;
      rest.delete(piece);
      joined.push(piece);
      box = union(box, piece);
    }
  }
  return { joined, box };
}

/** The disc rolls on a coarser grid, where its radius is at most this many squares. */
const DISC_SQUARES = 50;

/** All that a disc covers as it rolls round the walls from beyond their box. */
function outsideOf(mask: Mask, walls: readonly Piece[], box: Box, radius: number): Mask {
  const square = Math.max(radius / DISC_SQUARES, 1);
  const { left, top, right, bottom } = grown(box, Math.ceil(radius + 3 * square));
  const size = {
    width: Math.ceil((right - left) / square),
    height: Math.ceil((bottom - top) / square),
  };
  const squareOf = (pixel: number): number =>
    Math.floor((Math.floor(pixel / mask.width) - top) / square) * size.width +
    Math.floor(((pixel % mask.width) - left) / square);
  const coarse = maskOf(size, () => false);
  for (const { pixels } of walls) for (const pixel of pixels) coarse.on[squareOf(pixel)] = 1;
  const toWall = distancesTo(coarse);
  const [centres] = findPieces(maskOf(size, (at) => toWall[at] > radius / square));
  coarse.on.fill(0);
  for (const at of centres.pixels) coarse.on[at] = 1;
  const toCentre = distancesTo(coarse);
  const outside = { ...mask, on: new Uint8Array(mask.on.length).fill(1) };
  for (const pixel of pixelsIn(mask, box)) {
    if (toCentre[squareOf(pixel)] > radius / square) outside.on[pixel] = 0;
  }
  return outside;
}
