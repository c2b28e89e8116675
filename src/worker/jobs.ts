// Work that can take long enough to delay a press. Arguments and results cross between threads.

import { postedBudgets } from '../files/limits.js';
import { type ParseOptions, type ParseResult, parseMaze } from '../files/parse.js';
import { followRecipe, gradeOf } from '../game/recipe.js';
import {
  heatScene,
  type Review,
  type RunLogs,
  replayScene,
  reviewer,
  type Unreviewed,
} from '../game/seeing/review.js';
import { type MazeOptions, recordCarving } from '../maze/generate.js';
import { countStates } from '../maze/plan.js';
import { type Puzzle, rulesOf } from '../maze/puzzle.js';
import { drawHeatMap, drawReview } from '../render/board/review.js';
import type { Picture } from '../render/picture.js';
import { animateReplay } from '../render/race/replay.js';
import { drawRace } from '../render/race/watch.js';
import { animateCarving } from '../render/solving/carving.js';
import { solve } from '../render/solving/findings.js';
import { drawStep } from '../render/solving/lesson.js';
import { drawTraced } from '../render/solving/traced.js';
import { drawActivity } from '../render/stats/activity.js';
import { drawPodium } from '../render/stats/podium.js';
import { drawStats } from '../render/stats/stats.js';
import type { Catalogue } from '../text/catalogue.js';

export interface DrawnReview extends Omit<Review, 'walk'> {
  readonly picture: Picture;
}

export type Squares = Pick<Review, 'squares' | 'squaresAre'>;

/** More of a JSON array that has `before` items so far, one to a line, in UTF-8. */
function jsonItems(items: readonly object[], before: number): Uint8Array {
  const lines = items.map(
    (item, index) => `${before + index > 0 ? ',' : ''}\n${JSON.stringify(item)}`,
  );
  return new TextEncoder().encode(lines.join(''));
}

function carving(options: MazeOptions, maxBytes: number, text: Catalogue): Picture {
  return animateCarving(recordCarving(options), { maxBytes }, text);
}

async function read(file: Blob, options: ParseOptions, text: Catalogue): Promise<ParseResult> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return parseMaze(bytes, options, text, postedBudgets(process.memoryUsage.rss()));
}

export const JOBS = {
  read,
  readPicture: read,
  grade: gradeOf,
  countStates: (puzzle: Puzzle, most: number): number => countStates(rulesOf(puzzle), most),
  puzzle: followRecipe,
  solve,
  traced: drawTraced,
  step: drawStep,
  carving,
  stats: drawStats,
  activity: drawActivity,
  podium: drawPodium,
  jsonItems,
  replay: (logs: RunLogs, options: { maxBytes: number }, text: Catalogue): Picture =>
    animateReplay(replayScene(logs), options, text),
  watch: (logs: RunLogs, text: Catalogue): Picture => drawRace(replayScene(logs), text),
  heat: (logs: RunLogs, text: Catalogue): Picture => drawHeatMap(heatScene(logs), text),

  review(run: Unreviewed, text: Catalogue): DrawnReview {
    const { walk, ...review } = reviewer(run.puzzle, run.isFoggy)(run);
    return { ...review, picture: drawReview({ ...review, walk }, text) };
  },

  squares(run: Unreviewed): Squares {
    const { squares, squaresAre } = reviewer(run.puzzle, run.isFoggy)(run);
    return { squares, squaresAre };
  },
};

export type Jobs = typeof JOBS;
