import type { Box } from '../masks.js';
import { quantile, unevenSample } from '../tally.js';
import { Blend, type FlatPicture, usualColour } from './shades.js';

/** Along one axis, the places where the shade falls and rises, in pixels and parts of one. */
export interface Crossings {
  readonly slopes: readonly Slope[];
  readonly darkening: readonly number[];
  readonly lightening: readonly number[];
  /** How far it is across a narrow dark stretch, and across a narrow light one. */
  readonly darkRun: number;
  readonly lightRun: number;
}

/** The edges between the two main colours of a region. */
export interface Edges {
  readonly across: Crossings;
  readonly down: Crossings;
  readonly dark: number;
  readonly light: number;
  readonly blend: Blend;
  /** Whether nothing has been smoothed, so that every pixel can be believed. */
  readonly isCrisp: boolean;
}

/** A stretch of a line of pixels over which the shade goes one way. */
interface Slope {
  readonly line: number;
  readonly middle: number;
  readonly rise: number;
  readonly darkPixel: number;
  readonly lightPixel: number;
}

/** At most this many rows, and as many columns, of pixels are sampled. More would add nothing. */
const MOST_LINES = 120;

/** Smaller changes of shade, from one pixel to the next and in all, are noise. */
const LEAST_STEP = 2;
const LEAST_RISE = 16;

/** Faint grid lines and the ripples of compression stay under this share of a wall's contrast. */
const FAINT_SHARE = 0.4;

const COLOUR_SAMPLES = 2000;
const CRISP_SHARE = 0.95;

export function findEdges(picture: FlatPicture, box: Box): Edges | undefined {
  const { width, grey } = picture;
  const slopes = [
    findSlopes(grey, [box.left, box.right, 1], [box.top, box.bottom, width]),
    findSlopes(grey, [box.top, box.bottom, width], [box.left, box.right, 1]),
  ];
  if (slopes.some((list) => list.length === 0)) return undefined;
  const sample = slopes.flatMap((list) => {
    const stride = Math.ceil(list.length / COLOUR_SAMPLES) | 1;
    return list.filter((_, index) => index % stride === 0);
  });
  const least = FAINT_SHARE * usualContrast(sample);
  const strong = sample.filter(({ rise }) => Math.abs(rise) >= least);
  const steep = slopes.map((list) => list.filter(({ rise }) => Math.abs(rise) >= least));
  // A colour is truest half way from one edge to the next.
  const [darks, lights]: number[][] = [[], []];
  for (const [axis, list] of steep.entries()) {
    const stride = Math.ceil(list.length / COLOUR_SAMPLES) | 1;
    for (let index = 0; index + 1 < list.length; index += stride) {
      const [{ line, middle, rise }, next] = [list[index], list[index + 1]];
      if (next.line !== line || next.rise * rise > 0) continue;
      const at = Math.floor((middle + next.middle) / 2);
      (rise < 0 ? darks : lights).push(axis === 0 ? line * width + at : at * width + line);
    }
  }
  const [dark, light] = [darks, lights].map((pixels) => usualColour(picture, pixels));
  if (!(light.grey - dark.grey >= LEAST_RISE && light.grey < 256)) return undefined;
  const blend = new Blend(picture, dark, light);
  const isWall = ({ darkPixel, lightPixel }: Slope): boolean =>
    blend.strangeness(darkPixel) <= 1 && blend.strangeness(lightPixel) <= 1;
  const isSharp = ({ darkPixel, lightPixel }: Slope): boolean =>
    [1, width].includes(Math.abs(darkPixel - lightPixel));
  const exact = strong.filter(
    (slope) =>
      isSharp(slope) && Math.abs(Math.abs(slope.rise) - (light.grey - dark.grey)) < LEAST_STEP,
  );
  const isCrisp = exact.length >= strong.filter(isWall).length * CRISP_SHARE;
  // Where nothing is smoothed, a gradual slope passes through a mark.
  const [across, down] = steep.map((list) =>
    crossingsOf(list.filter((slope) => isWall(slope) && (isSharp(slope) || !isCrisp))),
  );
  return { across, down, dark: dark.grey, light: light.grey, blend, isCrisp };
}

/** A range of rows or columns. `stride` is the distance between two of them in the pixel array. */
type Range = [first: number, end: number, stride: number];

function findSlopes(grey: Uint8Array, along: Range, lines: Range): Slope[] {
  const [first, end, stride] = along;
  const span = lines[1] - lines[0];
  const count = Math.min(span, MOST_LINES);
  const slopes: Slope[] = [];
  for (let line = 0; line < count; line++) {
    const offset = unevenSample(line, count, span);
    const origin = (lines[0] + offset) * lines[2];
    let [rise, moment, from] = [0, 0, 0];
    for (let at = first + 1, pixel = origin + first * stride; at <= end; at++, pixel += stride) {
      const step = at < end ? grey[pixel + stride] - grey[pixel] : 0;
      const isLevel = Math.abs(step) < LEAST_STEP;
      // Enlarging repeats pixels, which puts a ledge in the middle of a slope.
      const isLedge =
        isLevel &&
        at + 1 < end &&
        (grey[pixel + 2 * stride] - grey[pixel + stride]) * Math.sign(rise) >= LEAST_RISE;
      if (rise !== 0 && (isLevel ? !isLedge : step * rise < 0)) {
        if (Math.abs(rise) >= LEAST_RISE) {
          const [darkPixel, lightPixel] = rise > 0 ? [from, pixel] : [pixel, from];
          slopes.push({
            line: lines[0] + offset,
            middle: moment / rise,
            rise,
            darkPixel,
            lightPixel,
          });
        }
        rise = moment = 0;
      }
      if (isLevel) continue;
      if (rise === 0) from = pixel;
      rise += step;
      moment += step * at;
    }
  }
  return slopes;
}

/** Half of all the change in shade comes from slopes at least this high. */
function usualContrast(slopes: readonly Slope[]): number {
  const rises = slopes.map(({ rise }) => Math.abs(rise)).sort((a, b) => b - a);
  let left = rises.reduce((sum, rise) => sum + rise) / 2;
  let index = 0;
  for (; left > rises[index]; index++) left -= rises[index];
  return rises[index];
}

function crossingsOf(slopes: readonly Slope[]): Crossings {
  const [darkening, lightening, darkRuns, lightRuns]: number[][] = [[], [], [], []];
  for (const [index, { line, middle, rise }] of slopes.entries()) {
    (rise < 0 ? darkening : lightening).push(middle);
    const next = slopes[index + 1];
    if (next?.line !== line || next.rise * rise > 0) continue;
    (rise < 0 ? darkRuns : lightRuns).push(next.middle - middle);
  }
  const [darkRun, lightRun] = [darkRuns, lightRuns].map((runs) => quantile(runs, 0.4));
  return { slopes, darkening, lightening, darkRun, lightRun };
}
