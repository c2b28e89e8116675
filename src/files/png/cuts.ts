import { checkGridSize } from '../refusal.js';
import { commonest, differences } from '../tally.js';
import type { Bitmap } from './bitmap.js';

/** The pixels at which tiles begin along each axis, and then the far end of the last. */
export interface Cuts {
  readonly across: readonly number[];
  readonly down: readonly number[];
  /** False when the walls follow no grid, so that every pixel had to be its own tile. */
  readonly isRegular: boolean;
}

/** A corridor this many pixels wider than its walls can spare one for rounding and smoothing. */
const ROOMY = 4;

const THICKEST_PIXEL_WALL = 2;

/** Cells of a stretched picture may be this much longer one way than the other. */
const MOST_STRETCH = 1.5;

/** Finds the tiles in a cropped picture. No cut ever hides a wall or a way through. */
export function findCuts(bitmap: Bitmap): Cuts {
  const [xs, ys] = findEdges(bitmap);
  // Walls that are thin have two edges each, and smoothing can double those.
  checkGridSize(ys.length >> 1, xs.length >> 1);

  const thickness = wallThickness(bitmap, ys);
  const [across, down] = [cellCuts(xs, thickness), cellCuts(ys, thickness)];
  if (across && down) {
    const stretch = (bitmap.width / across.length) * (down.length / bitmap.height);
    if (stretch < MOST_STRETCH && 1 / stretch < MOST_STRETCH) {
      return { across, down, isRegular: true };
    }
  }

  const tile = tileSize([...differences(xs), ...differences(ys)]);
  const [evenAcross, evenDown] = [evenCuts(xs, tile), evenCuts(ys, tile)];
  // Any picture fits tiles of one pixel, which mean something only where walls are that fine.
  const isTiled = tile > 1 || thickness <= THICKEST_PIXEL_WALL;
  if (evenAcross && evenDown && isTiled)
    return { across: evenAcross, down: evenDown, isRegular: true };
  checkGridSize(bitmap.height, bitmap.width);
  const everyPixel = (size: number): number[] => Array.from({ length: size + 1 }, (_, at) => at);
  return { across: everyPixel(bitmap.width), down: everyPixel(bitmap.height), isRegular: false };
}

/** Where a column, or a row, differs from the one before it. Both ends of the picture count. */
function findEdges({ width, height, ink }: Bitmap): [xs: number[], ys: number[]] {
  const changesAcross = new Uint8Array(width);
  const changesDown = new Uint8Array(height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (x > 0 && ink[at] !== ink[at - 1]) changesAcross[x] = 1;
      if (y > 0 && ink[at] !== ink[at - width]) changesDown[y] = 1;
    }
  }
  function edgesOf(changes: Uint8Array): number[] {
    const edges = [0];
    for (let at = 1; at < changes.length; at++) if (changes[at]) edges.push(at);
    return [...edges, changes.length];
  }
  return [edgesOf(changesAcross), edgesOf(changesDown)];
}

/** The commonest run of ink along a row of pixels, which is one that crosses a wall. */
function wallThickness({ width, ink }: Bitmap, ys: readonly number[]): number {
  function* runs(): Generator<number> {
    for (const y of ys.slice(0, -1)) {
      for (let x = 0, run = 0; x <= width; x++) {
        if (x < width && ink[y * width + x]) run++;
        else if (run > 0) {
          // Negated, so that the thinner wins a tie.
          yield -run;
          run = 0;
        }
      }
    }
  }
  return Math.abs(commonest(runs()));
}

/** For walls and corridors that take turns: the fewest cells that put every edge on a wall. */
function cellCuts(edges: readonly number[], thickness: number): number[] | undefined {
  const size = edges[edges.length - 1];
  for (let cells = 2; cells <= edges.length; cells++) {
    const pitch = (size - thickness) / cells;
    const corridor = pitch - thickness;
    if (corridor < 1) return undefined;
    const slack = corridor >= thickness + ROOMY ? 1 : 0;
    const wallAt = (index: number): number[] => [
      Math.max(Math.round(index * pitch) - slack, 0),
      Math.min(Math.round(index * pitch) + thickness + slack, size),
    ];
    const wallNear = (edge: number): number => Math.round((edge - thickness / 2) / pitch);
    const fits = edges.every((edge) => {
      const [start, end] = wallAt(wallNear(edge));
      // Walls that cover half of the picture would hold most edges by chance.
      if (corridor < thickness + 1) return edge === start || edge === end;
      return edge >= start && edge <= end;
    });
    if (fits && edges.some((edge) => wallNear(edge) % cells !== 0)) {
      return Array.from({ length: cells + 1 }, (_, index) => wallAt(index)).flat();
    }
  }
  return undefined;
}

/** At a scale such as 2.5, single tiles come in two widths that differ by a pixel. */
function tileSize(bands: readonly number[]): number {
  const least = bands.reduce((a, b) => Math.min(a, b));
  if (least === 1) return 1;
  const singles = bands.filter((band) => band <= least + 1);
  return singles.reduce((a, b) => a + b) / singles.length;
}

/** For tiles that are all one size. Between two edges there may be several that look the same. */
function evenCuts(edges: readonly number[], tile: number): number[] | undefined {
  checkGridSize(1, Math.round(edges[edges.length - 1] / tile));
  const cuts = [0];
  for (const [index, band] of differences(edges).entries()) {
    const tiles = Math.round(band / tile);
    if (Math.abs(band - tiles * tile) > 1 + tiles / 10) return undefined;
    for (let count = 1; count <= tiles; count++) {
      cuts.push(edges[index] + Math.round((band * count) / tiles));
    }
  }
  return cuts;
}
