import { Unreadable } from '../refusal.js';
import type { Pixels } from './decode.js';

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** 1 for a pixel of wall and 0 for any other, row by row. */
  readonly ink: Uint8Array;
}

const WHITE = 255;
const MID_GREY = 128;
/** Nearer than this to mid grey, a pixel is neither black nor white. */
const GREY_RANGE = 56;
/** Channels further apart than this make a colour and not a shade. */
const COLOUR_SPREAD = 64;

/** Smoothed edges and a route drawn in colour stay under this share. A photograph does not. */
const MOST_IMPURE_SHARE = 0.2;

/** Black is ink. Colour is not, so that a dot on the start or a drawn route blocks nothing. */
export function toBitmap({ width, height, data }: Pixels): { bitmap: Bitmap; hasColour: boolean } {
  const ink = new Uint8Array(width * height);
  const paper = paperShade(data);
  let [greys, colours, inked] = [0, 0, 0];
  for (let pixel = 0, at = 0; pixel < ink.length; pixel++, at += 4) {
    const opacity = data[at + 3] / WHITE;
    const lightest = Math.max(data[at], data[at + 1], data[at + 2]);
    const darkest = Math.min(data[at], data[at + 1], data[at + 2]);
    const shade = ((lightest + darkest) / 2) * opacity + paper * (1 - opacity);
    if ((lightest - darkest) * opacity > COLOUR_SPREAD) {
      colours++;
      continue;
    }
    if (Math.abs(shade - MID_GREY) < GREY_RANGE) greys++;
    ink[pixel] = Number(shade < MID_GREY);
    inked += ink[pixel];
  }
  if (greys + colours > ink.length * MOST_IMPURE_SHARE || colours > inked) {
    throw new Unreadable(
      'not-a-maze',
      'This looks like a photograph or a picture in colour. I can only read a crisp maze in ' +
        'black and white.',
    );
  }
  return { bitmap: { width, height, ink }, hasColour: colours > 0 };
}

/** What shows through transparent pixels: white, unless the picture is itself all white. */
function paperShade(data: Uint8Array): number {
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] >= MID_GREY && data[at + 1] < MID_GREY) return WHITE;
  }
  return 0;
}

export function invert(bitmap: Bitmap): Bitmap {
  return { ...bitmap, ink: bitmap.ink.map((pixel) => 1 - pixel) };
}

/** Cuts away the margin, and any caption that stands clear of the maze. */
export function crop(bitmap: Bitmap): Bitmap {
  const { width, height, ink } = bitmap;
  const inRows = new Int32Array(height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) inRows[y] += ink[y * width + x];
  }
  const [top, bottom] = mainStretch(inRows);
  const inColumns = new Int32Array(width);
  for (let y = top; y < bottom; y++) {
    for (let x = 0; x < width; x++) inColumns[x] += ink[y * width + x];
  }
  const [left, right] = mainStretch(inColumns);

  const cropped = new Uint8Array((right - left) * (bottom - top));
  for (let y = top; y < bottom; y++) {
    cropped.set(ink.subarray(y * width + left, y * width + right), (y - top) * (right - left));
  }
  return { width: right - left, height: bottom - top, ink: cropped };
}

/** From the first line that is heavy with ink to the last, and on outwards while there is any. */
function mainStretch(ink: Int32Array): [start: number, end: number] {
  const most = ink.reduce((a, b) => Math.max(a, b), 0);
  const isHeavy = (count: number): boolean => count * 2 >= most;
  let [start, end] = [ink.findIndex(isHeavy), ink.findLastIndex(isHeavy) + 1];
  while (ink[start - 1] > 0) start--;
  while (ink[end] > 0) end++;
  return [start, end];
}
