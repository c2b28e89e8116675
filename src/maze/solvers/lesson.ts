// A search stopped at one step, for a reader who goes through it at their own pace.

import { type Cell, type Grid, type Maze, positionOf } from '../maze.js';
import type { SolverName } from './index.js';
import { recordSearch, type SearchStep, searchSteps, stepCount, type Waiting } from './steps.js';

/** Past this, a phone cannot read the number in each cell. */
export const MAX_LESSON_SIDE = 17;

export interface LessonStep extends Pick<SearchStep, 'action' | 'cell' | 'added' | 'outcome'> {
  readonly maze: Maze;
  readonly solver: SolverName;
  /** Counted from 0. */
  readonly index: number;
  readonly count: number;
  /** The next to be taken comes first. */
  readonly frontier: readonly Waiting[];
  /** So far, in order. */
  readonly visited: readonly Cell[];
  /** Empty until a goal is found. */
  readonly route: readonly Cell[];
}

export function fitsLesson({ rows, cols }: Grid): boolean {
  return Math.max(rows, cols) <= MAX_LESSON_SIDE;
}

/** An index past the end gives the last step. */
export function lessonStep(maze: Maze, solver: SolverName, from: Cell, wanted: number): LessonStep {
  const search = recordSearch(maze, solver, from);
  const count = stepCount(search);
  const index = Math.min(wanted, count - 1);
  const steps = searchSteps(search);
  const visited: Cell[] = [];
  for (let at = 0; ; at++) {
    const { action, cell, added, outcome, frontier }: SearchStep = steps.next().value;
    const isVisit = solver === 'backtrack' ? action !== 'pop' : action === 'take';
    if (isVisit) visited.push(cell);
    if (at < index) continue;
    const route = outcome === 'found' ? Array.from(search.route ?? []) : [];
    const where = { maze: { ...maze, start: from }, solver, index, count };
    return { ...where, action, cell, added, outcome, frontier: frontier(), visited, route };
  }
}

export function columnName(col: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + col);
}

/** As on a spreadsheet: C4 is in the third column and the fourth row. */
export function cellName(grid: Grid, cell: Cell): string {
  const { row, col } = positionOf(grid, cell);
  return `${columnName(col)}${row + 1}`;
}
