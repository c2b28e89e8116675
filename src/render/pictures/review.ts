import type { ReviewScene } from '../../game/scenes.js';
import { LEFT, RIGHT } from '../../maze/maze.js';
import { paintEmblem } from '../art/emblems.js';
import { write } from '../art/font.js';
import { disc } from '../art/shapes.js';
import { badge, landmarks } from '../layout/badges.js';
import { heading, LEGEND_HEIGHT, layOutPage, legend, type Page } from '../layout/page.js';
import type { Context, Stamp } from '../layout/sheet.js';
import { type Picture, still } from '../picture.js';
import {
  cellSize,
  centreOf,
  drawBand,
  drawLine,
  extentOf,
  mark,
  type Panel,
  read,
} from '../tiles/panel.js';
import { BAND, GROUND, PEN } from '../tiles/tile.js';
import { mazePanel } from '../tiles/walls.js';
import { aMaze, counted, figure, whereIs } from '../words.js';

type WrongTurn = ReviewScene['wrongTurns'][number];

/** More would hide the maze, or overflow the alt text. The costliest are kept. */
const MAX_MARKED = 24;
const MAX_SPOKEN = 8;
/** In units. */
const MARKER_RADIUS = 15;

/** The player's walk over the shortest route, with a marker where each wrong turn began. */
export function drawReview(scene: ReviewScene): Picture {
  const { maze, route, walk } = scene;
  const size = cellSize(Math.max(maze.rows, maze.cols));
  const page = layOutPage(extentOf(maze, size), LEGEND_HEIGHT);
  const panel = mazePanel(maze, page.content, size);
  drawBand(panel, route);
  drawLine(panel, walk, 'pencil');
  for (const cell of walk) {
    if (read(panel, cell, BAND) === 0) mark(panel, cell, GROUND, 'heat1');
    else mark(panel, cell, PEN, 'victory');
  }

  const costliest = scene.wrongTurns.toSorted((a, b) => b.cost - a.cost);
  const hasStrayed = costliest.length > 0;
  const stamps = [
    heading(page, {
      title: hasStrayed ? 'Your run' : 'No wrong turns',
      detail: `${counted(steps(walk), 'step')} · par ${figure(steps(route))}`,
    }),
    legend(page, [
      { label: 'Shortest', ground: 'floor', band: LEFT | RIGHT },
      { label: 'On it', ground: 'floor', band: LEFT | RIGHT, line: LEFT | RIGHT, pen: 'victory' },
      { label: 'Off it', ground: 'heat1', line: LEFT | RIGHT, pen: 'pencil' },
      ...(hasStrayed ? [{ label: 'Wrong turn', ground: 'floor', emblem: 'cross' } as const] : []),
    ]),
    ...landmarks(page, panel, maze),
    ...costliest
      .slice(0, MAX_MARKED)
      .reverse()
      .map((turn) => marker(page, panel, turn)),
  ];
  const sheet = { width: page.width, height: page.height, panels: [panel], stamps };
  return still(sheet, describeReview(scene, costliest));
}

function steps(cells: readonly unknown[]): number {
  return Math.max(cells.length - 1, 0);
}

/** The fork's number, or a cross at a lesser branch. */
function marker(page: Page, panel: Panel, { cell, fork }: WrongTurn): Stamp {
  const scale = Math.max(page.scale, (panel.size * 0.3) / MARKER_RADIUS);
  const paint = (context: Context): void => paintMarker(context, fork);
  const look = { key: `wrong turn ${fork}`, scale, reach: MARKER_RADIUS + 3, paint };
  return badge(centreOf(panel, cell), look);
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
): string {
  const summary =
    `Your run through ${aMaze(maze)} took ${counted(steps(walk), 'step')}, ` +
    `and the shortest route takes ${figure(steps(route))}. ` +
    `You took ${costliest.length > 0 ? counted(costliest.length, 'wrong turn') : 'no wrong turns'}.`;
  const turns = costliest.slice(0, MAX_SPOKEN).map(({ cell, fork, cost }) => {
    const name = fork === null ? 'A side branch' : `Fork ${fork}`;
    return `${name} at ${whereIs(maze, cell)} cost ${counted(cost, 'step')}.`;
  });
  return [summary, ...turns].join(' ');
}
