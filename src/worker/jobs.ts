// Work that can take long enough to delay a press. Arguments and results cross between threads.

import { parseMaze } from '../files/parse.js';
import type { Cell, Maze } from '../maze/maze.js';
import { bfs } from '../maze/solvers/bfs.js';
import { SOLVER_NAMES, SOLVERS, type SolverName } from '../maze/solvers/index.js';
import type { Picture } from '../render/picture.js';
import { drawHeatMap } from '../render/pictures/heat-map.js';
import { animateSolution } from '../render/pictures/search-animation.js';
import { drawSolution } from '../render/pictures/solution.js';
import { animateReplay } from '../render/replay/replay.js';

export interface SolveOptions {
  readonly solver: SolverName | 'compare';
  readonly from: Cell;
  readonly animate: boolean;
  readonly maxBytes: number;
}

export interface Solved {
  readonly picture: Picture;
  readonly results: readonly { solver: SolverName; steps: number | null; visited: number }[];
}

/** With one solver and a maze that can be played, it costs about as much as drawing a board. */
export function solveStill(
  maze: Maze,
  solver: SolveOptions['solver'] = 'bfs',
  from: Cell = maze.start,
): Solved {
  return { picture: drawSolution(maze, { solver, from }), results: resultsOf(maze, solver, from) };
}

function solve(maze: Maze, { solver, from, animate, maxBytes }: SolveOptions): Solved {
  const picture = animate ? animateSolution(maze, { solver, from, maxBytes }) : null;
  if (!picture || picture.data.length > maxBytes) return solveStill(maze, solver, from);
  return { picture, results: resultsOf(maze, solver, from) };
}

function resultsOf(maze: Maze, chosen: SolveOptions['solver'], from: Cell): Solved['results'] {
  return (chosen === 'compare' ? SOLVER_NAMES : [chosen]).map((solver) => {
    const { route, visited } = SOLVERS[solver].search(maze, from);
    return { solver, steps: route && route.length - 1, visited: visited.length };
  });
}

/** The steps in a shortest route, or null if there is none. */
function measure(maze: Maze): number | null {
  const { route } = bfs(maze);
  return route && route.length - 1;
}

export const JOBS = { read: parseMaze, measure, solve, replay: animateReplay, heat: drawHeatMap };

export type Jobs = typeof JOBS;
