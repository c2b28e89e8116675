// Work that can take long enough to delay a press. Arguments and results cross between threads.

import { parseMaze } from '../files/parse.js';
import type { Cell, Maze } from '../maze/maze.js';
import { fewestMoves } from '../maze/plan.js';
import type { Puzzle, State } from '../maze/puzzle.js';
import { SOLVER_NAMES, SOLVERS, type SolverName } from '../maze/solvers/index.js';
import type { Picture } from '../render/picture.js';
import { drawHeatMap } from '../render/pictures/heat-map.js';
import { animateSolution } from '../render/pictures/search-animation.js';
import { drawSolution } from '../render/pictures/solution.js';
import { animateReplay } from '../render/replay/replay.js';

export interface SolveOptions {
  readonly solver: SolverName | 'compare';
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
export function solveStill(
  { maze }: Puzzle,
  solver: SolveOptions['solver'] = 'bfs',
  from: State = maze.start,
): Solved {
  return { picture: drawSolution(maze, { solver, from }), results: resultsOf(maze, solver, from) };
}

function solve(puzzle: Puzzle, options: SolveOptions): Solved {
  const { maze } = puzzle;
  const { solver, from = maze.start, animate, maxBytes } = options;
  const picture = animate ? animateSolution(maze, { solver, from, maxBytes }) : null;
  if (!picture || picture.data.length > maxBytes) return solveStill(puzzle, solver, from);
  return { picture, results: resultsOf(maze, solver, from) };
}

function resultsOf(maze: Maze, chosen: SolveOptions['solver'], from: Cell): Solved['results'] {
  return (chosen === 'compare' ? SOLVER_NAMES : [chosen]).map((solver) => {
    const { route, visited } = SOLVERS[solver].search(maze, from);
    return { solver, steps: route && route.length - 1, visited: visited.length };
  });
}

export const JOBS = {
  read: parseMaze,
  measure: fewestMoves,
  solve,
  replay: animateReplay,
  heat: drawHeatMap,
};

export type Jobs = typeof JOBS;
