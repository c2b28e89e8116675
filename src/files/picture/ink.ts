// How much of the wall's colour there is at each spot of a tile.

import { quantile } from '../tally.js';
import type { Band, Cuts } from './cuts.js';
import type { Edges } from './edges.js';
import type { Picture } from './shades.js';

/** Is told of each spot of a tile, with its darkness from 0 to 1, or `TINT`. */
export interface Spots {
  add(darkness: number, x: number, y: number): void;
}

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

/** A page is there at all but this share of those places, which the walls beside a line are not. */
const MOST_OFF_PAGE = 0.15;

/** Not closures, which V8 would compile again for each picture, at a third of the whole cost. */
export class Scanner {
  readonly #picture: Picture;
  readonly #edges: Edges;
  readonly #cuts: Cuts;
  readonly #isLight: boolean;
  readonly #paper: number;
  readonly #contrast: number;
  /** For each axis and each band. */
  readonly #probes: readonly Probe[][][];
  readonly #pages: readonly number[][];

  constructor(picture: Picture, edges: Edges, cuts: Cuts) {
    this.#picture = picture;
    this.#edges = edges;
    this.#cuts = cuts;
    this.#isLight = cuts.lines === 'light';
    this.#paper = this.#isLight ? edges.dark : edges.light;
    this.#contrast = (this.#isLight ? edges.light : edges.dark) - this.#paper;
    const sizes = [picture.width, picture.height];
    this.#probes = [cuts.across, cuts.down].map((bands, axis) =>
      probesOf(bands, sizes[axis], edges.isCrisp),
    );
    this.#pages = this.#probes.map((bands, axis) =>
      bands.map(([probe]) => this.#pageInk(probe, axis, sizes[axis])),
    );
  }

  scan(tile: number, spots: Spots): void {
    const cuts = this.#cuts;
    const row = Math.floor(tile / cuts.across.length);
    const col = tile % cuts.across.length;
    const mostStrange = cuts.down[row].isLine || cuts.across[col].isLine ? MOST_BLEED : 1;
    const page = this.#pages[0][col] + this.#pages[1][row];
    const across = this.#probes[0][col];
    const down = this.#probes[1][row];
    const isFine = isWide(across[0]) || isWide(down[0]);
    for (let line = 0; line < down.length; line++) {
      const y = middleOf(down[line]);
      for (let place = 0; place < across.length; place++) {
        const x = middleOf(across[place]);
        const pixel = y * this.#picture.width + x;
        const isStrange = this.#edges.blend.strangeness(pixel) > mostStrange;
        const inked = isFine
          ? this.#inkIn(across[place], down[line], mostStrange, page) * HAIRLINE.gain
          : this.#inkAt(pixel);
        const share = Math.max(0, Math.min(inked, 1));
        const isTinted = isStrange && !(isFine && inked >= 0.5);
        spots.add(isTinted ? TINT : this.#isLight ? 1 - share : share, x, y);
      }
    }
  }

  /** 1 for as much ink as a wall has. */
  #inkAt(pixel: number): number {
    return (this.#picture.grey[pixel] - this.#paper) / this.#contrast;
  }

  /** With `less`, no more than the darkest pixel shows. */
  #inkIn(xs: Probe, ys: Probe, mostStrange: number, less?: number): number {
    const { width } = this.#picture;
    const { lineWidth } = this.#cuts;
    let sum = 0;
    let peak = 0;
    for (let y = ys[0]; y < ys[1]; y++) {
      for (let at = y * width + xs[0]; at < y * width + xs[1]; at++) {
        const inked = this.#inkAt(at);
        if (inked > FAINT && this.#edges.blend.strangeness(at) > mostStrange) continue;
        sum += inked;
        peak = Math.max(peak, inked);
      }
    }
    const area = (isWide(xs) ? lineWidth : 1) * (isWide(ys) ? lineWidth : 1);
    return less === undefined ? sum / area : Math.min(sum / area - less, peak);
  }

  /** What a page of the wall's colour adds to the outer wall beside it, and to its gaps. */
  #pageInk(probe: Probe, axis: number, size: number): number {
    const isPage = (at: number): boolean =>
      at >= 0 && at < size && quantile(this.#inksAlong([at, at + 1], axis), MOST_OFF_PAGE) > 0.5;
    const hasPage = isWide(probe) && (isPage(probe[0] - 1) || isPage(probe[1]));
    return hasPage ? quantile(this.#inksAlong(probe, axis), 0.5) - 1 / HAIRLINE.gain : 0;
  }

  #inksAlong(place: Probe, axis: number): number[] {
    const { slopes } = axis === 0 ? this.#edges.across : this.#edges.down;
    return SAMPLE_SHARES.map((share) => {
      const { line } = slopes[Math.floor(share * slopes.length)];
      const spot: Probe = [line, line + 1];
      const [xs, ys] = axis === 0 ? [place, spot] : [spot, place];
      return this.#inkIn(xs, ys, MOST_BLEED);
    });
  }
}

function middleOf(probe: Probe): number {
  return (probe[0] + probe[1]) >> 1;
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
