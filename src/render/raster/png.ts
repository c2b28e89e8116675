import { crc32 } from 'node:zlib';
import { PALETTE } from '../palette.js';
import { type Bitmap, matchLength, type Size } from './bitmap.js';
import { RunDeflater } from './deflate.js';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;
/** Stores each pixel as its difference from the one above, which in a maze is nearly always 0. */
const UP_FILTER = 2;

const PALETTE_CHUNK = chunk('PLTE', PALETTE);
const END_CHUNK = chunk('IEND', new Uint8Array());
const deflater = new RunDeflater();

export function encodePng(bitmap: Bitmap): Buffer {
  const data = chunk('IDAT', compress(bitmap));
  return Buffer.concat([SIGNATURE, headerChunk(bitmap), PALETTE_CHUNK, data, END_CHUNK]);
}

function compress({ width, height, pixels, view }: Bitmap): Uint8Array {
  deflater.start();
  deflater.run(UP_FILTER, 1);
  // The top row is compared with zeros, so it is stored as it is.
  for (let at = 0; at < width; at++) deflater.run(pixels[at], 1);
  for (let at = width; at < width * height; ) {
    deflater.run(UP_FILTER, 1);
    for (const end = at + width; at < end; ) {
      const difference = pixels[at] - pixels[at - width];
      let next = at + 1;
      if (difference === 0) next += matchLength(view, next, view, next - width, end - next);
      else while (next < end && pixels[next] - pixels[next - width] === difference) next++;
      deflater.run(difference & 0xff, next - at);
      at = next;
    }
  }
  return deflater.finish();
}

function headerChunk({ width, height }: Size): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([BIT_DEPTH, INDEXED_COLOUR], 8);
  return chunk('IHDR', header);
}

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(data.length + 12);
  bytes.writeUInt32BE(data.length, 0);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
