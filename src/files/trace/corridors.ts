// How wide the corridors between some walls are, and what lies outside them.

import {
  type Box,
  distancesTo,
  findPieces,
  grown,
  type Mask,
  maskOf,
  type Piece,
  pixelsIn,
} from '../masks.js';

/** Clearance rises by less than this from a pixel in the middle of a corridor to any beside it. */
const RIDGE_SLOPE = 0.3;

/** With less clearance, in pixels, a space is a chink in a ragged wall. */
const LEAST_RIDGE = 2;

/** A corridor is at least this share of the floor that there is for each length of wall. */
const LEAST_SHARE_OF_ROOM = 0.25;

/**
 * The corridor is twice the usual clearance along the middles of corridors, where wide ones count for
 * more than cracks. The spread is the upper quartile over the lower.
 */
export function corridorIn(mask: Mask, box: Box): { corridor: number; spread: number } {
  const width = box.right - box.left;
  const pixels = pixelsIn(mask, box);
  const clearance = distancesTo(
    maskOf({ width, height: box.bottom - box.top }, (at) => mask.on[pixels[at]] === 1),
  );
  const around = [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
  function isRidge(at: number): boolean {
    for (const step of around) if (clearance[at + step] > clearance[at] + RIDGE_SLOPE) return false;
    return (at + 1) % width > 1;
  }
  const ridges: number[] = [];
  let [floor, rim] = [0, 0];
  for (let at = width + 1; at < clearance.length - width - 1; at++) {
    if (clearance[at] === 0) continue;
    floor++;
    if (clearance[at] === 1) rim++;
    if (clearance[at] >= LEAST_RIDGE && isRidge(at)) ridges.push(clearance[at]);
  }
  const sorted = Float32Array.from(ridges).sort();
  const total = sorted.reduce((sum, ridge) => sum + ridge, 0);
  const [narrow, usual, wide] = [0.25, 0.5, 0.75].map((share) => {
    let sum = 0;
    for (const ridge of sorted) {
      sum += ridge;
      if (sum >= share * total) return 2 * ridge;
    }
    return 0;
  });
  // A few strokes may have no corridor between them, but they still leave room.
  const corridor = Math.max(usual, (LEAST_SHARE_OF_ROOM * 2 * floor) / rim);
  return { corridor, spread: wide / narrow };
}

/** The disc rolls on a coarser grid, where its radius is at most this many squares. */
const DISC_SQUARES = 50;

/** All that a disc covers as it rolls round the walls from beyond their box. */
export function outsideOf(mask: Mask, walls: readonly Piece[], box: Box, radius: number): Mask {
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
