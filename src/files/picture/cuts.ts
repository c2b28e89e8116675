import { fourier, quantile } from '../tally.js';
import type { Crossings, Edges } from './edges.js';
import type { FlatPicture, Shade } from './shades.js';

/** A row or a column of tiles, from one cut to the next. */
export interface Band {
  readonly from: number;
  readonly to: number;
  /** Whether it is one of the narrow bands of a maze that is drawn in lines. */
  readonly isLine: boolean;
}

/** One way to cut a region into tiles. */
export interface Cuts {
  readonly across: readonly Band[];
  readonly down: readonly Band[];
  /** The colour of the lines, if there are any. */
  readonly lines?: Shade;
  /** The width of the lines in pixels, or infinity if there are none. */
  readonly lineWidth: number;
}

/** Evenly spaced edges of one kind. Each tooth lies at `offset` plus a whole number of pitches. */
interface Comb {
  readonly places: readonly number[];
  readonly offset: number;
}

/** Edges that fit a pitch also fit its half, so the longest pitch that fits nearly best wins. */
const NEARLY = 0.85;

/** A frame or an arrow can spoil the fit of the true pitch, so these multiples are tried first. */
const MULTIPLES = [7, 6, 5, 4, 3, 2];

/** Cells of a stretched picture may be this much longer one way than the other. */
const MOST_STRETCH = 1.5;
const STRETCH_COST = 0.5;

/** Bands that are narrower than this share of the others are lines. */
const LINE_SHARE = 0.7;

/** Where even narrow stretches of both colours are this share of a pitch, a pitch is one tile. */
const BLOCK_SHARE = 0.75;

/** Cuts go this many pitches beyond the last edge, to hold an outer wall and its surroundings. */
const SPARE_PITCHES = 2;

/** Up to this many pixels at the edge of a picture make no band. */
export const EDGE_SLIVER = 2;

/** A crisp pitch is this near to whole pixels, unless it is long enough to have been resized. */
const OFF_UNIT = 0.02;
const LEAST_RESIZED_PITCH = 3;

/** How many pixels rounding may have moved a wall. */
const MOST_ROUNDING = 1.25;

/** The ways to cut a region that its edges suggest, the coarsest first. */
export function* findCuts(picture: FlatPicture, edges: Edges): Generator<Cuts> {
  const axes = [edges.across, edges.down];
  const darkRun = Math.min(...axes.map((axis) => axis.darkRun));
  const lightRun = Math.min(...axes.map((axis) => axis.lightRun));
  // A crisp picture that was enlarged by a whole factor has all its edges on multiples of that.
  const unit = edges.isCrisp
    ? axes.flatMap((axis) => axis.slopes).reduce((it, { middle }) => gcd(it, Math.round(middle)), 0)
    : 1;
  for (const pitches of likelyPitches(edges)) {
    const isBlocks = Math.min(darkRun, lightRun) >= BLOCK_SHARE * Math.min(...pitches);
    const fitted = axes.map(({ darkening, lightening }, axis) =>
      fitCombs(isBlocks ? [[...darkening, ...lightening]] : [darkening, lightening], pitches[axis]),
    );
    if (edges.isCrisp && fitted.some(({ pitch }) => isOffUnit(pitch, unit))) continue;
    yield cutsOf(picture, fitted);
  }
  if (
    edges.isCrisp &&
    darkRun <= 3 * unit &&
    lightRun <= 2 * unit &&
    Math.min(darkRun, lightRun) === unit
  ) {
    yield cutsOf(
      picture,
      axes.map((axis) => everyUnit(axis, unit)),
    );
  }
}

