import type { Pixels } from './decode.js';

/** The colours of mazebot's cards and boards. A test holds them to what is really drawn. */
const COLOURS = {
  night: [0x16, 0x14, 0x3a],
  wall: [0x5b, 0x46, 0xd9],
  floor: [0xfc, 0xf2, 0xdd],
};

/** How far compression and a screen's colour profile may move red, green or blue. */
const TOLERANCE = 12;

/** A board in the corner of a large screenshot still has this share of each colour. */
const LEAST_SHARE = 0.002;

const SAMPLES = 40_000;

/** Solving a board would be cheating. Any two of its colours give it away, however it is cropped. */
export function isOwnPicture({ width, height, data }: Pixels): boolean {
  const pixels = width * height;
  const samples = Math.min(pixels, SAMPLES);
  const present = Object.values(COLOURS).filter(([red, green, blue]) => {
    let count = 0;
    for (let sample = 0; sample < samples; sample++) {
      const at = 4 * Math.floor(((sample + ((sample * Math.SQRT2) % 1)) * pixels) / samples);
      const off = Math.max(
        Math.abs(data[at] - red),
        Math.abs(data[at + 1] - green),
        Math.abs(data[at + 2] - blue),
      );
      if (off <= TOLERANCE) count++;
    }
    return count >= samples * LEAST_SHARE;
  });
  return present.length >= 2;
}
