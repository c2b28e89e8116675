// Squeezes a race into the length of a replay, and says where each racer is at any point of it.

import type { ReplayRacer } from '../../game/scenes.js';
import type { Cell } from '../../maze/maze.js';

/** In the race's milliseconds: how long a racer takes to glide through one cell, time allowing. */
const GLIDE_MS = 200;
/** While nobody moves for longer than this, the clock spins on and the replay does not wait. */
const LONGEST_LULL_MS = 2500;

/** A move, shown from `from` until `until` in action time: the race's time without its lulls. */
interface Glide {
  readonly from: number;
  readonly until: number;
  /** Including the cell that the move left. */
  readonly cells: readonly Cell[];
}

export interface Timeline {
  /** In action time. */
  readonly length: number;
  readonly glides: readonly (readonly Glide[])[];
  /** Both times at each moment that a glide starts or ends, in order. */
  readonly beats: readonly { readonly action: number; readonly clock: number }[];
}

/** Part of the way from one cell to its neighbour. */
export interface Whereabouts {
  readonly from: Cell;
  readonly to: Cell;
  readonly share: number;
}

/** A move ends at its own time, so racers reach the exit in their true order. */
export function timelineOf(start: Cell, racers: readonly ReplayRacer[]): Timeline {
  const timed = racers.map((racer) => glidesOf(start, racer));
  const edges = timed.flat().flatMap(({ from, until }) => [
    { clock: from, change: 1 },
    { clock: until, change: -1 },
  ]);
  edges.sort((a, b) => a.clock - b.clock);

  const actionAt = new Map([[0, 0]]);
  let [clock, action, moving] = [0, 0, 0];
  for (const edge of edges) {
    action += moving > 0 ? edge.clock - clock : Math.min(edge.clock - clock, LONGEST_LULL_MS);
    clock = edge.clock;
    moving += edge.change;
    actionAt.set(clock, action);
  }

  const inAction = (time: number): number => actionAt.get(time) ?? action;
  return {
    length: action,
    glides: timed.map((glides) =>
      glides.map(({ from, until, cells }) => ({
        from: inAction(from),
        until: inAction(until),
        cells,
      })),
    ),
    beats: [...actionAt].map(([clock, action]) => ({ clock, action })),
  };
}

function glidesOf(start: Cell, { moves }: ReplayRacer): Glide[] {
  let [position, time] = [start, 0];
  return moves.map(({ at, states: cells }) => {
    const until = Math.max(at, time);
    const from = Math.max(time, until - cells.length * GLIDE_MS);
    const glide = { from, until, cells: [position, ...cells] };
    [position, time] = [cells.at(-1) ?? position, until];
    return glide;
  });
}

/** The race's clock, in milliseconds. */
export function clockAt({ beats }: Timeline, action: number): number {
  const index = beats.findLastIndex((beat) => beat.action <= action);
  const [last, next] = [beats[index], beats.at(index + 1)];
  if (!next) return last.clock;
  const share = (action - last.action) / (next.action - last.action);
  return last.clock + share * (next.clock - last.clock);
}

export function whereaboutsAt(start: Cell, glides: readonly Glide[], action: number): Whereabouts {
  const glide = glides.findLast(({ from }) => from <= action);
  if (!glide) return { from: start, to: start, share: 0 };
  const { cells } = glide;
  const progress = progressOf(glide, action);
  const index = Math.floor(progress);
  return { from: cells[index], to: cells[index + 1] ?? cells[index], share: progress - index };
}

/** The cells of each move so far, as far as the racer has got along it. */
export function walksAt(glides: readonly Glide[], action: number): (readonly Cell[])[] {
  return glides
    .filter(({ from }) => from <= action)
    .map((glide) => glide.cells.slice(0, Math.floor(progressOf(glide, action)) + 1));
}

/** In cells. */
function progressOf({ from, until, cells }: Glide, action: number): number {
  return (cells.length - 1) * (action >= until ? 1 : (action - from) / (until - from));
}
