import type { ReviewScene } from '../../game/scenes.js';
import { LEFT, positionOf, RIGHT } from '../../maze/maze.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import { paintEmblem } from '../art/emblems.js';
import { write } from '../art/font.js';
import { disc } from '../art/shapes.js';
import { badge, landmarks } from '../layout/badges.js';
import type { Context, PlacedSprite } from '../layout/drawing.js';
import { heading, type Layout, LEGEND_HEIGHT, layOut, legend } from '../layout/layout.js';
import { type Picture, still } from '../picture.js';
import { BAND, GROUND, PEN } from '../tiles/tile.js';
import {
  cellSize,
  centreOf,
  drawBand,
  drawLine,
  extentOf,
  mark,
  read,
  type TiledMaze,
} from '../tiles/tile-map.js';
import { tileMaze } from '../tiles/tile-maze.js';

type WrongTurn = ReviewScene['wrongTurns'][number];

/** More would hide the maze, or overflow the alt text. The costliest are kept. */
const MAX_MARKED = 24;
const MAX_SPOKEN = 8;
/** In units. */
const MARKER_RADIUS = 15;

/** The player's walk over the shortest route, with a marker where each wrong turn began. */
export function drawReview(scene: ReviewScene, text: Catalogue = ENGLISH): Picture {
  const { maze, route, walk } = scene;
  const size = cellSize(Math.max(maze.rows, maze.cols));
  const layout = layOut(extentOf(maze, size), LEGEND_HEIGHT);
  const tiled = tileMaze(maze, layout.content, size);
  drawBand(tiled, route);
  drawLine(tiled, walk, 'pencil');
  for (const cell of walk) {
    if (read(tiled, cell, BAND) === 0) mark(tiled, cell, GROUND, 'heat1');
    else mark(tiled, cell, PEN, 'victory');
  }

  const words = text.pictures.review;
  const costliest = scene.wrongTurns.toSorted((a, b) => b.cost - a.cost);
  const hasStrayed = costliest.length > 0;
  const sprites = [
    heading(layout, {
      title: hasStrayed ? words.title : words.perfectTitle,
      detail: words.score(steps(walk), steps(route)),
    }),
    legend(layout, [
      { label: words.shortest, ground: 'floor', band: LEFT | RIGHT },
      {
        label: words.onRoute,
        ground: 'floor',
        band: LEFT | RIGHT,
        line: LEFT | RIGHT,
        pen: 'victory',
      },
      { label: words.offRoute, ground: 'heat1', line: LEFT | RIGHT, pen: 'pencil' },
      ...(hasStrayed
        ? [{ label: words.wrongTurn, ground: 'floor', emblem: 'cross' } as const]
        : []),
    ]),
    ...landmarks(layout, tiled, maze),
    ...costliest
      .slice(0, MAX_MARKED)
      .reverse()
      .map((turn) => marker(layout, tiled, turn)),
  ];
  const drawing = { width: layout.width, height: layout.height, tileMaps: [tiled], sprites };
  return still(drawing, describeReview(scene, costliest, text));
}

function steps(cells: readonly unknown[]): number {
  return Math.max(cells.length - 1, 0);
}

/** The fork's number, or a cross at a lesser branch. */
function marker(layout: Layout, tiled: TiledMaze, { cell, fork }: WrongTurn): PlacedSprite {
  const scale = Math.max(layout.scale, (tiled.size * 0.3) / MARKER_RADIUS);
  const paint = (context: Context): void => paintMarker(context, fork);
  const look = { key: `wrong turn ${fork}`, scale, reach: MARKER_RADIUS + 3, paint };
  return badge(centreOf(tiled, cell), look);
}

function paintMarker(context: Context, fork: number | null): void {
  if (fork === null) {
    paintEmblem(context, 'cross', 0, 0, MARKER_RADIUS * 2.2);
    return;
  }
  disc(context, 'white', 0, 0, MARKER_RADIUS + 2);
  disc(context, 'night', 0, 0, MARKER_RADIUS);
  const maxWidth = MARKER_RADIUS * 1.6;
  write(context, String(fork), { x: 0, y: 0, size: 21, ink: 'white', align: 'center', maxWidth });
}

function describeReview(
  { maze, route, walk }: ReviewScene,
  costliest: readonly WrongTurn[],
  text: Catalogue,
): string {
  const words = text.pictures.review;
  return [
    words.summary(maze, steps(walk), steps(route)),
    words.wrongTurns(costliest.length),
    ...costliest
      .slice(0, MAX_SPOKEN)
      .map(({ cell, fork, cost }) => words.cost(fork, positionOf(maze, cell), cost)),
  ].join(' ');
}
