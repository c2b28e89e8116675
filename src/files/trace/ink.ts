// Tells the ink of a picture from its paper, however it is lit, and finds the marks in other colours.

import {
  clipped,
  findPieces,
  grown,
  type Mask,
  maskOf,
  type Piece,
  pixelsIn,
  type Size,
  spanOf,
} from '../masks.js';
import {
  Blend,
  type Colour,
  type FlatPicture,
  flatten,
  hueAt,
  type Shade,
  usualColour,
} from '../picture/shades.js';
import { likenessToStart } from '../signs.js';
import { quantile } from '../tally.js';

/** A compact blob in a colour that is neither the walls' nor the floor's. */
export interface Mark extends Piece {
  /** Above 0 if it looks like a start, and below 0 if like a goal. */
  readonly startlike: number;
}

export interface Ink {
  readonly marks: readonly Mark[];
  /** How thick the walls are, where 1 is as thick as the corridors. */
  readonly thickness: number;
  /** The walls, with ever less of what is faint taken for wall. */
  masks(): Iterable<Mask>;
}

/** A picture is shrunk to the `most` pixels a side, or enlarged by a whole factor up to the `least`. */
const SIDE = { least: 500, most: 1200 };

/** This makes room enough in a corridor of one pixel. */
const MOST_ENLARGED = 6;

/** A copy at the size for tracing. Each of its pixels is the mean of those that it covers. */
export function resized({ width, height, data }: FlatPicture): FlatPicture {
  const side = Math.max(width, height);
  const scale =
    Math.min(Math.floor(SIDE.least / side), MOST_ENLARGED) || Math.min(SIDE.most / side, 1);
  const [wide, high] = [width, height].map((length) => Math.ceil(length * scale));
  const copy = new Uint8ClampedArray(4 * wide * high).fill(255);
  for (let y = 0, to = 0; y < high; y++) {
    const top = Math.floor((y * height) / high);
    const bottom = Math.max(Math.floor(((y + 1) * height) / high), top + 1);
    for (let x = 0; x < wide; x++, to += 4) {
      const left = Math.floor((x * width) / wide);
      const right = Math.max(Math.floor(((x + 1) * width) / wide), left + 1);
      for (let part = 0; part < 3; part++) {
        let sum = 0;
        for (let row = top; row < bottom; row++) {
          for (let col = left; col < right; col++) sum += data[4 * (row * width + col) + part];
        }
        copy[to + part] = sum / ((bottom - top) * (right - left));
      }
    }
  }
  return flatten({ width: wide, height: high, data: copy });
}

/** Ink and paper differ by this much, and that explains this share of the variance in tone. */
const LEAST_CONTRAST = 40;
const LEAST_SEPARATION = 0.7;

/** Walls that are thicker than this, in corridors, are the floor of a maze in the other colour. */
const MOST_THICKNESS = 2.5;

/** How far from the ink's tone to the paper's the walls are taken to reach. */
const LEVELS = [0.9, 0.78, 0.62, 0.46, 0.3];

/** A level is skipped if this share of the paper would count as wall. */
const GRAIN_SHARE = 0.15;

/** Stretches are measured along one row in so many. Those across a corridor are the shorter. */
const ROW_STRIDE = 5;
const USUAL_STRETCH = 0.4;

/** A third colour begins at the first strangeness, and a mark has some of the second. */
const STRANGENESS = { least: 1.5, strong: 2.2 };

/** A mark has the `least` pixels or more, spans at most a `share` of the picture, and is no line. */
const MARK = { least: 7, share: 0.25, fill: 0.12 };

/** Undefined unless the picture has two clear tones, of which this one could be the walls. */
export function findInk(picture: FlatPicture, walls: Shade): Ink | undefined {
  const given = new Uint8ClampedArray(
    walls === 'dark' ? picture.grey : picture.grey.map((it) => 255 - it),
  );
  // Evening out the light hollows thick walls, so it is done only where it parts the tones better.
  const [{ tones, ink, paper, separation }] = [evenlyLit(picture, given), given]
    .map(twoTones)
    .sort((a, b) => b.separation - a.separation);
  if (paper - ink < LEAST_CONTRAST || separation < LEAST_SEPARATION) return undefined;
  const middle = (ink + paper) / 2;
  const [ofFloor, ofWall] = findStretches(maskOf(picture, (pixel) => tones[pixel] < middle));
  const thickness =
    quantile(ofWall.lengths, USUAL_STRETCH) / quantile(ofFloor.lengths, USUAL_STRETCH);
  if (!(thickness <= MOST_THICKNESS)) return undefined;

  const [wall, floor] = [ofWall, ofFloor].map(({ middles }) => usualColour(picture, middles));
  const blend = new Blend(picture, wall, floor);
  const marks: Mark[] = [];
  for (const blob of findPieces(
    maskOf(picture, (pixel) => blend.strangeness(pixel) > STRANGENESS.least),
  )) {
    const strong = blob.pixels.filter((pixel) => blend.strangeness(pixel) > STRANGENESS.strong);
    if (strong.length < Math.max(MARK.least, blob.pixels.length / 4)) continue;
    const span = spanOf(blob);
    const isCompact =
      span <= MARK.share * Math.max(picture.width, picture.height) &&
      blob.pixels.length >= MARK.fill * span ** 2;
    if (!isCompact) continue;
    const colours = { mark: usualColour(picture, [...strong]), wall, floor };
    for (const pixel of pixelsOfMark(picture, blob, colours)) tones[pixel] = 255;
    marks.push({ ...blob, startlike: likenessToStart(picture, [...strong]) });
  }
  const papers = ofFloor.middles.map((pixel) => tones[pixel]);
  const [grain, usual] = [GRAIN_SHARE, 0.5].map((share) => quantile(papers, share));
  function* masks(): Iterable<Mask> {
    for (const limit of LEVELS.map((level) => ink + level * (usual - ink))) {
      if (limit < grain) yield maskOf(picture, (pixel) => tones[pixel] < limit);
    }
  }
  return { marks, thickness, masks };
}

