// How much of the wall's colour there is at each spot of a tile.

import { quantile } from '../tally.js';
import type { Band, Cuts } from './cuts.js';
import type { Edges } from './edges.js';
import type { Picture } from './shades.js';

/** Calls `visit` for each spot of a tile, with its darkness from 0 to 1, or `TINT`. */
export type Scan = (tile: number, visit: (darkness: number, x: number, y: number) => void) => void;

export const TINT = -1;

/** Where to look along one axis: at one pixel, or across the whole of a fine line. */
type Probe = readonly [first: number, end: number];

/** Edges are blurred, so a tile is judged without this many pixels and this share at each side. */
const INSET = { pixels: 1, share: 0.1 };

/** In a crisp picture, a band up to this wide is judged by all of its pixels. */
const SMALL_BAND = 3;

/**
 * A line finer than `width` may be smeared or off its place, so where corridors leave `room` its
 * ink is added up. One wall may have half the ink of the next, and `gain` makes up for that.
 */
const HAIRLINE = { width: 7, room: 4, smear: 0.5, gain: 1.6 };

/** Compression bleeds the colour of a dot into the lines around it, by up to this strangeness. */
const MOST_BLEED = 2.5;

/** With less ink than this, it hardly matters what colour a pixel is. */
const FAINT = 0.05;

/** Where along a line to see what is usual for it. */
const SAMPLE_SHARES = Array.from({ length: 15 }, (_, index) => (index + 3) / 21);

export function scanner(picture: Picture, edges: Edges, cuts: Cuts): Scan {
  const { width, height, grey } = picture;
  const { strangeness, isCrisp } = edges;
  const sizes = [width, height];
  const probes = [cuts.across, cuts.down].map((bands, axis) =>
    probesOf(bands, sizes[axis], isCrisp),
  );
  const isLight = cuts.lines === 'light';
  const [ink, paper] = isLight ? [edges.light, edges.dark] : [edges.dark, edges.light];

  /** 1 for as much ink as a wall has. With `less`, no more than the darkest pixel shows. */
  function inkIn(xs: Probe, ys: Probe, mostStrange: number, less?: number): number {
    let sum = 0;
    let peak = 0;
    for (let y = ys[0]; y < ys[1]; y++) {
      for (let at = y * width + xs[0]; at < y * width + xs[1]; at++) {
        const inked = (grey[at] - paper) / (ink - paper);
        if (inked > FAINT && strangeness(at) > mostStrange) continue;
        sum += inked;
        peak = Math.max(peak, inked);
      }
    }
    const area = (isWide(xs) ? cuts.lineWidth : 1) * (isWide(ys) ? cuts.lineWidth : 1);
    return less === undefined ? sum / area : Math.min(sum / area - less, peak);
  }

  /** What a page of the wall's colour adds to the outer wall beside it, and to its gaps. */
  function pageInk(probe: Probe, axis: number): number {
    const { slopes } = axis === 0 ? edges.across : edges.down;
    function usual(place: Probe): number {
      const inks = SAMPLE_SHARES.map((share) => {
        const { line } = slopes[Math.floor(share * slopes.length)];
        const spot: Probe = [line, line + 1];
        return axis === 0 ? inkIn(place, spot, MOST_BLEED) : inkIn(spot, place, MOST_BLEED);
      });
      return quantile(inks, 0.5);
    }
    const isPage = (at: number): boolean =>
      at >= 0 && at < sizes[axis] && usual([at, at + 1]) > 0.5;
    const hasPage = isWide(probe) && (isPage(probe[0] - 1) || isPage(probe[1]));
    return hasPage ? usual(probe) - 1 / HAIRLINE.gain : 0;
  }
  const pages = probes.map((bands, axis) => bands.map(([probe]) => pageInk(probe, axis)));

  return (tile, visit) => {
    const row = Math.floor(tile / cuts.across.length);
    const col = tile % cuts.across.length;
    const mostStrange = cuts.down[row].isLine || cuts.across[col].isLine ? MOST_BLEED : 1;
    const page = pages[0][col] + pages[1][row];
    for (const ys of probes[1][row]) {
      for (const xs of probes[0][col]) {
        const x = (xs[0] + xs[1]) >> 1;
        const y = (ys[0] + ys[1]) >> 1;
        const gain = isWide(xs) || isWide(ys) ? HAIRLINE.gain : 1;
        const inked = Math.max(0, Math.min(inkIn(xs, ys, mostStrange, page) * gain, 1));
        const isTinted = inked < 0.5 && strangeness(y * width + x) > mostStrange;
        visit(isTinted ? TINT : isLight ? 1 - inked : inked, x, y);
      }
    }
  };
}

function isWide(probe: Probe): boolean {
  return probe[1] - probe[0] > 1;
}

function probesOf(bands: readonly Band[], size: number, isCrisp: boolean): Probe[][] {
  const widest = Math.max(...bands.map(({ from, to }) => to - from));
  return bands.map(({ from, to, isLine }) => {
    const width = to - from;
    if (isLine && width < HAIRLINE.width && widest >= HAIRLINE.room) {
      const [first, end] = [Math.floor(from - HAIRLINE.smear), Math.ceil(to + HAIRLINE.smear)];
      return [[Math.max(first, 0), Math.min(end, size)]];
    }
    const inset = isCrisp && width <= SMALL_BAND ? 0 : INSET.pixels + INSET.share * width;
    const middle = Math.min(Math.floor((from + to) / 2), size - 1);
    const first = Math.min(Math.ceil(from + inset - 0.5), middle);
    const end = Math.max(Math.ceil(to - inset - 0.5), middle + 1);
    return Array.from({ length: end - first }, (_, step) => [first + step, first + step + 1]);
  });
}
