import type { Cell } from '../maze/maze.js';
import { findPlan, type Plan } from '../maze/plan.js';
import { cellOf, type Mode, type Puzzle } from '../maze/puzzle.js';
import { type Attempt, runSolvers, type SolverChoice } from '../maze/solvers/attempts.js';
import { rulesOf } from '../maze/step.js';

/** A solver's go. In a mode it has the player's cell for each state visited and after each move. */
export type Outcome = Pick<Attempt, 'solver' | 'route' | 'visited'>;

/** What solving a puzzle found. Only a mode has a plan. */
export type Findings =
  | { readonly plan: null; readonly attempts: readonly Attempt[] }
  | { readonly plan: Plan; readonly attempts: readonly [Outcome] };

/** Textbooks call backtracking depth-first search. */
export function unaliased<T extends string>(solver: T | 'dfs'): T | 'backtrack' {
  return solver === 'dfs' ? 'backtrack' : solver;
}

export function checkSolver(mode: Mode, solver: SolverChoice): void {
  if (mode === 'classic' || solver === 'bfs') return;
  throw new RangeError(
    `In the ${mode} mode the solver must be bfs, not ${solver}: the others ignore its rule.`,
  );
}

/** Throws a `RangeError` for a solver that does not suit the mode. */
export function solvePuzzle(puzzle: Puzzle, solver: SolverChoice): Findings {
  const { maze, pieces } = puzzle;
  checkSolver(pieces.mode, solver);
  if (pieces.mode === 'classic') return { attempts: runSolvers(maze, solver), plan: null };
  const plan = findPlan(rulesOf(puzzle));
  const cellIn = (state: number): Cell => cellOf(puzzle, state);
  const stops = plan.steps?.map(({ state }) => cellIn(state));
  const route = stops ? Int32Array.from([maze.start, ...stops]) : null;
  return { attempts: [{ solver: 'bfs', route, visited: plan.visited.map(cellIn) }], plan };
}
