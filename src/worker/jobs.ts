// Work that can take long enough to delay a press. Arguments and results cross between threads.

import { parseMaze } from '../files/parse.js';
import { type MazeOptions, recordCarving } from '../maze/generate.js';
import { fewestMoves } from '../maze/plan.js';
import type { Picture } from '../render/picture.js';
import { drawHeatMap } from '../render/pictures/heat-map.js';
import { animateReplay } from '../render/replay/replay.js';
import { drawStats } from '../render/stats/stats.js';
import { animateCarving } from '../render/teaching/carving-animation.js';
import { drawStep } from '../render/teaching/step-picture.js';
import { drawRace } from '../render/watch/race.js';
import type { Catalogue } from '../text/catalogue.js';
import { jsonItems } from './json-items.js';
import { solve } from './solve.js';

function carving(options: MazeOptions, maxBytes: number, text: Catalogue): Picture {
  return animateCarving(recordCarving(options), { maxBytes }, text);
}

export const JOBS = {
  read: parseMaze,
  measure: fewestMoves,
  solve,
  step: drawStep,
  carving,
  replay: animateReplay,
  heat: drawHeatMap,
  stats: drawStats,
  watch: drawRace,
  jsonItems,
};

export type Jobs = typeof JOBS;
