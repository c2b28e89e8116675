// Looking back at runs: one player's wrong turns, a server's, and a whole field on the move.

import { survey } from '../maze/difficulty.js';
import { distancesToExit, findPlan } from '../maze/plan.js';
import { cellOf, type Puzzle, type State } from '../maze/puzzle.js';
import { cellsAlong, rulesOf } from '../maze/step.js';
import { type LogEntry, Progress, readLog } from './log.js';
import type { Run } from './run.js';
import type { HeatScene, ReplayScene, ReviewScene } from './scenes.js';
import { inOrder } from './standings.js';

const REPLAY_RACERS = 8;

export interface Review extends ReviewScene {
  /** For each fork in order, whether the player took it right. */
  readonly forksRight: readonly boolean[];
}

export function reviewOf({ maze, pieces }: Puzzle, run: Run): Review {
  const progress = new Progress({ maze, pieces });
  const entries = progress.read(run.log);
  const { rules, trail } = progress;
  const distances = distancesToExit(rules);
  const par = distances[rules.start];
  const costs = wrongTurnCosts(rules.start, entries, distances);
  const forks = (survey(maze)?.forks ?? []).map(({ cell }) => cell);
  return {
    maze,
    pieces,
    steps: run.steps,
    par,
    // Where several routes are equally short, the one that the player took is as good as ours.
    route: run.steps === par ? cellsAlong(rules, trail.states) : shortestRoute(rules),
    walk: cellsAlong(rules, [rules.start, ...entries.flatMap(({ states }) => states)]),
    wrongTurns: [...costs].map(([state, cost]) => ({
      cell: cellOf(rules, state),
      fork: forks.indexOf(state) + 1 || null,
      cost,
    })),
    forksRight: forks.map((cell) => !costs.has(cell)),
  };
}

/**
 * A move gains ground if it comes nearer the exit than the player has ever been. Every other move
 * is lost, and is charged to the state at which the player left the ground that they had gained.
 */
function wrongTurnCosts(
  start: State,
  entries: readonly LogEntry[],
  distances: Int32Array,
): Map<State, number> {
  const costs = new Map<State, number>();
  const gained = new Set([start]);
  let [nearest, leftAt, before] = [distances[start], start, start];
  for (const { states, isUndo } of entries) {
    for (const state of states) {
      if (distances[state] === nearest - 1 && nearest > 0) {
        nearest--;
        gained.add(state);
      } else if (!isUndo && !(gained.has(before) && gained.has(state))) {
        costs.set(leftAt, (costs.get(leftAt) ?? 0) + 1);
      }
      if (gained.has(state)) leftAt = state;
      before = state;
    }
  }
  return costs;
}

function shortestRoute(puzzle: Puzzle): number[] {
  const { from, steps } = findPlan(rulesOf(puzzle));
  return cellsAlong(puzzle, [from, ...(steps ?? []).map(({ state }) => state)]);
}

function thoseWhoMoved(runs: readonly Run[]): Run[] {
  return inOrder(runs).filter((run) => run.steps > 0);
}

export function heatScene({ maze, pieces }: Puzzle, runs: readonly Run[]): HeatScene {
  const route = shortestRoute({ maze, pieces });
  const players = thoseWhoMoved(runs);
  const strays = new Uint32Array(maze.passages.length);
  for (const run of players) {
    const { walked } = readLog({ maze, pieces }, run.log);
    for (let cell = 0; cell < walked.length; cell++) strays[cell] += walked[cell];
  }
  for (const cell of route) strays[cell] = 0;
  return { maze, pieces, route, strays, players: players.length };
}

export function replayScene({ maze, pieces }: Puzzle, runs: readonly Run[]): ReplayScene {
  const players = thoseWhoMoved(runs);
  const racers = players.slice(0, REPLAY_RACERS).map((run) => ({
    name: run.name,
    place: run.place,
    time: run.state === 'finished' ? run.time : null,
    moves: new Progress({ maze, pieces })
      .read(run.log)
      .map(({ time, states }) => ({ at: time, states, jumps: false })),
  }));
  return { maze, pieces, racers, others: players.length - racers.length };
}
