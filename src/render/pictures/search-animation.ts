import type { Maze } from '../../maze/maze.js';
import { DEFAULT_MAX_BYTES, type Economy, type Frame, film, frameBudget } from '../encode/film.js';
import type { Picture } from '../picture.js';
import {
  type Attempt,
  attempt,
  describeAttempts,
  type SolutionOptions,
  searchPage,
} from './search-layout.js';
import { playBack, stepCount, TRACE_FRAMES } from './search-playback.js';

export interface AnimationOptions extends SolutionOptions {
  /** 10 MiB by default. A GIF that cannot be made to fit is returned as small as it can be. */
  readonly maxBytes?: number;
  /** Called with the share that is done, from 0 to 1. It starts again if the GIF is too large. */
  readonly onProgress?: (share: number) => void;
}

/** With the opening and the hold, these keep the whole between 4 and 20 seconds. */
const SHORTEST_SEARCH_MS = 2000;
const LONGEST_SEARCH_MS = 14_000;
const OPENING_MS = 600;
const HOLD_MS = 3000;
const STEP_MS = 90;

/** A GIF of the search, which ends on the picture that `drawSolution` gives. */
export function animateSolution(maze: Maze, options: AnimationOptions): Picture {
  const { maxBytes = DEFAULT_MAX_BYTES, onProgress } = options;
  const attempts = attempt(maze, options);
  return {
    data: film((economy) => searchFrames(maze, attempts, economy, onProgress), maxBytes),
    format: 'gif',
    alt: `An animated search. ${describeAttempts(maze, attempts)}`,
  };
}

/** Solvers that are compared take steps at the same rate, so the one with least work ends first. */
function* searchFrames(
  maze: Maze,
  attempts: readonly Attempt[],
  economy: Economy,
  onProgress?: (share: number) => void,
): Generator<Frame> {
  const { panels, sheet } = searchPage(maze, attempts, economy);
  const opening = sheet(attempts.map(() => false));
  const steps = Math.max(...attempts.map(stepCount));
  const stepsPerFrame = Math.ceil(steps / frameBudget(opening, economy));
  const frames = Math.floor(steps / stepsPerFrame) + (attempts[0].route ? TRACE_FRAMES - 1 : 0);
  const ms = Math.min(Math.max(steps * STEP_MS, SHORTEST_SEARCH_MS), LONGEST_SEARCH_MS) / frames;
  const playbacks = attempts.map((each, index) => playBack(panels[index], each, stepsPerFrame));

  yield { sheet: opening, ms: OPENING_MS };
  for (let frame = 0; frame <= frames; frame++) {
    const ended = playbacks.map((playback) => playback.next().done === true);
    yield { sheet: sheet(ended), ms: frame < frames ? ms : HOLD_MS };
    onProgress?.(frame / frames);
  }
}
