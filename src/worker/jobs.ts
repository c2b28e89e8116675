// Work that can take long enough to delay a press. Arguments and results cross between threads.

import { parseMaze } from '../files/parse.js';
import { type MazeOptions, recordCarving } from '../maze/generate.js';
import { fewestMoves } from '../maze/plan.js';
import type { Puzzle, State } from '../maze/puzzle.js';
import { type Attempt, runSolvers, type SolverChoice } from '../maze/solvers/attempts.js';
import type { SolverName } from '../maze/solvers/index.js';
import type { Picture } from '../render/picture.js';
import { drawHeatMap } from '../render/pictures/heat-map.js';
import { animateSolution } from '../render/pictures/search-animation.js';
import { drawSolution } from '../render/pictures/solution.js';
import { animateReplay } from '../render/replay/replay.js';
import { drawStats } from '../render/stats/stats.js';
import { animateCarving } from '../render/teaching/carving-animation.js';
import { drawStep } from '../render/teaching/step-picture.js';
import { drawRace } from '../render/watch/race.js';
import { jsonItems } from './json-items.js';

export interface SolveOptions {
  readonly solver: SolverChoice;
  /** The start by default. */
  readonly from?: State;
  readonly animate: boolean;
  readonly maxBytes: number;
}

export interface Solved {
  readonly picture: Picture;
  readonly results: readonly { solver: SolverName; steps: number | null; visited: number }[];
}

/** With one solver and a maze that can be played, it costs about as much as drawing a board. */
export function solveStill({ maze }: Puzzle, solver: SolverChoice = 'bfs', from?: State): Solved {
  const attempts = runSolvers(maze, solver, from);
  return solved(drawSolution(maze, attempts), attempts);
}

function solve({ maze }: Puzzle, { solver, from, animate, maxBytes }: SolveOptions): Solved {
  const attempts = runSolvers(maze, solver, from);
  const gif = animate ? animateSolution(maze, attempts, { maxBytes }) : null;
  return solved(gif && gif.data.length <= maxBytes ? gif : drawSolution(maze, attempts), attempts);
}

function solved(picture: Picture, attempts: readonly Attempt[]): Solved {
  const results = attempts.map(({ solver, route, visited }) => ({
    solver,
    steps: route && route.length - 1,
    visited: visited.length,
  }));
  return { picture, results };
}

function carving(options: MazeOptions, maxBytes: number): Picture {
  return animateCarving(recordCarving(options), { maxBytes });
}

export const JOBS = {
  read: parseMaze,
  measure: fewestMoves,
  solve,
  step: drawStep,
  carving,
  replay: animateReplay,
  heat: drawHeatMap,
  stats: drawStats,
  watch: drawRace,
  jsonItems,
};

export type Jobs = typeof JOBS;
