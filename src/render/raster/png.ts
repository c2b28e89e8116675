import { crc32 } from 'node:zlib';
import { PALETTE } from '../palette.js';
import type { Box, Size } from './bitmap.js';
import { BitWriter } from './bits.js';
import { endBlock, startBlock, writeRun } from './deflate.js';
import {
  ADLER_MODULUS,
  BITS,
  FROM,
  MOMENT,
  OFFSET,
  ROW_FIELDS,
  type Scanlines,
  SUM,
  TO,
} from './scanlines.js';

/** Pieces of one height, side by side. */
export interface Strip extends Omit<Box, 'width'> {
  readonly pieces: readonly { readonly scanlines: Scanlines }[];
}

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;
/** Deflate with a 32 kB window. */
const ZLIB_HEADER = Buffer.of(0x78, 0x01);
/** A row's first byte says whether it holds pixels or differences from the row above. */
const NO_FILTER = 0;
const UP_FILTER = 2;

const PALETTE_CHUNK = chunk('PLTE', PALETTE);
const END_CHUNK = chunk('IEND');
const output = new BitWriter();

/** `strips` go from top to bottom and share no row. The rest is index 0, the backdrop. */
export function encodePng(size: Size, strips: readonly Strip[]): Buffer {
  const data = chunk('IDAT', ZLIB_HEADER, ...compress(size, strips));
  return Buffer.concat([SIGNATURE, headerChunk(size), PALETTE_CHUNK, data, END_CHUNK]);
}

/** The deflated rows and their checksum. Zeros cost nothing until something else follows them. */
function compress({ width, height }: Size, strips: readonly Strip[]): Uint8Array[] {
  const total = (width + 1) * height;
  let written = 0;
  let sum = 0;
  let moment = 0;

  startBlock(output);
  for (const strip of strips) {
    const pieces = strip.pieces.map((piece) => piece.scanlines);
    for (let row = 0; row < strip.height; row++) {
      const rowStart = (strip.y + row) * (width + 1);
      const filter = row === 0 ? NO_FILTER : UP_FILTER;
      writeRun(output, 0, rowStart - written);
      writeRun(output, filter, 1);
      written = rowStart + 1;
      let rowSum = filter;
      let rowMoment = 0;

      const at = row * ROW_FIELDS;
      let left = 1 + strip.x;
      for (const { rows, code, width: pieceWidth } of pieces) {
        if (rows[at + BITS] > 0) {
          writeRun(output, 0, rowStart + left + rows[at + FROM] - written);
          output.splice(code, rows[at + OFFSET], rows[at + BITS]);
          written = rowStart + left + rows[at + TO];
          rowSum += rows[at + SUM];
          rowMoment += rows[at + MOMENT] + rows[at + SUM] * left;
        }
        left += pieceWidth;
      }
      sum += rowSum;
      moment = (moment + rowMoment + rowSum * rowStart) % ADLER_MODULUS;
    }
  }
  writeRun(output, 0, total - written);
  endBlock(output);
  return [output.flush(), adler32(total, sum % ADLER_MODULUS, moment)];
}

/** Adler-32 in closed form, from the sum of the bytes and of each byte times its position. */
function adler32(length: number, sum: number, moment: number): Buffer {
  const checksum = Buffer.allocUnsafe(4);
  checksum.writeUInt16BE((length * (1 + sum) - moment + ADLER_MODULUS) % ADLER_MODULUS, 0);
  checksum.writeUInt16BE((1 + sum) % ADLER_MODULUS, 2);
  return checksum;
}

function headerChunk({ width, height }: Size): Buffer {
  const header = Buffer.allocUnsafe(13).fill(0);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([BIT_DEPTH, INDEXED_COLOUR], 8);
  return chunk('IHDR', header);
}

/** A length, the type, the data and a checksum of those two. */
function chunk(type: string, ...data: Uint8Array[]): Buffer {
  const blank = Buffer.allocUnsafe(4);
  const bytes = Buffer.concat([blank, Buffer.from(type), ...data, blank]);
  bytes.writeUInt32BE(bytes.length - 12, 0);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
