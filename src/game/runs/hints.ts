import type { Idea } from '../../maze/idea.js';
import { distancesToExit, findPlan } from '../../maze/plan.js';
import { ideasIn, modeOf } from '../../maze/puzzle.js';
import type { Move, Step } from '../../maze/rule.js';
import { NO_WAY } from '../../maze/state-search.js';
import type { Progress } from './log.js';
import { walkArrow } from './walks.js';

export interface Hint {
  /** With no way out from here, how many undos lead back to where there is one. Otherwise 0. */
  readonly undos: number;
  /** The next thing to bring about, in a mode that has one left. */
  readonly idea?: Idea;
  /** The arrows to press, in order. None, if the idea comes alone. */
  readonly presses: readonly Move[];
  /** The same way, move by move. */
  readonly steps: readonly Step[];
}

/**
 * The arrows in a hint: to the next junction and out of it, or without corridors, the first moves.
 */
const PRESSES = { corridors: 2, moves: 3 };

/** A run's first hint keeps the presses back. Later ones still give the idea, so none can skip it. */
export function hintFor(progress: Progress, singleSteps: boolean, isFirst = false): Hint {
  const { rules, state } = progress;
  const plan = findPlan(rules, state).steps;
  if (!plan) {
    const distanceOf = distancesToExit(rules);
    const undos = 1 + progress.afterUndos.findIndex((each) => distanceOf(each) !== NO_WAY);
    return { undos, presses: [], steps: [] };
  }

  const [idea] = ideasIn(rules, { from: state, steps: plan });
  if (idea && isFirst) return { undos: 0, idea, presses: [], steps: [] };

  const most = modeOf(rules.pieces).hasCorridors ? PRESSES.corridors : PRESSES.moves;
  const arrows: Move[] = [];
  let covered = 0;
  while (covered < plan.length && arrows.length < most) {
    const { move } = plan[covered];
    arrows.push(move);
    covered += walkArrow(rules, plan[covered - 1]?.state ?? state, move, false).moves.length;
  }
  const steps = plan.slice(0, covered);
  return { undos: 0, idea, presses: singleSteps ? steps.map(({ move }) => move) : arrows, steps };
}
