import type { Pixels } from './decode.js';

/** The colours of mazebot's cards and boards. A test holds them to what is really drawn. */
const BACKDROP = 0x16143a;
const THEMES = [
  { wall: 0x5b46d9, floors: [0xfff7e6, 0xf8ecd3] },
  { wall: 0x1479e0, floors: [0xd9f0fc, 0xb5def5] },
  { wall: 0x69738f, floors: [0xfff7e6, 0xf8ecd3] },
  { wall: 0xb9532b, floors: [0xf8ecd3, 0xefd9a8] },
];

/** How far compression and a screen's colour profile may move red, green or blue. */
const TOLERANCE = 9;

/** The share of a colour for a board in the corner of a screenshot, and for one cropped close. */
const TRACE = 0.002;
const PLENTY = 0.12;

const SAMPLES = 20_000;

/**
 * Solving a board would be cheating. Its backdrop with its wall or floor gives it away, and if the
 * backdrop is cropped off, so does the floor with its wall or its chequers.
 */
export function isOwnPicture({ width, height, data }: Pixels): boolean {
  const pixels = width * height;
  const samples = Math.min(pixels, SAMPLES);
  // Uneven steps cannot fall in with the maze's own.
  const places = Int32Array.from(
    { length: samples },
    (_, sample) => 4 * Math.floor(((sample + ((sample * Math.SQRT2) % 1)) * pixels) / samples),
  );
  function shareOf(colour: number): number {
    const [red, green, blue] = [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
    let count = 0;
    for (let sample = 0; sample < samples; sample++) {
      const at = places[sample];
      const off = Math.max(
        Math.abs(data[at] - red),
        Math.abs(data[at + 1] - green),
        Math.abs(data[at + 2] - blue),
      );
      if (off <= TOLERANCE) count++;
    }
    return count / samples;
  }
  const backdrop = shareOf(BACKDROP);
  return THEMES.some(({ wall, floors }) => {
    const [light, shaded] = floors.map(shareOf);
    const [hasWall, floor] = [shareOf(wall) >= TRACE, light + shaded];
    if (backdrop >= TRACE && (hasWall || floor >= TRACE)) return true;
    return (hasWall && floor >= PLENTY) || Math.min(light, shaded) >= PLENTY;
  });
}
