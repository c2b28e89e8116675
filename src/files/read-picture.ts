// A picture is read as a grid where that explains it, since a grid can be played. Otherwise it is traced.

import type { Overrides } from './ends.js';
import type { FoundMaze } from './found-maze.js';
import { readGrid } from './picture/read.js';
import { flatten, type Pixels } from './picture/shades.js';
import { type RefusalReason, Unreadable } from './refusal.js';
import { type Trace, tracePicture } from './trace/trace.js';

/** The refusal of a picture that has a route, but no cells to count or to play on. */
export class Traced extends Unreadable {
  constructor(readonly trace: Trace) {
    super('no-grid', (words) => words.noGrid);
  }
}

/** The grid reader's refusals that leave room for a trace. */
const UNSURE: readonly RefusalReason[] = ['not-a-maze', 'unclear-picture', 'ambiguous-marks'];

export function readPicture(pixels: Pixels, { from, to }: Overrides): Omit<FoundMaze, 'format'> {
  const picture = flatten(pixels);
  try {
    const found = readGrid(picture);
    if (found.doubt && !(from && to)) throw found.doubt;
    return found;
  } catch (error) {
    if (!(error instanceof Unreadable && UNSURE.includes(error.reason))) throw error;
    const traced = tracePicture(picture);
    if (traced && !(traced instanceof Unreadable)) throw new Traced(traced);
    // Where the grid reader saw a maze, it knows more of the cause.
    throw (error.reason === 'not-a-maze' && traced) || error;
  }
}
