// One step of a search: the maze with the order of its visits, and the queue or stack under it.

import type { Cell } from '../../maze/maze.js';
import { SOLVERS } from '../../maze/solvers/index.js';
import { columnName, type LessonStep } from '../../maze/solvers/lesson.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import { write } from '../art/font.js';
import type { Ink } from '../art/palette.js';
import { slab } from '../art/shapes.js';
import { badge } from '../layout/badges.js';
import type { Context, PlacedSprite } from '../layout/drawing.js';
import {
  heading,
  inset,
  type Layout,
  LEGEND_HEIGHT,
  type LegendEntry,
  layOut,
  legend,
  TEXT_WIDTH,
} from '../layout/layout.js';
import { type Picture, still } from '../picture.js';
import { EMBLEM, GROUND } from '../tiles/tile.js';
import { centreOf, drawLine, mark, rimWidth, type TiledMaze } from '../tiles/tile-map.js';
import { tileMaze } from '../tiles/tile-maze.js';
import { FRONTIER_ROW_HEIGHT, frontierRow } from './frontier-row.js';
import { describeFrontier, describeStep } from './step-words.js';

/** In pixels, which in this picture are units too. */
const AXIS = 26;
const LARGEST_CELL = 72;
const MAX_ALT_LENGTH = 1024;

/** What a visited cell's number stands on. An edge tells them apart without colour. */
const PLATES = {
  visited: { ink: 'ice', edge: 'ice' },
  onPath: { ink: 'white', edge: 'crimson' },
  current: { ink: 'gold', edge: 'night' },
} as const satisfies Record<string, { ink: Ink; edge: Ink }>;

type Plate = keyof typeof PLATES;

/** The maze must pass `fitsLesson`. */
export function drawStep(step: LessonStep, text: Catalogue = ENGLISH): Picture {
  const { maze, solver, index, count } = step;
  // Half a cell more leaves room for the rim.
  const fitting = (TEXT_WIDTH - 8) / (Math.max(maze.rows, maze.cols) + 0.5);
  const size = Math.min(2 * Math.floor(fitting / 2), LARGEST_CELL);
  const above = AXIS + rimWidth(size) / 2;
  const content = { width: maze.cols * size, height: maze.rows * size + above };
  const layout = layOut(content, FRONTIER_ROW_HEIGHT + LEGEND_HEIGHT, 1);
  const at = { x: layout.content.x + AXIS / 2 - 1, y: Math.round(layout.content.y + above) };
  const tiled = tileMaze(maze, at, size);
  const title = text.pictures.solvers[solver].name;
  const below = { ...layout, footerTop: layout.footerTop + FRONTIER_ROW_HEIGHT };
  const sprites = [
    heading(layout, { title, detail: text.teaching.steps.position(index + 1, count) }),
    ...axes(layout, tiled),
    ...markSearch(tiled, step),
    frontierRow(layout, step, text),
    legend(below, legendOf(step, text)),
  ];
  const alt = [
    text.teaching.steps.alt(title, index + 1, count, step.visited.length),
    describeStep(step, text),
    describeFrontier(step, text),
  ].join(' ');
  const { width, height } = layout;
  return still({ width, height, tileMaps: [tiled], sprites }, alt.slice(0, MAX_ALT_LENGTH));
}

/** Marks the tiles, and returns the numbers that go over them. */
function markSearch(tiled: TiledMaze, step: LessonStep): PlacedSprite[] {
  const waiting = step.frontier.map(({ cell }) => cell);
  const isStack = SOLVERS[step.solver].frontier === 'stack';
  const path: readonly Cell[] = isStack ? waiting : step.route;
  for (const cell of waiting) mark(tiled, cell, GROUND, 'frontier');
  drawLine(tiled, path, 'pencil');
  return step.visited.map((cell, index) => {
    mark(tiled, cell, GROUND, 'visited');
    mark(tiled, cell, EMBLEM, 'none');
    const passed = path.includes(cell) ? 'onPath' : 'visited';
    const plate = cell === step.cell ? 'current' : passed;
    const { size } = tiled;
    return badge(centreOf(tiled, cell), {
      key: `visit ${index} ${plate} ${size}`,
      scale: 1,
      reach: size / 2,
      paint: (context) => paintPlate(context, plate, index + 1, size),
    });
  });
}

/** Round the origin, for a cell of `size`. */
function paintPlate(context: Context, plate: Plate, number: number, size: number): void {
  const { ink, edge } = PLATES[plate];
  const [halfWidth, halfHeight] = [Math.floor(size * 0.41), Math.floor(size * 0.33)];
  const border = size < 40 ? 1 : 2;
  const y = Math.round(size * 0.04);
  for (const [fill, inward] of [
    [edge, 0],
    [ink, border],
  ] as const) {
    const [across, down] = [halfWidth - inward, halfHeight - inward];
    slab(context, fill, [-across, y - down, 2 * across, 2 * down], size * 0.14);
  }
  // Three digits are narrowed, and not set smaller, which keeps them legible on a phone.
  const narrowing = number < 100 ? 1 : 0.72;
  context.save();
  context.scale(narrowing, 1);
  write(context, `${number}`, { x: 0, y, size: size * 0.55, ink: 'night', align: 'center' });
  context.restore();
}

function axes(layout: Layout, { x, y, rows, cols, size }: TiledMaze): PlacedSprite[] {
  const style = { size: Math.min(24, size * 0.7), ink: 'white', align: 'center' } as const;
  const rim = rimWidth(size);
  const top = { x, y: y - rim / 2 - AXIS, width: cols * size, height: AXIS - 2 };
  const left = { x: x - rim - AXIS - 2, y, width: AXIS + 2, height: rows * size };
  return [
    inset(layout, top, `columns ${cols}`, (context) => {
      for (let col = 0; col < cols; col++) {
        write(context, columnName(col), { ...style, x: (col + 0.5) * size, y: AXIS / 2 });
      }
    }),
    inset(layout, left, `rows ${rows}`, (context) => {
      for (let row = 0; row < rows; row++) {
        write(context, `${row + 1}`, { ...style, x: AXIS / 2, y: (row + 0.5) * size });
      }
    }),
  ];
}

function legendOf(
  { solver, outcome }: LessonStep,
  { teaching, pictures }: Catalogue,
): LegendEntry[] {
  const plated = (label: string, plate: Plate, number: number): LegendEntry => ({
    label,
    ground: 'visited',
    over(context, size) {
      context.translate(size / 2, size / 2);
      paintPlate(context, plate, number, size);
    },
  });
  const kind = SOLVERS[solver].frontier;
  const { member } = teaching.frontiers[kind];
  const waiting: LegendEntry =
    kind === 'stack' ? plated(member, 'onPath', 2) : { label: member, ground: 'frontier' };
  const route = plated(pictures.search.route, 'onPath', 2);
  const middle = outcome === 'found' ? [route, ...(kind === 'stack' ? [] : [waiting])] : [waiting];
  return [
    plated(teaching.legend.order, 'visited', 1),
    ...middle,
    plated(teaching.legend.thisStep, 'current', 3),
  ];
}
