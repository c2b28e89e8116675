// The formats that need the canvas.

import type { Puzzle } from '../maze/puzzle.js';
import type { Picture } from '../render/picture.js';
import { drawBoard } from '../render/pictures/board.js';
import { animateSolution } from '../render/pictures/search-animation.js';
import { drawSolution } from '../render/pictures/solution.js';
import { drawPlan } from '../render/plan/plan.js';
import { animatePlan } from '../render/plan/plan-animation.js';
import type { Findings } from './solve.js';

export function drawPng(puzzle: Puzzle, found?: Findings): Picture {
  const { maze, pieces } = puzzle;
  if (!found) return drawBoard({ maze, pieces, seen: null, player: null });
  return found.plan ? drawPlan(puzzle, found.plan) : drawSolution(maze, found.attempts);
}

export function drawGif(
  puzzle: Puzzle,
  { plan, attempts }: Findings,
  onProgress?: (share: number) => void,
): Picture {
  const options = { onProgress };
  return plan
    ? animatePlan(puzzle, plan, options)
    : animateSolution(puzzle.maze, attempts, options);
}
