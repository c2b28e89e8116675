// The formats that need the canvas.

import type { Puzzle } from '../maze/puzzle.js';
import type { Picture } from '../render/picture.js';
import { drawBoard } from '../render/pictures/board.js';
import { animateSolution } from '../render/pictures/search-animation.js';
import { drawSolution } from '../render/pictures/solution.js';
import type { Findings } from './solve.js';

export function drawPng(puzzle: Puzzle, found?: Findings): Picture {
  const { maze, pieces } = puzzle;
  if (!found) return drawBoard({ maze, pieces, seen: null, player: null });
  return found.plan ? refusePlan() : drawSolution(maze, found.attempts);
}

export function drawGif(
  puzzle: Puzzle,
  { plan, attempts }: Findings,
  onProgress?: (share: number) => void,
): Picture {
  const options = { onProgress };
  return plan ? refusePlan() : animateSolution(puzzle.maze, attempts, options);
}

function refusePlan(): never {
  throw new RangeError("A mode's moves cannot be drawn as a PNG or a GIF. Use svg or pdf.");
}
