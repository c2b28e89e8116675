import { createRequire } from 'node:module';
import { crc32 } from 'node:zlib';
import type { SKRSContext2D } from '@napi-rs/canvas';
import { MAX_PICTURE_SIDE, MAX_PIXELS } from '../limits.js';
import { Unreadable } from '../refusal.js';
import type { Pixels } from './shades.js';

/** An SVG is enlarged up to this many pixels a side, so that its finest walls are still there. */
const SVG_SIDE = 2400;

const require = createRequire(import.meta.url);

/** Setting `src` reads only the header, so the size is checked before there are any pixels. */
export function decode(bytes: Uint8Array, isVector = false): Pixels {
  // The canvas is slow to load, and text needs none.
  const { createCanvas, Image }: typeof import('@napi-rs/canvas') = require('@napi-rs/canvas');
  const image = new Image();
  image.src = bytes;
  const longest = Math.max(image.width, image.height);
  // A whole-number scale leaves no seams between the squares of a wall.
  const scale = isVector ? Math.floor(SVG_SIDE / longest) || SVG_SIDE / longest : 1;
  const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
  if (!(width * height > 0)) throw damaged();
  if (width * height > MAX_PIXELS || Math.max(width, height) > MAX_PICTURE_SIDE) {
    throw new Unreadable('too-large', (words) =>
      words.largePicture(width, height, MAX_PICTURE_SIDE, MAX_PIXELS),
    );
  }
  function draw(wide: number, high: number): SKRSContext2D {
    const context = createCanvas(wide, high).getContext('2d');
    try {
      context.drawImage(image, 0, 0, wide, high);
    } catch {
      throw damaged();
    }
    return context;
  }
  // The first drawing decodes the image and turns it as its EXIF says, which may swap its sides.
  if (!isVector) draw(1, 1);
  const context = isVector ? draw(width, height) : draw(image.naturalWidth, image.naturalHeight);
  const upright = { width: context.canvas.width, height: context.canvas.height };
  // The image and the canvas each hold all the pixels, and the collector would free them too late.
  image.src = new Uint8Array(0);
  const { data } = context.getImageData(0, 0, upright.width, upright.height);
  context.canvas.width = 1;
  return { ...upright, data };
}

export function damaged(): Unreadable {
  return new Unreadable('damaged', (words) => words.damagedPicture);
}

const PNG_SIGNATURE_BYTES = 8;
const JPEG = { scan: Buffer.from([0xff, 0xda]), end: Buffer.from([0xff, 0xd9]) };
const GIF_END = Buffer.from([0, 0x3b]);

/**
 * Whether a file of each format is all there. The decoder stops silently where a file is broken,
 * and what it leaves blank looks like wall.
 */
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
