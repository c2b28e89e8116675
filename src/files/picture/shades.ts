import { quantile } from '../tally.js';

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha for each pixel. */
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A picture with nothing transparent in it. */
export interface FlatPicture extends Pixels {
  /** From 0 for black to 255 for white, for each pixel. */
  readonly grey: Uint8Array;
}

/** One of the two main colours of a picture. */
export type Shade = 'dark' | 'light';

const WHITE = 255;
const MID_GREY = 128;

/** With a smaller share of dark pixels, what is drawn was meant for a dark page. */
const LEAST_DARK_SHARE = 0.05;

/** Lays the pixels on a page that they show up against. They are changed in place. */
export function flatten(pixels: Pixels): FlatPicture {
  const { width, height, data } = pixels;
  const grey = new Uint8Array(width * height);
  if (fillGrey(grey, data) === WHITE) return { width, height, data, grey };

  let [opaque, dark] = [0, 0];
  for (let pixel = 0; pixel < grey.length; pixel++) {
    if (data[4 * pixel + 3] === 0) continue;
    opaque++;
    if (grey[pixel] < MID_GREY) dark++;
  }
  const page = dark < opaque * LEAST_DARK_SHARE ? 0 : WHITE;
  for (let pixel = 0, at = 0; pixel < grey.length; pixel++, at += 4) {
    const opacity = data[at + 3] / WHITE;
    if (opacity === 1) continue;
    for (let part = at; part < at + 3; part++) data[part] = page + (data[part] - page) * opacity;
    grey[pixel] = greyAt(data, at);
  }
  return { width, height, data, grey };
}

/** Returns `WHITE` only if every pixel is opaque. */
function fillGrey(grey: Uint8Array, data: Pixels['data']): number {
  let alpha = WHITE;
  for (let pixel = 0, at = 0; pixel < grey.length; pixel++, at += 4) {
    grey[pixel] = greyAt(data, at);
    alpha &= data[at + 3];
  }
  return alpha;
}

/** Blue counts for more than it does to the eye, so that yellow on white is still a wall. */
function greyAt(data: Pixels['data'], at: number): number {
  return (data[at] + 2 * data[at + 1] + data[at + 2]) >> 2;
}

/** A colour without its shade: how much more red, and how much more blue, it has than green. */
type Hue = readonly [red: number, blue: number];

export function hueAt({ data }: Pixels, pixel: number): Hue {
  return [data[4 * pixel] - data[4 * pixel + 1], data[4 * pixel + 2] - data[4 * pixel + 1]];
}

export interface Colour {
  readonly grey: number;
  readonly hue: Hue;
}

export function usualColour(picture: FlatPicture, pixels: readonly number[]): Colour {
  const median = (of: (pixel: number) => number): number => quantile(pixels.map(of), 0.5);
  const [red, blue] = [0, 1].map((part) => median((pixel) => hueAt(picture, pixel)[part]));
  return { grey: median((pixel) => picture.grey[pixel]), hue: [red, blue] };
}

/** How far compression may move a hue, to which strong colours add a share of their strength. */
const HUE_NOISE = 34;
const HUE_NOISE_SHARE = 0.15;

/** How far compression may take a blend of two hues beyond either. */
const HUE_OVERSHOOT = 0.1;

function isNoise(red: number, blue: number): boolean {
  return red * red + blue * blue <= HUE_NOISE * HUE_NOISE;
}

/** All the mixtures of two colours. */
export class Blend {
  constructor(
    private readonly picture: FlatPicture,
    private readonly from: Colour,
    private readonly to: Colour,
  ) {}

  /** How far a pixel is from every mixture. Above 1, the pixel has a third colour. */
  strangeness(pixel: number): number {
    const { picture, from, to } = this;
    const green = picture.data[4 * pixel + 1];
    const red = picture.data[4 * pixel] - green - from.hue[0];
    const blue = picture.data[4 * pixel + 2] - green - from.hue[1];
    const spanRed = to.hue[0] - from.hue[0];
    const spanBlue = to.hue[1] - from.hue[1];
    if (isNoise(red, blue) || isNoise(red - spanRed, blue - spanBlue)) return 0;

    const byShade = (picture.grey[pixel] - from.grey) / (to.grey - from.grey);
    const byHue = (red * spanRed + blue * spanBlue) / (spanRed ** 2 + spanBlue ** 2 || 1);
    const least = Math.min(byShade, 0) - HUE_OVERSHOOT;
    const share = Math.max(least, Math.min(byHue, Math.max(byShade, 1) + HUE_OVERSHOOT));
    const strength = Math.sqrt(
      (from.hue[0] + share * spanRed) ** 2 + (from.hue[1] + share * spanBlue) ** 2,
    );
    const noise = HUE_NOISE + HUE_NOISE_SHARE * strength;
    return Math.sqrt((red - share * spanRed) ** 2 + (blue - share * spanBlue) ** 2) / noise;
  }
}
