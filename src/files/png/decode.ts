import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { MAX_PICTURE_SIDE, MAX_PIXELS } from '../limits.js';
import { describeCount, Unreadable } from '../refusal.js';

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha for each pixel. */
  readonly data: Uint8Array;
}

const SIGNATURE_BYTES = 8;
/** A chunk's length and type come before its data, and a checksum after. */
const CHUNK_HEAD_BYTES = 8;
const CHUNK_TAIL_BYTES = 4;
const MAX_CHUNKS = 50_000;
const MAX_PALETTE_BYTES = 256 * 3;

/** By the header's colour type. */
const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** Interlacing stores up to two rows for each of the picture's, each with a filter and padding. */
const SPARE_BYTES_A_ROW = 4;
const SPARE_BYTES = 16;

/** pngjs believes whatever a file claims, so the claims are checked before it sees them. */
export function decodePng(bytes: Uint8Array): Pixels {
  try {
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const { chunks, end } = splitChunks(file);
    const [header, ...moreHeaders] = chunks.get('IHDR') ?? [];
    const palettes = chunks.get('PLTE') ?? [];
    const maxOutputLength = checkHeader(header);
    if (moreHeaders.length > 0 || Buffer.concat(palettes).length > MAX_PALETTE_BYTES) {
      throw damaged();
    }
    inflateSync(Buffer.concat(chunks.get('IDAT') ?? []), { maxOutputLength });
    return PNG.sync.read(file.subarray(0, end));
  } catch (error) {
    throw error instanceof Unreadable ? error : damaged();
  }
}

function splitChunks(file: Buffer): { chunks: Map<string, Buffer[]>; end: number } {
  const chunks = new Map<string, Buffer[]>();
  let end = SIGNATURE_BYTES;
  for (let count = 0; !chunks.has('IEND'); count++) {
    if (count > MAX_CHUNKS) throw damaged();
    const start = end + CHUNK_HEAD_BYTES;
    const type = file.toString('latin1', start - 4, start);
    const data = file.subarray(start, start + file.readUInt32BE(end));
    const ofType = chunks.get(type) ?? [];
    ofType.push(data);
    chunks.set(type, ofType);
    end = start + data.length + CHUNK_TAIL_BYTES;
  }
  return { chunks, end };
}

/** Returns the most bytes that the picture's data can honestly inflate to. */
function checkHeader(header: Buffer): number {
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  const [depth, channels] = [header[8], CHANNELS[header[9]]];
  if (width * height > MAX_PIXELS || Math.max(width, height) > MAX_PICTURE_SIDE) {
    throw new Unreadable(
      'too-large',
      `This picture is ${describeCount(width)} by ${describeCount(height)} pixels, and the most ` +
        `I can read is ${describeCount(MAX_PICTURE_SIDE)} a side and ` +
        `${describeCount(MAX_PIXELS)} in all. Try a smaller copy.`,
    );
  }
  if (width * height === 0 || depth > 16 || !channels) throw damaged();
  return height * (Math.ceil((width * channels * depth) / 8) + SPARE_BYTES_A_ROW) + SPARE_BYTES;
}

function damaged(): Unreadable {
  return new Unreadable('damaged', 'This PNG is damaged or cut short. Save it again and retry.');
}
