import type { Sheet } from '../layout/sheet.js';
import { type Bitmap, createBitmap, type Size } from './bitmap.js';
import { compose } from './compose.js';
import { GifRecorder } from './gif.js';

/** Discord's limit on a file, unless a server has raised it. */
export const DEFAULT_MAX_BYTES = 10 * 2 ** 20;

export interface Frame {
  readonly sheet: Sheet;
  readonly ms: number;
}

/** How far an animation is cut back to make it fit: each step halves its frames and shrinks it. */
export type Economy = 0 | 1 | 2 | 3 | 4;

const ECONOMIES: readonly Economy[] = [0, 1, 2, 3, 4];
const MAX_FRAMES = 180;
const MIN_FRAMES = 8;
/** Bounds the time that a very large maze takes. */
const MAX_PIXELS = 250e6;

/** The most frames to spend on the part of an animation that moves. */
export function frameBudget({ width, height }: Size, economy: Economy): number {
  const frames = Math.min(MAX_FRAMES, MAX_PIXELS / (width * height)) / 2 ** economy;
  return Math.max(MIN_FRAMES, Math.floor(frames));
}

/**
 * The first cut that fits in `maxBytes`, or else the most frugal. Each frame is recorded before
 * the next is asked for, so a script may go on changing the same panels.
 */
export function film(script: (economy: Economy) => Iterable<Frame>, maxBytes: number): Buffer {
  let gif = record(script(ECONOMIES[0]));
  for (const economy of ECONOMIES.slice(1)) {
    if (gif.length <= maxBytes) break;
    gif = record(script(economy));
  }
  return gif;
}

function record(frames: Iterable<Frame>): Buffer {
  let reel: { recorder: GifRecorder; bitmap: Bitmap } | undefined;
  for (const { sheet, ms } of frames) {
    reel ??= { recorder: new GifRecorder(sheet), bitmap: createBitmap(sheet) };
    reel.recorder.add(compose(sheet, reel.bitmap), ms);
  }
  if (!reel) throw new Error('An animation needs at least one frame.');
  return reel.recorder.finish();
}
