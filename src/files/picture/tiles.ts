import { quantile } from '../tally.js';
import { type Band, type Cuts, EDGE_SLIVER } from './cuts.js';
import type { Crossings, Edges } from './edges.js';
import type { Box, Picture } from './shades.js';

/** What is in each tile of a region, row by row, before it is known which colour is the wall. */
export interface Tiles extends Cuts {
  readonly edges: Edges;
  /** In pixels, and infinite if there are no lines. */
  readonly lineWidth: number;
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
  /** Calls `visit` for each spot of a tile, with its darkness from 0 to 1, or `TINT`. */
  readonly scan: (tile: number, visit: Visit) => void;
}

type Visit = (darkness: number, x: number, y: number) => void;

export const TINT = -1;

/** Where to look along one axis: at one pixel, or across the whole of a fine line. */
type Probe = readonly [first: number, end: number];

/** Edges are blurred, so a tile is judged without this many pixels and this share at each side. */
const INSET = { pixels: 1, share: 0.1 };

/** A line finer than this many pixels may be smeared or off its place, so its ink is added up. */
const HAIRLINE = 7;
const HAIRLINE_SMEAR = 0.5;
const HAIRLINE_GAIN = 1.6;

/** Compression bleeds the colour of a dot into the lines around it, by up to this strangeness. */
const MOST_BLEED = 2.5;

/** Adding up needs corridors of this many pixels. */
const LEAST_ROOM = 4;

/** In a crisp picture, a band up to this wide is judged by all of its pixels. */
const SMALL_BAND = 3;

/** Darkness within this of one half is vague. */
const VAGUE_RANGE = 0.1;