function isOffUnit(pitch: number, unit: number): boolean {
  const off = Math.abs(pitch / unit - Math.round(pitch / unit));
  return (unit > 1 || pitch < LEAST_RESIZED_PITCH) && off > OFF_UNIT;
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

function likelyPitches(edges: Edges): number[][] {
  const [across, down] = [edges.across, edges.down].map(findPitches);
  const pairs = across.flatMap((x) => {
    const stretch = (y: Pitch): number => Math.abs(Math.log(x.length / y.length));
    const fitWith = (y: Pitch): number => Math.min(x.fit, y.fit) - stretch(y) * STRETCH_COST;
    const [y] = down
      .filter((it) => stretch(it) < Math.log(MOST_STRETCH))
      .sort((a, b) => fitWith(b) - fitWith(a));
    return y ? [{ lengths: [x.length, y.length], fit: fitWith(y) }] : [];
  });
  const best = pairs.reduce((most, { fit }) => Math.max(most, fit), 0);
  const meant = pairs.find(({ fit }) => fit >= best * NEARLY)?.lengths;
  if (!meant) return [];
  const isPeak = (length: number, axis: number): boolean =>
    [across, down][axis].some((it) => Math.abs(it.length / length - 1) < 0.06);
  const multiples = MULTIPLES.map((times) => meant.map((length) => length * times));
  return [...multiples.filter((lengths) => lengths.every(isPeak)), meant];
}

/** Either one comb for all edges, or one where it gets dark and then one where it gets light. */
interface Fitted {
  readonly pitch: number;
  readonly combs: readonly Comb[];
}

function everyUnit({ darkening, lightening }: Crossings, pitch: number): Fitted {
  return { pitch, combs: [{ places: [...darkening, ...lightening], offset: 0 }] };
}

/** How far from its tooth an edge may be. */
export function slack(pitch: number): number {
  return Math.min(Math.max(1.25, 0.09 * pitch), pitch / 5);
}

/** Fits by least squares to the edges near a tooth, and allows a smaller distance in each round. */
function fitCombs(kinds: readonly (readonly number[])[], roughPitch: number): Fitted {
  let pitch = roughPitch;
  let offsets = kinds.map((places) => phaseOf(places, pitch));
  for (const reach of [pitch / 4, pitch / 8, pitch / 16, 0]) {
    const within = Math.max(reach, slack(pitch));
    const sums = kinds.map((places, kind) =>
      missesOf({ places, offset: offsets[kind] }, pitch, within),
    );
    const spread = sums.reduce((sum, it) => sum + it.spread, 1);
    const lean = sums.reduce((sum, it) => sum + it.lean, 0) / spread;
    pitch += lean;
    offsets = sums.map(({ tooth, miss }, kind) => offsets[kind] + miss - lean * tooth);
  }
  // The dark band begins at the first comb and ends at the second.
  const after = (offset: number): number =>
    offset - pitch * Math.floor((offset - offsets[0]) / pitch);
  return { pitch, combs: kinds.map((places, kind) => ({ places, offset: after(offsets[kind]) })) };
}

/** For the edges within reach of a tooth: the means, and the sums that give a line through them. */
function missesOf(
  { places, offset }: Comb,
  pitch: number,
  reach: number,
): Record<'tooth' | 'miss' | 'spread' | 'lean', number> {
  let [count, teeth, total, squares, products] = [Number.EPSILON, 0, 0, 0, 0];
  for (const place of places) {
    const tooth = Math.round((place - offset) / pitch);
    const miss = place - offset - tooth * pitch;
    if (Math.abs(miss) > reach) continue;
    count++;
    teeth += tooth;
    total += miss;
    squares += tooth * tooth;
    products += tooth * miss;
  }
  const [tooth, miss] = [teeth / count, total / count];
  return { tooth, miss, spread: squares - teeth * tooth, lean: products - teeth * miss };
}

function phaseOf(places: readonly number[], pitch: number): number {
  const turn = (2 * Math.PI) / pitch;
  let [sin, cos] = [0, 0];
  for (const place of places) {
    sin += Math.sin(place * turn);
    cos += Math.cos(place * turn);
  }
  return Math.atan2(sin, cos) / turn;
}

function cutsOf({ width, height }: FlatPicture, [x, y]: readonly Fitted[]): Cuts {
  const darkShare = ({ pitch, combs }: Fitted): number =>
    combs.length === 1 ? 0.5 : (combs[1].offset - combs[0].offset) / pitch;
  const dark = (darkShare(x) + darkShare(y)) / 2;
  const isLines = Math.min(dark, 1 - dark) < LINE_SHARE * Math.max(dark, 1 - dark);
  const lineComb = isLines ? Number(dark > 0.5) : -1;
  const across = bandsOf(x, width, lineComb);
  const widths = across.filter(({ isLine }) => isLine).map(({ from, to }) => to - from);
  return {
    across,
    lineWidth: Math.max(quantile(widths, 0.5), 1),
    down: bandsOf(y, height, lineComb),
    lines: (['dark', 'light'] as const)[lineComb],
  };
}

/** Each cut moves to the edges beside it, since walls are often rounded to whole pixels. */
function bandsOf({ pitch, combs }: Fitted, size: number, lineComb: number): Band[] {
  const near = combs.map((comb) => edgesByTooth(comb, pitch));
  const teeth = near.flatMap((byTooth) => [...byTooth.keys()]);
  const [first, last] = [Math.min(...teeth), Math.max(...teeth)];
  function cutAt(index: number): number {
    const tooth = Math.floor(index / combs.length);
    const comb = index - tooth * combs.length;
    const places = near[comb].get(tooth);
    const even = combs[comb].offset + tooth * pitch;
    const seen = places && places.length > 2 ? quantile(places, 0.5) : even;
    const cut = Math.abs(seen - even) <= MOST_ROUNDING + pitch / 100 ? seen : even;
    return Math.max(0, Math.min(cut, size));
  }
  const bands: Band[] = [];
  const end = (last + SPARE_PITCHES + 1) * combs.length - 1;
  for (let index = (first - SPARE_PITCHES) * combs.length; index < end; index++) {
    const [from, to] = [cutAt(index), cutAt(index + 1)];
    const isLine = (index & 1) === lineComb;
    const least = isLine ? 0.3 : Math.min(pitch / 4, EDGE_SLIVER);
    if (to >= least && from <= size - least) bands.push({ from, to: Math.max(from, to), isLine });
  }
  return bands;
}

function edgesByTooth({ places, offset }: Comb, pitch: number): Map<number, number[]> {
  const byTooth = new Map<number, number[]>();
  for (const place of places) {
    const tooth = Math.round((place - offset) / pitch);
    if (Math.abs(place - offset - tooth * pitch) > slack(pitch)) continue;
    if (!byTooth.get(tooth)?.push(place)) byTooth.set(tooth, [place]);
  }
  return byTooth;
}

/** A distance at which edges repeat. */
interface Pitch {
  /** The distance, in pixels. */
  readonly length: number;
  /** 1 if every edge of each kind is a whole number of pitches from every other, and 0 by chance. */
  readonly fit: number;
}

const BINS_A_PIXEL = 4;

/** How many frequencies are tried between two that differ by one cycle across the region. */
const PADDING = 4;

/** The shortest pitch is a pixel of wall and a pixel of floor. */
const FINEST = 2;

const LEAST_FIT = 0.4;

/** The peaks in the spectrum of the edges, the longest pitch first. */
function findPitches({ darkening, lightening }: Crossings): Pitch[] {
  const all = [...darkening, ...lightening];
  const first = all.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  const span = all.reduce((a, b) => Math.max(a, b), 0) - first;
  if (!(span >= FINEST)) return [];
  const size = 2 ** Math.ceil(Math.log2(span * BINS_A_PIXEL * PADDING));
  // One transform serves both kinds of edge, which its symmetry then parts again.
  const [real, imaginary] = [darkening, lightening].map((places) => {
    const counts = new Float64Array(size);
    for (const place of places) counts[Math.round((place - first) * BINS_A_PIXEL)]++;
    return counts;
  });
  fourier(real, imaginary);
  const fits = new Float64Array(size / BINS_A_PIXEL / FINEST + 2).map((_, k) => {
    const back = (size - k) % size;
    const part = (sign: number): number =>
      Math.sqrt((real[k] + sign * real[back]) ** 2 + (imaginary[k] - sign * imaginary[back]) ** 2);
    return (part(1) + part(-1)) / 2 / all.length;
  });
  const pitches: Pitch[] = [];
  for (let k = 1; k < fits.length - 1; k++) {
    const [before, fit, after] = [fits[k - 1], fits[k], fits[k + 1]];
    if (fit < LEAST_FIT || fit <= before || fit < after) continue;
    const peak = k + (after - before) / (2 * (2 * fit - before - after));
    pitches.push({ length: size / BINS_A_PIXEL / peak, fit });
  }
  return pitches;
}
