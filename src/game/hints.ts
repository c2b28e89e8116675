import { passageCount } from '../maze/maze.js';
import { findPlan } from '../maze/plan.js';
import { cellOf } from '../maze/puzzle.js';
import type { Step } from '../maze/step.js';
import type { Progress } from './log.js';

/** The way to the next junction, and one step out of it. */
export function hintFor({ rules, state }: Progress): readonly Step[] {
  const steps = findPlan(rules, state).steps ?? [];
  const junction = steps.findIndex(
    (each) => passageCount(rules.maze, cellOf(rules, each.state)) > 2,
  );
  return junction < 0 ? steps : steps.slice(0, junction + 2);
}
