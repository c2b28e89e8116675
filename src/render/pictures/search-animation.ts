import type { Maze } from '../../maze/maze.js';
import type { Attempt } from '../../maze/solvers/attempts.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import {
  DEFAULT_MAX_BYTES,
  encodeAnimation,
  type Frame,
  frameBudget,
  type Reduction,
} from '../encode/animation.js';
import type { Picture } from '../picture.js';
import { describeAttempts, layOutSearch } from './search-layout.js';
import { playBack, stepCount, TRACE_FRAMES } from './search-playback.js';

export interface AnimationOptions {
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
export function animateSolution(
  maze: Maze,
  attempts: readonly Attempt[],
  options: AnimationOptions = {},
  text: Catalogue = ENGLISH,
): Picture {
  const { maxBytes = DEFAULT_MAX_BYTES, onProgress } = options;
  return {
    data: encodeAnimation(
      (reduction) => searchFrames(maze, attempts, reduction, text, onProgress),
      maxBytes,
    ),
    format: 'gif',
    alt: `${text.pictures.search.animated} ${describeAttempts(maze, attempts, text)}`,
  };
}

/** Solvers that are compared take steps at the same rate, so the one with least work ends first. */
function* searchFrames(
  maze: Maze,
  attempts: readonly Attempt[],
  reduction: Reduction,
  text: Catalogue,
  onProgress?: (share: number) => void,
): Generator<Frame> {
  const { tileMaps, drawing } = layOutSearch(maze, attempts, reduction, text);
  const opening = drawing(attempts.map(() => false));
  const steps = Math.max(...attempts.map(stepCount));
  const stepsPerFrame = Math.ceil(steps / frameBudget(opening, reduction));
  const frames = Math.floor(steps / stepsPerFrame) + (attempts[0].route ? TRACE_FRAMES - 1 : 0);
  const ms = Math.min(Math.max(steps * STEP_MS, SHORTEST_SEARCH_MS), LONGEST_SEARCH_MS) / frames;
  const playbacks = attempts.map((each, index) => playBack(tileMaps[index], each, stepsPerFrame));

  yield { drawing: opening, ms: OPENING_MS };
  for (let frame = 0; frame <= frames; frame++) {
    const ended = playbacks.map((playback) => playback.next().done === true);
    yield { drawing: drawing(ended), ms: frame < frames ? ms : HOLD_MS };
    onProgress?.(frame / frames);
  }
}
