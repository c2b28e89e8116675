// Measures each tile of a region: how much of it is dark, light, or in a third colour.

import type { Box } from '../masks.js';
import { quantile } from '../tally.js';
import { type Band, type Cuts, EDGE_SLIVER } from './cuts.js';
import type { Crossings, Edges } from './edges.js';
import type { FlatPicture } from './shades.js';

/** Receives each spot of a tile, with its darkness from 0 to 1, or `TINT` for a third colour. */
interface Spots {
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

/** The places along a line, as shares of its length, at which its usual ink is sampled. */
const SAMPLE_SHARES = Array.from({ length: 15 }, (_, index) => (index + 3) / 21);

/** A page is inked at all but this share of the samples. The walls that meet a line are not. */
const MOST_OFF_PAGE = 0.15;

/**
 * Measures the ink in tiles. It is a class because V8 would compile closures again for each
 * picture, which took a third of the time.
 */
class Scanner {
  readonly #picture: FlatPicture;
  readonly #edges: Edges;
  readonly #cuts: Cuts;
  readonly #isLight: boolean;
  readonly #paper: number;
  readonly #contrast: number;
  /** The probes, by axis and then by band. */
  readonly #probes: readonly Probe[][][];
  readonly #pages: readonly number[][];

  constructor(picture: FlatPicture, edges: Edges, cuts: Cuts) {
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

  /** The ink in a pixel, where 1 is as much as a wall has. */
  #inkAt(pixel: number): number {
    return (this.#picture.grey[pixel] - this.#paper) / this.#contrast;
  }

  /** The ink in an area. `less` is taken off it, and then the darkest pixel caps the result. */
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

/** What is in each tile of a region, row by row, before it is known which colour is the wall. */
export interface Tiles extends Cuts {
  readonly edges: Edges;
  /** Whether the picture ends where the tiles do. */
  readonly isCutOff: Readonly<Record<keyof Box, boolean>>;
  readonly rows: number;
  readonly cols: number;
  /** The tiles amid the edges, which are inside the maze if there is one. */
  readonly core: Box;
  /** The percentage that is dark, of what is not in a third colour. */
  readonly dark: Uint8Array;
  /** The percentage in a third colour. */
  readonly tinted: Uint8Array;
  /** The percentage that is half way between dark and light. */
  readonly vague: Uint8Array;
  readonly scanner: Scanner;
}

/** A tile with a larger percentage of a third colour is floor. */
export const MOST_TINT = 75;

/** Darkness within this of one half is vague. */
const VAGUE_RANGE = 0.1;

export function measureTiles(picture: FlatPicture, edges: Edges, cuts: Cuts): Tiles {
  const { width, height } = picture;
  const [rows, cols] = [cuts.down.length, cuts.across.length];
  const scanner = new Scanner(picture, edges, cuts);
  const [left, right] = middleBands(cuts.across, edges.across);
  const [top, bottom] = middleBands(cuts.down, edges.down);
  const isCutOff = {
    left: cuts.across[0].from <= EDGE_SLIVER,
    top: cuts.down[0].from <= EDGE_SLIVER,
    right: cuts.across[cols - 1].to >= width - EDGE_SLIVER,
    bottom: cuts.down[rows - 1].to >= height - EDGE_SLIVER,
  };
  const core = { left, top, right, bottom };
  return { ...cuts, edges, isCutOff, rows, cols, core, scanner, ...sharesOf(scanner, rows * cols) };
}

class Count implements Spots {
  all = 0;
  dark = 0;
  tinted = 0;
  vague = 0;

  add(darkness: number): void {
    this.all++;
    if (darkness === TINT) this.tinted++;
    else if (darkness > 0.5 + VAGUE_RANGE) this.dark++;
    else if (darkness > 0.5 - VAGUE_RANGE) this.vague++;
  }
}

function sharesOf(scanner: Scanner, tiles: number): Pick<Tiles, 'dark' | 'tinted' | 'vague'> {
  const [dark, tinted, vague] = [0, 0, 0].map(() => new Uint8Array(tiles));
  for (let tile = 0; tile < tiles; tile++) {
    const count = new Count();
    scanner.scan(tile, count);
    const plain = count.all - count.tinted || 1;
    dark[tile] = Math.round((100 * (count.dark + count.vague / 2)) / plain);
    // In a large tile, a whole hairline rounds to nothing.
    if (count.dark > 0 && count.dark + count.vague < plain) {
      dark[tile] = Math.max(1, Math.min(dark[tile], 99));
    }
    tinted[tile] = Math.round((100 * count.tinted) / count.all);
    vague[tile] = Math.round((100 * count.vague) / count.all);
  }
  return { dark, tinted, vague };
}

function middleBands(bands: readonly Band[], { slopes }: Crossings): [first: number, end: number] {
  const places = slopes.map(({ middle }) => middle);
  const middle = (quantile(places, 0.25) + quantile(places, 0.75)) / 2;
  const index = bands.findIndex(({ to }) => to >= middle);
  const first = Math.max(0, Math.min(index - 1, bands.length - 3));
  return [first, first + 3];
}