/** The paper's brightness is measured in this many squares along the picture's longer side. */
const PAPER_SQUARES = 24;

/** What is darker than this share of the brightest paper is not paper in a shadow. */
const DEEPEST_SHADOW = 0.4;

/** Each pixel's tone, from 0 for the walls' extreme to 255 for the brightest paper near it. */
function evenlyLit({ width, height }: Size, given: Uint8ClampedArray): Uint8ClampedArray {
  const tones = given.slice();
  const side = Math.ceil(Math.max(width, height) / PAPER_SQUARES);
  const cols = Math.ceil(width / side) + 1;
  // Each corner of a square takes the brightest tone in the four squares round it.
  const corners = new Uint8Array(cols * (Math.ceil(height / side) + 1));
  const cornerOf = (x: number, y: number): number =>
    Math.floor(y / side) * cols + Math.floor(x / side);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const corner = cornerOf(x, y);
      corners[corner] = Math.max(corners[corner], tones[y * width + x]);
    }
  }
  const darkest = DEEPEST_SHADOW * Math.max(...corners, 1);
  const paper = Array.from(corners, (_, at) =>
    Math.max(darkest, ...[0, 1, cols, cols + 1].map((back) => corners[at - back] ?? 0)),
  );
  for (let y = 0; y < height; y++) {
    const down = (y % side) / side;
    for (let x = 0; x < width; x++) {
      const at = cornerOf(x, y);
      const left = paper[at] + down * (paper[at + cols] - paper[at]);
      const right = paper[at + 1] + down * (paper[at + cols + 1] - paper[at + 1]);
      tones[y * width + x] *= 255 / (left + ((x % side) / side) * (right - left));
    }
  }
  return tones;
}

interface Tones {
  readonly tones: Uint8ClampedArray;
  /** The means of the two classes that Otsu's method finds, and how well they part. */
  readonly ink: number;
  readonly paper: number;
  readonly separation: number;
}

function twoTones(tones: Uint8ClampedArray): Tones {
  const shares = new Float64Array(256);
  for (let pixel = 0; pixel < tones.length; pixel++) shares[tones[pixel]] += 1 / tones.length;
  const mean = shares.reduce((sum, share, tone) => sum + share * tone, 0);
  const variance = shares.reduce((sum, share, tone) => sum + share * (tone - mean) ** 2, 0);
  let best = { ink: 0, paper: 0, separation: 0 };
  for (let tone = 0, below = 0, sum = 0; tone < 255; tone++) {
    below += shares[tone];
    sum += shares[tone] * tone;
    const [ink, paper] = [sum / below, (mean - sum) / (1 - below)];
    const separation = (below * (1 - below) * (paper - ink) ** 2) / variance;
    if (below < 0.9999 && separation > best.separation) best = { ink, paper, separation };
  }
  return { ...best, tones };
}

/** Along some rows of pixels, the stretches of floor and those of wall that are whole. */
function findStretches({ width, on }: Mask): Record<'lengths' | 'middles', number[]>[] {
  const found: ReturnType<typeof findStretches> = [0, 1].map(() => ({ lengths: [], middles: [] }));
  for (let row = 0; row < on.length; row += ROW_STRIDE * width) {
    for (let x = 1, from = 0; x < width; x++) {
      if (on[row + x] === on[row + x - 1]) continue;
      if (from > 0) {
        found[on[row + from]].lengths.push(x - from);
        found[on[row + from]].middles.push(row + ((from + x) >> 1));
      }
      from = x;
    }
  }
  return found;
}

/** How many pixels the rim of a mark may be blurred over. */
const RIM = 4;

/** The pixels of a mark and its blurred rim, without those of any wall that it touches. */
function pixelsOfMark(
  picture: FlatPicture,
  blob: Piece,
  { mark, wall, floor }: Record<string, Colour>,
): Int32Array {
  const isOfMark = (pixel: number): boolean => {
    const colour = [picture.grey[pixel], ...hueAt(picture, pixel)];
    return offBlend(colour, mark, floor) < offBlend(colour, wall, floor);
  };
  return pixelsIn(picture, clipped(grown(blob, RIM), picture)).filter(isOfMark);
}

/** How far a shade with its hue is from every mixture of two colours. */
function offBlend(colour: readonly number[], from: Colour, to: Colour): number {
  const [first, last] = [from, to].map(({ grey, hue }) => [grey, ...hue]);
  const [offset, span] = [colour, last].map((parts) => parts.map((part, at) => part - first[at]));
  const along =
    offset.reduce((sum, part, at) => sum + part * span[at], 0) / Math.hypot(...span) ** 2;
  const share = Math.max(0, Math.min(along, 1));
  return Math.hypot(...offset.map((part, at) => part - share * span[at]));
}
