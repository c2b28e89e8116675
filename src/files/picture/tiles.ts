import { quantile } from '../tally.js';
import { type Band, type Cuts, EDGE_SLIVER } from './cuts.js';
import type { Crossings, Edges } from './edges.js';
import { Scanner, type Spots, TINT } from './ink.js';
import type { Box, Picture } from './shades.js';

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

/** A tile with more of a third colour is floor. In per cent. */
export const MOST_TINT = 75;

/** Darkness within this of one half is vague. */
const VAGUE_RANGE = 0.1;

export function measureTiles(picture: Picture, edges: Edges, cuts: Cuts): Tiles {
  const { width, height } = picture;
  const [rows, cols] = [cuts.down.length, cuts.across.length];
  const scanner = new Scanner(picture, edges, cuts);
  const [left, right] = middleOf(cuts.across, edges.across);
  const [top, bottom] = middleOf(cuts.down, edges.down);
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

function middleOf(bands: readonly Band[], { slopes }: Crossings): [first: number, end: number] {
  const places = slopes.map(({ middle }) => middle);
  const middle = (quantile(places, 0.25) + quantile(places, 0.75)) / 2;
  const index = bands.findIndex(({ to }) => to >= middle);
  const first = Math.max(0, Math.min(index - 1, bands.length - 3));
  return [first, first + 3];
}
