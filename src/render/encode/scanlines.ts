// A bitmap's rows, compressed ahead of time so that a PNG can be spliced together from many.

import { type Bitmap, matchLength } from './bitmap.js';
import { BitWriter, WORD_BITS } from './bits.js';
import { writeRun } from './deflate.js';

export const ADLER_MODULUS = 65_521;

/**
 * The top row holds its pixels, and each other row its differences from the row above, which are
 * nearly all zero. Zeros at a row's ends are left uncoded, to merge with those of its neighbours.
 */
export interface Scanlines {
  readonly width: number;
  readonly code: Uint16Array;
  /** Four numbers a row: its bits, the word that they start at, and the columns from and to. */
  readonly rows: Int32Array;
  /** For the checksum: the sum of the bytes, and of each byte times its column and its row. */
  readonly sum: number;
  readonly columnMoment: number;
  readonly rowMoment: number;
}

export const ROW_FIELDS = 4;

const output = new BitWriter();

export function compressRows(bitmap: Bitmap): Scanlines {
  const { width, height } = bitmap;
  const rows = new Int32Array(height * ROW_FIELDS);
  let [sum, columnMoment, rowMoment] = [0, 0, 0];

  for (let y = 0; y < height; y++) {
    const firstBit = output.bitCount;
    const from = runEnd(bitmap, 0, y, 0);
    let to = from;
    while (to < width) {
      const byte = byteAt(bitmap, to, y);
      const count = runEnd(bitmap, to, y, byte) - to;
      if (byte === 0 && to + count === width) break;
      writeRun(output, byte, count);
      sum += byte * count;
      columnMoment += byte * count * (to + (count - 1) / 2);
      rowMoment += byte * count * y;
      to += count;
    }
    rows.set([output.bitCount - firstBit, firstBit / WORD_BITS, from, to], y * ROW_FIELDS);
    output.pad();
  }

  const bytes = output.flush();
  const code = new Uint16Array(bytes.length / 2).map(
    (_, at) => bytes[2 * at] | (bytes[2 * at + 1] << 8),
  );
  return {
    width,
    code,
    rows,
    sum: sum % ADLER_MODULUS,
    columnMoment: columnMoment % ADLER_MODULUS,
    rowMoment: rowMoment % ADLER_MODULUS,
  };
}

function byteAt({ width, pixels }: Bitmap, x: number, y: number): number {
  const at = y * width + x;
  return (pixels[at] - (y > 0 ? pixels[at - width] : 0)) & 0xff;
}

/** The first column from `x` on whose byte is not `byte`. */
function runEnd(bitmap: Bitmap, x: number, y: number, byte: number): number {
  const { width, view } = bitmap;
  const at = y * width + x;
  if (byte === 0 && y > 0) return x + matchLength(view, at, view, at - width, width - x);
  let end = x;
  while (end < width && byteAt(bitmap, end, y) === byte) end++;
  return end;
}
