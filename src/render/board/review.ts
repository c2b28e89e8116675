// Looking back at a puzzle: one player's wrong turns, and a heat map of everyone's.

import type { HeatScene, ReviewScene } from '../../game/seeing/scenes.js';
import { positionOf } from '../../maze/maze.js';
import { modeOf, type Puzzle } from '../../maze/puzzle.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import { paintEmblem } from '../core/art/emblems.js';
import type { Context } from '../core/art/shapes.js';
import type { PlacedSprite } from '../core/encode/drawing.js';
import { badge, landmarks, numberBadge } from '../core/layout/badges.js';
import { ACROSS, LEGEND_HEIGHT, type LegendEntry, legend } from '../core/layout/legend.js';
import { heading, layOutMaze, type Sheet } from '../core/layout/sheet.js';
import { BAND, GROUND, type Ground, PEN } from '../core/tiles/tile.js';
import {
  centreOf,
  drawBand,
  drawLine,
  mark,
  read,
  type TiledMaze,
} from '../core/tiles/tile-map.js';
import { markPieces, tilePuzzle } from '../modes/looks.js';
import { type Picture, still } from '../picture.js';

type WrongTurn = ReviewScene['wrongTurns'][number];

/** More wrong turns would hide the maze, or overflow the alt text. The costliest are kept. */
const MAX_MARKED = 24;
const MAX_SPOKEN = 8;
/** In units. */
const MARKER_RADIUS = 15;

/** The puzzle as it began, with room for a legend. */
function atTheStart(puzzle: Puzzle): { sheet: Sheet; tiled: TiledMaze; ends: PlacedSprite[] } {
  const { sheet, size } = layOutMaze(puzzle.maze, LEGEND_HEIGHT);
  const tiled = tilePuzzle(puzzle, sheet.content, size);
  markPieces(tiled, puzzle);
  return { sheet, tiled, ends: landmarks(sheet, tiled, puzzle.maze) };
}

/** The player's walk over the shortest route, with a marker where each wrong turn began. */
export function drawReview(scene: ReviewScene, text: Catalogue = ENGLISH): Picture {
  const { route, walk, along } = scene;
  const walks = [walk, ...(along?.walk ?? [])];
  const { sheet, tiled, ends } = atTheStart(scene);
  for (const cells of [route, ...(along?.route ?? [])]) drawBand(tiled, cells);
  for (const cells of walks) drawLine(tiled, cells, 'pencil');
  for (const cell of walks.flat()) {
    if (read(tiled, cell, BAND) === 0) mark(tiled, cell, GROUND, 'heat1');
    else mark(tiled, cell, PEN, 'victory');
  }

  const words = text.pictures.review;
  const costliest = scene.wrongTurns.toSorted((a, b) => b.cost - a.cost);
  const cross = { label: words.wrongTurn, ground: 'floor', emblem: 'cross' } as const;
  const sprites = [
    heading(sheet, {
      title: scene.steps > scene.par ? words.title : words.perfectTitle,
      detail: words[modeOf(scene.pieces).unit].score(scene.steps, scene.par),
    }),
    legend(sheet, [
      { label: words.shortest, ground: 'floor', band: ACROSS },
      { label: words.onRoute, ground: 'floor', band: ACROSS, line: ACROSS, pen: 'victory' },
      { label: words.offRoute, ground: 'heat1', line: ACROSS, pen: 'pencil' },
      ...(costliest.length > 0 ? [cross] : []),
    ]),
    ...ends,
    ...costliest
      .slice(0, MAX_MARKED)
      .reverse()
      .map((turn) => marker(sheet, tiled, turn)),
  ];
  return still({ ...sheet, tileMaps: [tiled], sprites }, describeReview(scene, costliest, text));
}

/** The number of the fork or the move, or a cross at a lesser branch. */
function marker(sheet: Sheet, tiled: TiledMaze, { cell, fork }: WrongTurn): PlacedSprite {
  const radius = Math.max(sheet.scale * MARKER_RADIUS, tiled.size * 0.3);
  if (fork !== null) return numberBadge(centreOf(tiled, cell), radius, fork);
  const paint = (context: Context): void => paintEmblem(context, 'cross', { x: 0, y: 0 }, 2.2);
  return badge(centreOf(tiled, cell), { key: 'wrong turn', scale: radius, reach: 1, paint });
}

function describeReview(
  { maze, pieces, steps, par }: ReviewScene,
  costliest: readonly WrongTurn[],
  text: Catalogue,
): string {
  const words = text.pictures.review;
  const { summary, cost } = words[modeOf(pieces).unit];
  return [
    summary(maze, steps, par),
    ...(steps <= par ? [words.perfect] : []),
    ...(costliest.length > 0 ? [words.wrongTurns(costliest.length)] : []),
    ...costliest
      .slice(0, MAX_SPOKEN)
      .map((turn) => cost(turn.fork, positionOf(maze, turn.cell), turn.cost)),
  ].join(' ');
}

const HEATS: readonly Ground[] = ['heat1', 'heat2', 'heat3', 'heat4'];

/** A ground for the cells that between `least` and `most` players strayed into. */
interface Heat {
  readonly ground: Ground;
  readonly least: number;
  readonly most: number;
}

/** Where the players of a maze went wrong: the more of them in a cell, the hotter it is. */
export function drawHeatMap(scene: HeatScene, text: Catalogue = ENGLISH): Picture {
  const { maze, route, along = [], strays, players } = scene;
  const { sheet, tiled, ends } = atTheStart(scene);
  const peak = strays.reduce((most, count) => Math.max(most, count), 0);
  const heats = heatsUpTo(peak);
  for (const [cell, count] of strays.entries()) {
    const heat = heats.find(({ least, most }) => count >= least && count <= most);
    if (heat) mark(tiled, cell, GROUND, heat.ground);
  }
  for (const cells of [route, ...along]) drawLine(tiled, cells, 'victory');

  const words = text.pictures.heat;
  const title = peak > 0 ? words.title : words.nobodyTitle;
  const radius = Math.max(tiled.size * 0.27, sheet.scale * 13);
  const sprites = [
    heading(sheet, { title, detail: words.players(players) }),
    legend(sheet, [
      { label: text.pictures.search.route, ground: 'floor', line: ACROSS, pen: 'victory' },
      ...heats.map((heat, index) => legendEntry(heat, index === heats.length - 1, text)),
    ]),
    ...ends,
    // Where there is a rule, players go wrong on the route itself, whose line hides a cell's pips.
    ...[...new Set(route)]
      .filter((cell) => strays[cell] > 0)
      .map((cell) => numberBadge(centreOf(tiled, cell), radius, strays[cell])),
  ];
  const verdict =
    peak > 0 ? words.worst(positionOf(maze, strays.indexOf(peak)), peak) : words.nobody;
  const alt = `${words.summary(players, maze)} ${verdict}`;
  return still({ ...sheet, tileMaps: [tiled], sprites }, alt);
}

/** Equal ranges from 1 to `peak`. */
function heatsUpTo(peak: number): Heat[] {
  const count = Math.min(peak, HEATS.length);
  return HEATS.slice(0, count).map((ground, index) => ({
    ground,
    least: Math.floor((peak * index) / count) + 1,
    most: Math.floor((peak * (index + 1)) / count),
  }));
}

function legendEntry({ ground, least, most }: Heat, isLast: boolean, text: Catalogue): LegendEntry {
  const range = least === most ? `${least}` : `${least}–${most}`;
  return { ground, label: isLast ? text.pictures.heat.lost(range) : range };
}
