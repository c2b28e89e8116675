// Decodes pictures with libraries that share no code with the encoders.

import { GifReader } from 'omggif';
import { PNG } from 'pngjs';

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha. */
  readonly data: Buffer;
}

export interface DecodedGif {
  readonly width: number;
  readonly height: number;
  /** Each frame's time on screen, in milliseconds. */
  readonly delays: readonly number[];
  readonly duration: number;
  /** What is on screen after each frame. The same pixels are painted over each time. */
  readonly frames: () => Generator<Pixels>;
}

export function decodePng(png: Buffer): Pixels {
  const { width, height, data } = PNG.sync.read(png);
  return { width, height, data };
}

export function decodeGif(gif: Buffer): DecodedGif {
  const reader = new GifReader(gif);
  const { width, height } = reader;
  const delays = Array.from(
    { length: reader.numFrames() },
    (_, at) => reader.frameInfo(at).delay * 10,
  );

  function* frames(): Generator<Pixels> {
    const data = Buffer.alloc(width * height * 4);
    for (const index of delays.keys()) {
      reader.decodeAndBlitFrameRGBA(index, data);
      yield { width, height, data };
    }
  }
  return { width, height, delays, duration: delays.reduce((sum, ms) => sum + ms), frames };
}

export function lastFrame(gif: Buffer): Pixels {
  return [...decodeGif(gif).frames()][0];
}

/** As in `#ff6250`. */
export function colourAt({ width, data }: Pixels, { x, y }: { x: number; y: number }): string {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4;
  return `#${data.toString('hex', at, at + 3)}`;
}

/** A number, since a failed comparison of two whole pictures would print megabytes. */
export function differingPixels(first: Pixels, second: Pixels): number {
  if (first.width !== second.width || first.height !== second.height) return Infinity;
  if (first.data.equals(second.data)) return 0;
  let count = 0;
  for (let at = 0; at < first.data.length; at += 4) {
    if (first.data.readInt32LE(at) !== second.data.readInt32LE(at)) count++;
  }
  return count;
}

/** How many pixels have that colour in the top `share` of the picture. */
export function area({ data }: Pixels, colour: string, share = 1): number {
  const wanted = Buffer.from(`${colour.slice(1)}ff`, 'hex').readInt32LE();
  let count = 0;
  for (let at = 0; at < data.length * share; at += 4) if (data.readInt32LE(at) === wanted) count++;
  return count;
}
