// Where a route may go: the floor that is clear of the walls, its gaps, and the way across it.

import {
  distancesTo,
  findPieces,
  type Mask,
  maskOf,
  type Piece,
  pointOf,
  spanOf,
} from '../masks.js';
import type { Doorway } from '../signs.js';
import type { Walls } from './walls.js';

export interface Floor {
  /** The pixels inside the maze that are clear enough of every wall. */
  readonly open: Mask;
  /** How far each pixel is from a wall. */
  readonly clearance: Float32Array;
  readonly seal: number;
  readonly largest: Piece;
  /** The share of the floor that is in its largest piece. */
  readonly joined: number;
  /** The middle of each opening in the outer wall. */
  readonly gaps: readonly Doorway[];
  /** Whether the outer wall is there, with no opening too wide for a gap. */
  readonly isWalledIn: boolean;
}

/** A pixel beside a wall is never open, so that no route slips between two that touch at a corner. */
const LEAST_CLEARANCE = 1.5;

/** A smaller share of the floor is a nook in the outline, whose opening is no gap. */
const NOOK_SHARE = 0.08;

/** The widest gap, in corridors. */
const WIDEST_GAP = 3.5;

/** The floor that is `seal` corridors clear of the walls, which closes cracks of twice that. */
export function findFloor(
  { mask, outside, corridor }: Walls,
  seal: number,
  clearance = distancesTo(mask),
): Floor | undefined {
  const least = Math.max(seal * corridor, LEAST_CLEARANCE);
  const open = maskOf(mask, (at) => clearance[at] >= least && outside.on[at] === 0);
  const pieces = findPieces(open).sort((a, b) => b.pixels.length - a.pixels.length);
  if (pieces.length === 0) return undefined;
  const area = pieces.reduce((sum, { pixels }) => sum + pixels.length, 0);

  const { width } = mask;
  const isOnOutline = (at: number): boolean =>
    (at + 1) % width < 2 ||
    outside.on[at - 1] + outside.on[at + 1] + outside.on[at - width] + outside.on[at + width] !== 0;
  const outline = { ...mask, on: new Uint8Array(mask.on.length) };
  for (const { pixels } of pieces.filter((piece) => piece.pixels.length >= NOOK_SHARE * area)) {
    for (const at of pixels) if (isOnOutline(at)) outline.on[at] = 1;
  }
  const openings = findPieces(outline);
  return {
    open,
    clearance,
    seal,
    largest: pieces[0],
    joined: pieces[0].pixels.length / area,
    gaps: openings.map(({ pixels }) => doorwayAt(outside, clearest(pixels, clearance), corridor)),
    isWalledIn: openings.every((opening) => spanOf(opening) <= WIDEST_GAP * corridor),
  };
}

/** The way out is where most of the outside lies. */
function doorwayAt(outside: Mask, pixel: number, corridor: number): Doorway {
  const { x, y } = pointOf(outside, pixel);
  let [right, down] = [0, 0];
  for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 16) {
    const [across, along] = [Math.cos(angle), Math.sin(angle)];
    const at = Math.round(y + corridor * along) * outside.width + Math.round(x + corridor * across);
    if (outside.on[at] !== 0) [right, down] = [right + across, down + along];
  }
  return { x, y, outwards: Math.atan2(down, right) };
}

export function clearest(pixels: Int32Array, clearance: Float32Array): number {
  return pixels.reduce((best, at) => (clearance[at] > clearance[best] ? at : best));
}

/** A step costs this much along a corridor's middle, and up to `MOST_SQUEEZE` times as much by a wall. */
const STEP = { straight: 5, diagonal: 7 };
const MOST_SQUEEZE = 16;

/** Clearance beyond this many corridors is no better, or routes would make for open spaces. */
const AMPLE = 0.45;

/** The pixels of the cheapest way, by Dijkstra's search with a bucket for each cost. */
export function findWay(
  { open, clearance }: Floor,
  corridor: number,
  from: number,
  to: number,
): number[] | undefined {
  const { width, on } = open;
  const steps = [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
  const cameFrom = new Int32Array(on.length).fill(-1);
  const costs = new Int32Array(on.length).fill(2 ** 31 - 1);
  const buckets = Array.from({ length: STEP.diagonal * MOST_SQUEEZE + 1 }, (): number[] => []);
  buckets[0].push(from);
  costs[from] = 0;
  for (let cost = 0, waiting = 1; waiting > 0 && cost < costs[to]; cost++) {
    const bucket = buckets[cost % buckets.length];
    for (let at = bucket.pop(); at !== undefined; at = bucket.pop()) {
      waiting--;
      if (costs[at] < cost) continue;
      const x = at % width;
      const squeeze = Math.min(Math.max((AMPLE * corridor) / clearance[at], 1) ** 2, MOST_SQUEEZE);
      for (let way = 0; way < steps.length; way++) {
        const next = at + steps[way];
        if (on[next] !== 1) continue;
        const total = cost + Math.round(squeeze * (way < 4 ? STEP.straight : STEP.diagonal));
        if (total >= costs[next] || Math.abs((next % width) - x) > 1) continue;
        costs[next] = total;
        cameFrom[next] = at;
        buckets[total % buckets.length].push(next);
        waiting++;
      }
    }
  }
  if (cameFrom[to] < 0) return undefined;
  const way = [to];
  for (let at = to; at !== from; at = cameFrom[at]) way.push(cameFrom[at]);
  return way.reverse();
}
