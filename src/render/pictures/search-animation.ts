import type { Maze } from '../../maze/maze.js';
import type { Attempt } from '../../maze/solvers/attempts.js';
import { SOLVERS } from '../../maze/solvers/index.js';
import { stepCount } from '../../maze/solvers/steps.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import {
  type AnimationOptions,
  DEFAULT_MAX_BYTES,
  encodeAnimation,
  type Frame,
  frameBudget,
  type Reduction,
} from '../encode/animation.js';
import type { Picture } from '../picture.js';
import type { Gauge } from '../teaching/gauge.js';
import { HOLD_MS, movingMs, OPENING_MS } from '../teaching/pacing.js';
import { describeAttempts, layOutSearch } from './search-layout.js';
import { playBack, TRACE_FRAMES } from './search-playback.js';

const STEP_MS = 90;
/** A frame in which the gauge moves costs three times the bytes, since it spans more of the picture. */
const MOST_READINGS = 60;
/** Such a search has already taken a while to run. */
const OVERVIEW_FRAMES = 50;

/** A GIF of the search, which ends on the mazes that `drawSolution` gives. */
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
  const { tileMaps, drawing, overview } = layOutSearch(
    maze,
    attempts,
    { shrink: reduction, isAnimated: true },
    text,
  );
  const gauges = attempts.map((each) => gaugeOf(each, text));
  const opening = drawing(gauges.map((read) => read(0)));
  const steps = Math.max(...attempts.map(stepCount));
  const budget = Math.min(frameBudget(opening, reduction), overview ? OVERVIEW_FRAMES : steps);
  const stepsPerFrame = Math.ceil(steps / budget);
  const frames = Math.floor(steps / stepsPerFrame) + (attempts[0].route ? TRACE_FRAMES - 1 : 0);
  const ms = movingMs(steps, STEP_MS) / frames;
  const playbacks = attempts.map((each, index) =>
    playBack(tileMaps[index], each, overview, stepsPerFrame),
  );

  const framesPerReading = Math.ceil(frames / MOST_READINGS);
  const sizes = attempts.map(() => 0);

  yield { drawing: opening, ms: OPENING_MS };
  for (let frame = 0; frame <= frames; frame++) {
    const readings = playbacks.map((playback, index) => {
      const { done, value } = playback.next();
      if (done) return null;
      if (frame % framesPerReading === 0) sizes[index] = value;
      return gauges[index](sizes[index]);
    });
    yield { drawing: drawing(readings), ms: frame < frames ? ms : HOLD_MS };
    onProgress?.(frame / frames);
  }
}

function gaugeOf({ solver, peak }: Attempt, { teaching }: Catalogue): (count: number) => Gauge {
  const { frontier } = SOLVERS[solver];
  const ink = frontier === 'stack' ? 'coral' : 'sky';
  return (count) => ({ label: teaching.frontiers[frontier].gauge(count), count, peak, ink });
}