export function measureTiles(picture: Picture, edges: Edges, cuts: Cuts): Tiles {
  const { width, height, grey } = picture;
  const { strangeness, isCrisp } = edges;
  const across = probesOf(cuts.across, width, isCrisp);
  const down = probesOf(cuts.down, height, isCrisp);
  const [rows, cols] = [down.length, across.length];
  const isLight = cuts.lines === 'light';
  const [ink, paper] = isLight ? [edges.light, edges.dark] : [edges.dark, edges.light];
  const lineWidths = cuts.across.filter(({ isLine }) => isLine).map(({ from, to }) => to - from);
  const lineWidth = Math.max(quantile(lineWidths, 0.5), 1);

  /** 1 for as much ink as a wall has, less `excess`. A faint page never adds up to a wall. */
  function inkIn(
    [left, right]: Probe,
    [top, bottom]: Probe,
    mostStrange: number,
    excess = 0,
  ): number {
    let sum = 0;
    let peak = 0;
    for (let y = top; y < bottom; y++) {
      for (let at = y * width + left; at < y * width + right; at++) {
        const inked = strangeness(at) > mostStrange ? 0 : (grey[at] - paper) / (ink - paper);
        sum += inked;
        peak = Math.max(peak, inked);
      }
    }
    const area = (right - left > 1 ? lineWidth : 1) * (bottom - top > 1 ? lineWidth : 1);
    return excess === -1 ? sum / area : Math.min(sum / area - excess, peak);
  }

  // An outer wall may have a page of its own colour beside it, which must not fill in its gaps.
  const [excessAcross, excessDown] = [across, down].map((bands, axis) => {
    const { slopes } = axis === 0 ? edges.across : edges.down;
    const lines = Array.from(
      { length: 15 },
      (_, n) => slopes[Math.floor(((n + 3) * slopes.length) / 21)].line,
    );
    return bands.map(([probe]) => {
      if (probe[1] - probe[0] === 1) return 0;
      const usual = (place: Probe): number =>
        quantile(
          lines.map((at) =>
            axis === 0
              ? inkIn(place, [at, at + 1], MOST_BLEED, -1)
              : inkIn([at, at + 1], place, MOST_BLEED, -1),
          ),
          0.5,
        );
      const flanks = [probe[0] - 1, probe[1]].filter((at) => at >= 0 && at < [width, height][axis]);
      const hasPage = flanks.some((at) => usual([at, at + 1]) > 0.5);
      return hasPage ? usual(probe) - 1 / HAIRLINE_GAIN : 0;
    });
  });

  function scan(tile: number, visit: Visit): void {
    const [row, col] = [Math.floor(tile / cols), tile % cols];
    const isLine = cuts.down[row].isLine || cuts.across[col].isLine;
    const mostStrange = isLine ? MOST_BLEED : 1;
    const excess = excessAcross[col] + excessDown[row];
    for (const ys of down[row]) {
      for (const xs of across[col]) {
        const [x, y] = [(xs[0] + xs[1]) >> 1, (ys[0] + ys[1]) >> 1];
        const gain = xs[1] - xs[0] > 1 || ys[1] - ys[0] > 1 ? HAIRLINE_GAIN : 1;
        const inked = Math.max(0, Math.min(inkIn(xs, ys, mostStrange, excess) * gain, 1));
        const isTinted = inked < 0.5 && strangeness(y * width + x) > mostStrange;
        visit(isTinted ? TINT : isLight ? 1 - inked : inked, x, y);
      }
    }
  }

  const [dark, tinted, vague] = [0, 0, 0].map(() => new Uint8Array(rows * cols));
  const count = { all: 0, dark: 0, tinted: 0, vague: 0 };
  function tally(darkness: number): void {
    count.all++;
    if (darkness === TINT) count.tinted++;
    else if (darkness > 0.5 + VAGUE_RANGE) count.dark++;
    else if (darkness > 0.5 - VAGUE_RANGE) count.vague++;
  }
  for (let tile = 0; tile < dark.length; tile++) {
    count.all = count.dark = count.tinted = count.vague = 0;
    scan(tile, tally);
    const plain = count.all - count.tinted || 1;
    dark[tile] = Math.round((100 * (count.dark + count.vague / 2)) / plain);
    // In a large tile, a whole hairline rounds to nothing.
    if (count.dark > 0 && count.dark + count.vague < plain) {
      dark[tile] = Math.max(1, Math.min(dark[tile], 99));
    }
    tinted[tile] = Math.round((100 * count.tinted) / count.all);
    vague[tile] = Math.round((100 * count.vague) / count.all);
  }
  const [left, right] = middleOf(cuts.across, edges.across);
  const [top, bottom] = middleOf(cuts.down, edges.down);
  const isCutOff = {
    left: cuts.across[0].from <= EDGE_SLIVER,
    top: cuts.down[0].from <= EDGE_SLIVER,
    right: cuts.across[cols - 1].to >= width - EDGE_SLIVER,
    bottom: cuts.down[rows - 1].to >= height - EDGE_SLIVER,
  };
  return {
    ...cuts,
    isCutOff,
    edges,
    lineWidth,
    rows,
    cols,
    core: { left, top, right, bottom },
    dark,
    tinted,
    vague,
    scan,
  };
}

function middleOf(bands: readonly Band[], { slopes }: Crossings): [first: number, end: number] {
  const places = slopes.map(({ middle }) => middle);
  const middle = (quantile(places, 0.25) + quantile(places, 0.75)) / 2;
  const index = bands.findIndex(({ to }) => to >= middle);
  const first = Math.max(0, Math.min(index - 1, bands.length - 3));
  return [first, first + 3];
}

function probesOf(bands: readonly Band[], size: number, isCrisp: boolean): Probe[][] {
  const widest = Math.max(...bands.map(({ from, to }) => to - from));
  return bands.map(({ from, to, isLine }) => {
    const width = to - from;
    if (isLine && width < HAIRLINE && widest >= LEAST_ROOM) {
      const [first, end] = [Math.floor(from - HAIRLINE_SMEAR), Math.ceil(to + HAIRLINE_SMEAR)];
      return [[Math.max(first, 0), Math.min(end, size)]];
    }
    const inset = isCrisp && width <= SMALL_BAND ? 0 : INSET.pixels + INSET.share * width;
    const middle = Math.min(Math.floor((from + to) / 2), size - 1);
    const first = Math.min(Math.ceil(from + inset - 0.5), middle);
    const end = Math.max(Math.ceil(to - inset - 0.5), middle + 1);
    return Array.from({ length: end - first }, (_, step) => [first + step, first + step + 1]);
  });
}
