import type { Carving } from '../../maze/generate.js';
import { LEFT, RIGHT } from '../../maze/maze.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import {
  type AnimationOptions,
  DEFAULT_MAX_BYTES,
  encodeAnimation,
  type Frame,
  frameBudget,
  type Reduction,
} from '../encode/animation.js';
import { landmarks } from '../layout/badges.js';
import { heading, type Layout, type LegendEntry, layOut } from '../layout/layout.js';
import type { Picture } from '../picture.js';
import { GROUND } from '../tiles/tile.js';
import { cellSize, drawLine, extentOf, mark, type TiledMaze } from '../tiles/tile-map.js';
import { tileMaze } from '../tiles/tile-maze.js';
import { LOOKS } from './carving-looks.js';
import { type CarvingState, playCarving } from './carving-playback.js';
import { BESIDE_TITLE, gauge } from './gauge.js';
import { endsLegend, TWO_ROW_LEGEND_HEIGHT, twoRowLegend } from './legends.js';
import { HOLD_MS, movingMs, OPENING_MS } from './pacing.js';

const EVENT_MS = 160;

/** A GIF of a generator at work, which ends on the finished maze. */
export function animateCarving(
  carving: Carving,
  options: AnimationOptions = {},
  text: Catalogue = ENGLISH,
): Picture {
  const { maxBytes = DEFAULT_MAX_BYTES, onProgress } = options;
  const { alt, generators } = text.teaching.carving;
  const { name, method } = generators[carving.algorithm];
  return {
    data: encodeAnimation((reduction) => frames(carving, reduction, text, onProgress), maxBytes),
    format: 'gif',
    alt: `${alt(name, carving.maze)} ${method}`,
  };
}

function* frames(
  carving: Carving,
  reduction: Reduction,
  text: Catalogue,
  onProgress?: (share: number) => void,
): Generator<Frame> {
  const { maze, algorithm, events } = carving;
  const look = LOOKS[algorithm];
  const words = text.teaching.carving.generators[algorithm];
  const size = cellSize(Math.max(maze.rows, maze.cols), reduction);
  const layout = layOut(extentOf(maze, size), TWO_ROW_LEGEND_HEIGHT);
  const { width, height } = layout;
  const carved = tileMaze(maze, layout.content, size);
  const fixtures = [
    ...twoRowLegend(layout, [...legendOf(carving, text), ...endsLegend(layout, carved, text)]),
    ...landmarks(layout, carved, maze),
  ];
  const title = heading(layout, { title: words.name, detail: '' });

  let peak = 0;
  for (const state of playCarving(carving)) peak = Math.max(peak, look.count(state));
  const eventsPerFrame = Math.ceil(events.length / frameBudget(layout, reduction));
  const ms = movingMs(events.length, EVENT_MS) / Math.floor(events.length / eventsPerFrame);

  let played = 0;
  for (const state of playCarving(carving)) {
    if (played % eventsPerFrame === 0) {
      const tiled = tileState(state, layout, size);
      look.mark(tiled, state);
      const count = look.count(state);
      const reading = { label: words.gauge(count), count, peak, ink: look.ink };
      const sprites = [title, ...gauge(layout, BESIDE_TITLE, reading), ...fixtures];
      yield {
        drawing: { width, height, tileMaps: [tiled], sprites },
        ms: played ? ms : OPENING_MS,
      };
      onProgress?.(played / events.length);
    }
    played++;
  }

  const finished = heading(layout, { title: words.name, detail: text.pictures.dimensions(maze) });
  const sprites = [finished, ...fixtures];
  yield { drawing: { width, height, tileMaps: [carved], sprites }, ms: HOLD_MS };
  onProgress?.(1);
}

/** What every generator shows: the passages so far, the cells not yet reached, and any loops. */
function tileState({ maze, first, loops }: CarvingState, layout: Layout, size: number): TiledMaze {
  const tiled = tileMaze(maze, layout.content, size);
  for (let cell = 0; cell < maze.passages.length; cell++) {
    if (maze.passages[cell] === 0 && cell !== first) mark(tiled, cell, GROUND, 'fog');
  }
  for (const pair of loops) drawLine(tiled, pair, 'trail');
  return tiled;
}

function legendOf({ algorithm, events }: Carving, text: Catalogue): LegendEntry[] {
  const words = text.teaching.legend;
  const loop: LegendEntry = { label: words.loop, ground: 'floor', line: LEFT | RIGHT };
  return [
    ...LOOKS[algorithm].legend(text),
    { label: words.uncarved, ground: 'fog' },
    ...(events.at(-1)?.action === 'loop' ? [loop] : []),
  ];
}
