import type { Crossings } from './edges.js';

/** A distance at which edges repeat. */
export interface Pitch {
  /** In pixels. */
  readonly length: number;
  /** 1 if every edge of each kind is a whole number of pitches from every other, and 0 by chance. */
  readonly fit: number;
}

const BINS_A_PIXEL = 4;

/** How many frequencies are tried between two that differ by one cycle across the region. */
const PADDING = 4;

/** A pixel of wall and a pixel of floor. */
const FINEST = 2;

const LEAST_FIT = 0.4;

/** The peaks in the spectrum of the edges, the longest pitch first. */
export function findPitches({ darkening, lightening }: Crossings): Pitch[] {
  const all = [...darkening, ...lightening];
  const first = all.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  const span = all.reduce((a, b) => Math.max(a, b), 0) - first;
  if (!(span >= FINEST)) return [];
  const size = 2 ** Math.ceil(Math.log2(span * BINS_A_PIXEL * PADDING));
  const fits = new Float64Array(size / BINS_A_PIXEL / FINEST + 2);
  for (const places of [darkening, lightening]) {
    const [real, imaginary] = [new Float64Array(size), new Float64Array(size)];
    for (const place of places) real[Math.round((place - first) * BINS_A_PIXEL)]++;
    fourier(real, imaginary);
    for (let k = 0; k < fits.length; k++) {
      fits[k] += Math.sqrt(real[k] ** 2 + imaginary[k] ** 2) / all.length;
    }
  }
  const pitches: Pitch[] = [];
  for (let k = 1; k < fits.length - 1; k++) {
    const [before, fit, after] = [fits[k - 1], fits[k], fits[k + 1]];
    if (fit < LEAST_FIT || fit <= before || fit < after) continue;
    const peak = k + (after - before) / (2 * (2 * fit - before - after));
    pitches.push({ length: size / BINS_A_PIXEL / peak, fit });
  }
  return pitches;
}

/** The fast Fourier transform, in place, of a length that is a power of two. */
function fourier(real: Float64Array, imaginary: Float64Array): void {
  const size = real.length;
  for (let index = 1, reversed = 0; index < size; index++) {
    let bit = size >> 1;
    for (; reversed & bit; bit >>= 1) reversed ^= bit;
    reversed ^= bit;
    // The imaginary parts are all 0 as yet.
    if (index < reversed) [real[index], real[reversed]] = [real[reversed], real[index]];
  }
  for (let half = 1; half < size; half *= 2) {
    for (let k = 0; k < half; k++) {
      const cos = Math.cos((Math.PI * k) / half);
      const sin = Math.sin((Math.PI * k) / half);
      for (let low = k, high = k + half; high < size; low += 2 * half, high += 2 * half) {
        const turnedReal = real[high] * cos + imaginary[high] * sin;
        const turnedImaginary = imaginary[high] * cos - real[high] * sin;
        real[high] = real[low] - turnedReal;
        imaginary[high] = imaginary[low] - turnedImaginary;
        real[low] += turnedReal;
        imaginary[low] += turnedImaginary;
      }
    }
  }
}
