// The decoder stops without a word where a file is broken, and what it leaves looks like wall.

import { crc32 } from 'node:zlib';

const PNG_SIGNATURE_BYTES = 8;
const JPEG = { scan: Buffer.from([0xff, 0xda]), end: Buffer.from([0xff, 0xd9]) };
const GIF_END = Buffer.from([0, 0x3b]);

/** Whether a file of each format is all there. */
export const IS_WHOLE = {
  PNG: hasSoundChunks,
  JPEG: (file: Buffer) => file.includes(JPEG.end, file.lastIndexOf(JPEG.scan)),
  GIF: (file: Buffer) => file.includes(GIF_END, -8),
  WebP: (file: Buffer) => file.length >= file.readUInt32LE(4) + 8,
};

/** A chunk is its length, its type, its data and a checksum. IHDR comes first and IEND last. */
function hasSoundChunks(file: Buffer): boolean {
  for (let at = PNG_SIGNATURE_BYTES; at + 12 <= file.length; ) {
    const end = at + 8 + file.readUInt32BE(at);
    if (end + 4 > file.length || crc32(file.subarray(at + 4, end)) !== file.readUInt32BE(end))
      break;
    const type = file.toString('latin1', at + 4, at + 8);
    if ((type === 'IHDR') !== (at === PNG_SIGNATURE_BYTES)) break;
    if (type === 'IEND') return true;
    at = end + 4;
  }
  return false;
}
