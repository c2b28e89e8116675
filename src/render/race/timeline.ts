// Squeezes a race into the length of a replay, and says where each racer is at any point of it.

import type { ReplayRacer } from '../../game/seeing/scenes.js';
import type { Cell } from '../../maze/maze.js';
import type { Rules } from '../../maze/puzzle.js';
import { cellOf, cellsAlong, type State } from '../../maze/rule.js';

/** In the race's milliseconds: how long a racer takes to glide through one cell, time allowing. */
const GLIDE_MS = 200;
/** While nobody moves for longer than this, the clock spins on and the replay does not wait. */
const LONGEST_LULL_MS = 2500;

/** A cell on a racer's way. Until a move's last cell, the state is the one that the move left. */
interface Waypoint {
  readonly cell: Cell;
  readonly state: State;
}

/** A move, shown from `from` until `until` in action time: the race's time without its lulls. */
interface Glide {
  readonly from: number;
  readonly until: number;
  /** From where the move began, a cell or a wait apart. A restart has only the one it lands on. */
  readonly waypoints: readonly Waypoint[];
}

export interface Timeline {
  /** In action time. */
  readonly length: number;
  readonly glides: readonly (readonly Glide[])[];
  /** The action time and the clock at each moment that a glide starts or ends, in order. */
  readonly beats: readonly { readonly action: number; readonly clock: number }[];
}

/** Part of the way from one waypoint to the next. */
export interface Whereabouts {
  readonly from: Waypoint;
  readonly to: Waypoint;
  readonly share: number;
}

/** A move ends at its own time, so racers reach the exit in their true order. */
export function timelineOf(rules: Rules, racers: readonly ReplayRacer[]): Timeline {
  const timed = racers.map((racer) => glidesOf(rules, racer));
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
      glides.map((glide) => ({
        ...glide,
        from: inAction(glide.from),
        until: inAction(glide.until),
      })),
    ),
    beats: [...actionAt].map(([clock, action]) => ({ clock, action })),
  };
}

function glidesOf(rules: Rules, { moves }: ReplayRacer): Glide[] {
  let [state, time] = [rules.start, 0];
  return moves.map(({ at, states: reached, jumps }) => {
    const states = [state, ...reached];
    state = states[states.length - 1];
    const waypoints = waypointsOf(rules, jumps ? [state] : states);
    const until = Math.max(at, time);
    const from = Math.max(time, until - (waypoints.length - 1) * GLIDE_MS);
    time = until;
    return { from, until, waypoints };
  });
}

function waypointsOf(rules: Rules, states: readonly State[]): Waypoint[] {
  return states.flatMap((state, index) => {
    const left = states[index - 1];
    const passed = index > 0 ? cellsAlong(rules, [left, state]).slice(1, -1) : [];
    return [
      ...passed.map((cell) => ({ cell, state: left })),
      { cell: cellOf(rules, state), state },
    ];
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

export function whereaboutsAt(rules: Rules, glides: readonly Glide[], action: number): Whereabouts {
  const glide = glides.findLast(({ from }) => from <= action);
  const waypoints = glide?.waypoints ?? waypointsOf(rules, [rules.start]);
  const progress = glide ? progressOf(glide, action) : 0;
  const index = Math.floor(progress);
  const [from, to = from] = waypoints.slice(index, index + 2);
  return { from, to, share: progress - index };
}

/** The cells of each move so far, as far as the racer has got along it. */
export function walksAt(glides: readonly Glide[], action: number): Cell[][] {
  return glides
    .filter(({ from }) => from <= action)
    .map((glide) => glide.waypoints.slice(0, Math.floor(progressOf(glide, action)) + 1))
    .map((waypoints) => waypoints.map(({ cell }) => cell));
}

/** In waypoints. */
function progressOf({ from, until, waypoints }: Glide, action: number): number {
  return (waypoints.length - 1) * (action >= until ? 1 : (action - from) / (until - from));
}
