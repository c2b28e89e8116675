// How each generator's work is marked on the maze, and what the legend says of it.

import type { Algorithm } from '../../maze/generators/index.js';
import { isSolid, LEFT, RIGHT } from '../../maze/maze.js';
import { bfs } from '../../maze/solvers/bfs.js';
import type { Catalogue } from '../../text/catalogue.js';
import type { Ink } from '../art/palette.js';
import type { LegendEntry } from '../layout/layout.js';
import { EMBLEM, GROUND } from '../tiles/tile.js';
import { drawLine, mark, type TiledMaze } from '../tiles/tile-map.js';
import type { CarvingState } from './carving-playback.js';
import { stackLegend } from './legends.js';

interface Look {
  /** What the gauge counts. */
  readonly count: (state: CarvingState) => number;
  readonly ink: Ink;
  readonly mark: (tiled: TiledMaze, state: CarvingState) => void;
  readonly legend: (text: Catalogue) => LegendEntry[];
}

const ACROSS = LEFT | RIGHT;

export const LOOKS: Readonly<Record<Algorithm, Look>> = {
  backtracker: {
    count: ({ path }) => path.length,
    ink: 'coral',
    mark(tiled, state) {
      for (const cell of state.path) mark(tiled, cell, GROUND, 'visited');
      markPath(tiled, state);
    },
    legend: (text) => [
      ...stackLegend(text),
      { label: text.teaching.legend.popped, ground: 'floor' },
    ],
  },
  prim: {
    count: ({ frontier }) => frontier.size,
    ink: 'sky',
    mark(tiled, { frontier, event }) {
      for (const cell of frontier) mark(tiled, cell, GROUND, 'frontier');
      if (event?.action === 'open') mark(tiled, event.to, EMBLEM, 'pencil');
      if (event?.action === 'find') mark(tiled, event.from, EMBLEM, 'pencil');
    },
    legend: ({ teaching: { legend: words } }) => [
      { label: words.frontier, ground: 'frontier' },
      { label: words.justJoined, ground: 'floor', emblem: 'pencil' },
      { label: words.carved, ground: 'floor' },
    ],
  },
  kruskal: {
    count: ({ parts }) => parts,
    ink: 'sky',
    mark(tiled, { maze, event }) {
      const joined = new Set(bfs({ ...maze, goals: [] }).visited);
      for (const [cell, bits] of maze.passages.entries()) {
        const isApart = bits !== 0 && !isSolid(maze, cell) && !joined.has(cell);
        if (isApart) mark(tiled, cell, GROUND, 'visited');
      }
      if (event?.action === 'open') drawLine(tiled, [event.from, event.to], 'victory');
      if (event?.action !== 'keep') return;
      for (const cell of [event.from, event.to]) mark(tiled, cell, EMBLEM, 'cross');
    },
    legend: ({ teaching: { legend: words } }) => [
      { label: words.joining, ground: 'floor', line: ACROSS, pen: 'victory' },
      { label: words.joinedAlready, ground: 'floor', emblem: 'cross' },
      { label: words.startsPart, ground: 'floor' },
      { label: words.otherParts, ground: 'visited' },
    ],
  },
  wilson: {
    count: ({ path }) => path.length,
    ink: 'coral',
    mark(tiled, state) {
      // The walk's last cell may be in the maze already.
      for (const cell of state.path.slice(0, -1)) mark(tiled, cell, GROUND, 'visited');
      markPath(tiled, state);
    },
    legend: ({ teaching: { legend: words } }) => [
      { label: words.randomWalk, ground: 'visited', line: ACROSS, pen: 'pencil' },
      { label: words.walker, ground: 'visited', emblem: 'pencil' },
      { label: words.carved, ground: 'floor' },
    ],
  },
};

function markPath(tiled: TiledMaze, { path }: CarvingState): void {
  drawLine(tiled, path, 'pencil');
  if (path.length > 0) mark(tiled, path[path.length - 1], EMBLEM, 'pencil');
}
