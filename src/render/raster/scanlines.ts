// A bitmap's rows, compressed ahead of time so that a PNG can be spliced together from many.

import { type Bitmap, matchLength } from './bitmap.js';
import { BitWriter } from './bits.js';
import { writeRun } from './deflate.js';

export const ADLER_MODULUS = 65_521;

/**
 * The top row holds its pixels, and each other row its differences from the row above, which are
 * nearly all zero. Zeros at a row's ends are left uncoded, to merge with those of its neighbours.
 */
export interface Scanlines {
  readonly width: number;
  readonly code: Uint8Array;
  /** `ROW_FIELDS` numbers a row, at the offsets below. */
  readonly rows: Int32Array;
}

/** How many bits of `code` the row has, none if it is all zeros, and the byte that they start at. */
export const BITS = 0;
export const OFFSET = 1;
/** The columns that those bits cover, the second not included. */
export const FROM = 2;
export const TO = 3;
/** For the checksum: the sum of the bytes, and of each byte times its column. */
export const SUM = 4;
export const MOMENT = 5;
export const ROW_FIELDS = 6;

const output = new BitWriter();

export function compressRows(bitmap: Bitmap): Scanlines {
  const rows = new Int32Array(bitmap.height * ROW_FIELDS);
  for (let y = 0; y < bitmap.height; y++) {
    rows.set(compressRow(bitmap, y), y * ROW_FIELDS);
    output.pad();
  }
  return { width: bitmap.width, code: output.flush().slice(), rows };
}

function compressRow({ width, pixels, view }: Bitmap, y: number): number[] {
  const start = y * width;
  const byteAt = (x: number): number =>
    (pixels[start + x] - (y > 0 ? pixels[start + x - width] : 0)) & 0xff;

  function runEnd(x: number, byte: number): number {
    let end = x;
    if (byte === 0 && y > 0)
      end += matchLength(view, start + x, view, start + x - width, width - x);
    else while (end < width && byteAt(end) === byte) end++;
    return end;
  }

  const firstBit = output.bitCount;
  const from = runEnd(0, 0);
  let [to, sum, moment] = [from, 0, 0];
  while (to < width) {
    const byte = byteAt(to);
    const count = runEnd(to, byte) - to;
    if (byte === 0 && to + count === width) break;
    writeRun(output, byte, count);
    sum += byte * count;
    moment += byte * count * (to + (count - 1) / 2);
    to += count;
  }
  return [output.bitCount - firstBit, firstBit / 8, from, to, sum, moment % ADLER_MODULUS];
}
