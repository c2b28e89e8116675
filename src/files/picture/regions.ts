import {
  type Box,
  clipped,
  findPieces,
  grown,
  isInside,
  type Mask,
  overlaps,
  union,
} from '../masks.js';
import type { FlatPicture } from './shades.js';

/** A part of a picture whose edges hang together. */
export interface Region extends Box {
  /** How much detail it has. */
  readonly weight: number;
}

/** The picture is searched in squares of this many pixels a side. */
const BLOCK = 4;

/** An edge is a change of this much shade, and is long at this many pixels. */
const LEAST_CONTRAST = 16;
const LEAST_RUN = 16;

/** This many regions are enough to get past the photographs and paragraphs of a screenshot. */
const MOST_REGIONS = 24;
const MOST_PARTS = 100;

const RIM_SHARE = 0.15;

/** Where a maze could be, the likeliest first. */
export function findRegions(picture: FlatPicture): Region[] {
  const parts = findParts(picture)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_PARTS);
  const regions = parts
    .slice(0, MOST_REGIONS)
    .map((seed) => parts.reduce(joined, seed))
    .filter(({ left, top, right, bottom }) => Math.min(right - left, bottom - top) > LEAST_RUN);
  regions.push(...regions.slice(0, 1).map(withoutRim));
  regions.push({ left: 0, top: 0, right: picture.width, bottom: picture.height, weight: 0 });
  return regions.filter((region, index) => regions.findIndex((it) => isSame(it, region)) === index);
}

/** A frame close round a small maze has enough edges to hide the maze's pitch. */
function withoutRim(region: Region): Region {
  const { left, top, right, bottom, weight } = region;
  const rim = Math.round(RIM_SHARE * Math.min(right - left, bottom - top));
  return { ...grown(region, -rim), weight };
}

/** An entrance and an exit cut the walls in two, and the halves interlock or lie side by side. */
function joined(region: Region, part: Box): Region {
  const isFrame = isInside(region, part);
  if (isFrame || !(overlaps(region, part) || isAlongside(region, part))) return region;
  return { ...union(region, part), weight: region.weight };
}

function isAlongside(a: Box, b: Box): boolean {
  const isLevel = (side: keyof Box): boolean => Math.abs(a[side] - b[side]) <= BLOCK;
  const across = Math.max(a.left - b.right, b.left - a.right);
  const down = Math.max(a.top - b.bottom, b.top - a.bottom);
  return (
    (isLevel('left') && isLevel('right') && down < (a.right - a.left) / 2) ||
    (isLevel('top') && isLevel('bottom') && across < (a.bottom - a.top) / 2)
  );
}

function isSame(a: Box, b: Box): boolean {
  return a.left === b.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;
}

/** Each group of touching blocks that are not plain. */
function findParts(picture: FlatPicture): Region[] {
  return findPieces(ruledBlocks(picture)).map(
    ({ left, top, right, bottom, pixels: { length } }) => {
      const box = {
        left: left * BLOCK,
        top: top * BLOCK,
        right: right * BLOCK,
        bottom: bottom * BLOCK,
      };
      // An outline alone, such as a frame's, counts for little.
      const weight = Math.max(length - 4 * (right - left + bottom - top - 2), length / 10);
      return { ...clipped(grown(box, BLOCK), picture), weight };
    },
  );
}

/** The blocks that a long straight edge runs through, as it does in no text and few photographs. */
function ruledBlocks({ width, height, grey }: FlatPicture): Mask {
  const [cols, rows] = [width, height].map((side) => Math.ceil(side / BLOCK));
  const ruled = new Uint8Array(cols * rows);
  const runsDown = new Int16Array(width);
  for (let y = 1; y < height - 1; y++) {
    const firstBlock = Math.floor(y / BLOCK) * cols;
    for (let x = 1, at = y * width + 1, run = 0; x < width - 1; x++, at++) {
      run = extended(run, grey[at + width] - grey[at - width]);
      const runDown = extended(runsDown[x], grey[at + 1] - grey[at - 1]);
      runsDown[x] = runDown;
      if ((run | runDown) === 0) continue;
      const isAcross = Math.abs(run) >= LEAST_RUN;
      const isDown = Math.abs(runDown) >= LEAST_RUN;
      if (!isAcross && !isDown) continue;
      const block = firstBlock + Math.floor(x / BLOCK);
      for (let back = 0; back < LEAST_RUN / BLOCK; back++) {
        if (isAcross) ruled[block - back] = 1;
        if (isDown) ruled[block - back * cols] = 1;
      }
    }
  }
  return { width: cols, height: rows, on: ruled };
}

/** How long an edge is after one more pixel. It is negative where the shade falls. */
function extended(run: number, rise: number): number {
  if (rise >= LEAST_CONTRAST) return Math.max(run, 0) + 1;
  return rise <= -LEAST_CONTRAST ? Math.min(run, 0) - 1 : 0;
}
