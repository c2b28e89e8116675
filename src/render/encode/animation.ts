import type { Drawing } from '../layout/drawing.js';
import { type Bitmap, createBitmap, type Size } from './bitmap.js';
import { compose } from './compose.js';
import { GifRecorder } from './gif.js';

/** Discord's limit on a file, unless a server has raised it. */
export const DEFAULT_MAX_BYTES = 10 * 2 ** 20;

export interface AnimationOptions {
  /** 10 MiB by default. A GIF that cannot be made to fit is returned as small as it can be. */
  readonly maxBytes?: number;
  /** Called with the share that is done, from 0 to 1. It starts again if the GIF is too large. */
  readonly onProgress?: (share: number) => void;
}

export interface Frame {
  readonly drawing: Drawing;
  readonly ms: number;
}

/** How far an animation is cut back to make it fit: each step halves its frames and shrinks it. */
export type Reduction = 0 | 1 | 2 | 3 | 4;

const REDUCTIONS: readonly Reduction[] = [0, 1, 2, 3, 4];
const MAX_FRAMES = 180;
const MIN_FRAMES = 8;
/** Bounds the time that a very large maze takes. */
const MAX_PIXELS = 250e6;

/** The most frames to spend on the part of an animation that moves. */
export function frameBudget({ width, height }: Size, reduction: Reduction): number {
  const frames = Math.min(MAX_FRAMES, MAX_PIXELS / (width * height)) / 2 ** reduction;
  return Math.max(MIN_FRAMES, Math.floor(frames));
}

/**
 * The least reduced version that fits in `maxBytes`, or else the most reduced. Each frame is recorded before
 * the next is asked for, so a script may go on changing the same tile maps.
 */
export function encodeAnimation(
  script: (reduction: Reduction) => Iterable<Frame>,
  maxBytes: number,
): Buffer {
  let gif = record(script(REDUCTIONS[0]));
  for (const reduction of REDUCTIONS.slice(1)) {
    if (gif.length <= maxBytes) break;
    gif = record(script(reduction));
  }
  return gif;
}

function record(frames: Iterable<Frame>): Buffer {
  let recording: { recorder: GifRecorder; bitmap: Bitmap } | undefined;
  for (const { drawing, ms } of frames) {
    recording ??= { recorder: new GifRecorder(drawing), bitmap: createBitmap(drawing) };
    recording.recorder.add(compose(drawing, recording.bitmap), ms);
  }
  if (!recording) throw new Error('An animation needs at least one frame.');
  return recording.recorder.finish();
}
