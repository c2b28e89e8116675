import { CLEAR } from '../palette.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point, Size {}

/** Palette indices, one byte a pixel, row by row. */
export interface Bitmap extends Size {
  readonly pixels: Uint8Array;
  /** The same memory, for moving and comparing several pixels at once. */
  readonly view: DataView;
}

/**
 * Pixels travel eight at a time, as the bytes of a double. Indices are too small to spell a NaN
 * or a negative zero, so doubles keep their bits and are equal only when their pixels are.
 */
export const STRIDE = 8;

/** Uses `memory` if that is large enough, and then holds whatever it held. */
export function createBitmap({ width, height }: Size, memory?: ArrayBuffer): Bitmap {
  const area = width * height;
  const buffer = memory && memory.byteLength >= area ? memory : new ArrayBuffer(area);
  return { width, height, pixels: new Uint8Array(buffer, 0, area), view: new DataView(buffer) };
}

/** Copies the part of `source` that falls inside `clip` when its top left is put at `x`, `y`. */
export function copy(source: Bitmap, target: Bitmap, x: number, y: number, clip: Box): void {
  const left = Math.max(x, clip.x);
  const top = Math.max(y, clip.y);
  const width = Math.min(x + source.width, clip.x + clip.width) - left;
  const height = Math.min(y + source.height, clip.y + clip.height) - top;
  const { view: read, width: readStep } = source;
  const { view: write, width: writeStep } = target;
  let from = (top - y) * readStep + left - x;
  let to = top * writeStep + left;

  for (let row = 0; row < height; row++, from += readStep, to += writeStep) {
    if (width < STRIDE) {
      for (let col = 0; col < width; col++) write.setUint8(to + col, read.getUint8(from + col));
      continue;
    }
    // The last stride overlaps the one before it, which is cheaper than a tail of single pixels.
    const last = width - STRIDE;
    for (let col = 0; col < last; col += STRIDE) {
      write.setFloat64(to + col, read.getFloat64(from + col, true), true);
    }
    write.setFloat64(to + last, read.getFloat64(from + last, true), true);
  }
}

/** Like `copy`, but slower, and `target` shows through wherever `source` is clear. */
export function overlay(source: Bitmap, target: Bitmap, x: number, y: number): void {
  const right = Math.min(source.width, target.width - x);
  const bottom = Math.min(source.height, target.height - y);
  for (let row = Math.max(0, -y); row < bottom; row++) {
    for (let col = Math.max(0, -x); col < right; col++) {
      const index = source.pixels[row * source.width + col];
      if (index !== CLEAR) target.pixels[(y + row) * target.width + x + col] = index;
    }
  }
}

/** How many pixels in a row are equal, from `at` in one view and `otherAt` in the other. */
export function matchLength(
  view: DataView,
  at: number,
  other: DataView,
  otherAt: number,
  most: number,
): number {
  let length = 0;
  while (
    length + STRIDE <= most &&
    view.getFloat64(at + length, true) === other.getFloat64(otherAt + length, true)
  ) {
    length += STRIDE;
  }
  while (length < most && view.getUint8(at + length) === other.getUint8(otherAt + length)) length++;
  return length;
}
