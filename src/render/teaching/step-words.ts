import { SOLVERS } from '../../maze/solvers/index.js';
import { cellName, type LessonStep } from '../../maze/solvers/lesson.js';
import type { Catalogue } from '../../text/catalogue.js';

/** One sentence on what just happened. */
export function describeStep(step: LessonStep, { teaching }: Catalogue): string {
  const { maze, action, outcome, route, frontier } = step;
  const kind = SOLVERS[step.solver].frontier;
  const cell = cellName(maze, step.cell);
  const words = teaching.frontiers[kind];
  if (outcome === 'found') return words.found(cell, route.length - 1);
  if (outcome === 'noRoute') return words.noRoute(cell);
  if (action === 'start') return words.start(cell);
  if (kind !== 'stack') {
    return teaching.frontiers[kind].take(
      cell,
      step.added.map((each) => cellName(maze, each)),
    );
  }
  const { push, pop } = teaching.frontiers.stack;
  if (action === 'pop') return pop(cell, cellName(maze, frontier[0].cell));
  return push(cell, cellName(maze, frontier[1].cell));
}

/** The whole queue or stack. */
export function describeFrontier(
  { maze, solver, frontier }: LessonStep,
  { teaching }: Catalogue,
): string {
  const names = frontier.map(({ cell, cost }) =>
    cost === undefined ? cellName(maze, cell) : teaching.steps.withCost(cellName(maze, cell), cost),
  );
  return teaching.frontiers[SOLVERS[solver].frontier].contents(names);
}
