import type { BoardScene } from '../../game/scenes.js';
import {
  type Cell,
  type Direction,
  directionTo,
  openDirections,
  positionOf,
} from '../../maze/maze.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import { describeExits } from '../alt.js';
import { paintLantern } from '../art/lantern.js';
import { DETAILED_SIZE } from '../art/tile-art.js';
import { badge, beacons } from '../layout/badges.js';
import type { Drawing, PlacedSprite } from '../layout/drawing.js';
import { type Heading, heading, layOut, layoutScale } from '../layout/layout.js';
import { type Picture, still } from '../picture.js';
import { EMBLEM, LINE } from '../tiles/tile.js';
import { cellSize, drawLine, extentOf, mark, read, type TiledMaze } from '../tiles/tile-map.js';
import { tileMaze } from '../tiles/tile-maze.js';
import { closeUp, closeUpHeight } from './close-up.js';

type Player = NonNullable<BoardScene['player']>;

const MAX_SPOKEN_LEGS = 12;

/** A player's board, or with no player, the clean maze. */
export function drawBoard(scene: BoardScene, text: Catalogue = ENGLISH): Picture {
  return still(boardDrawing(scene, text), describeBoard(scene, text));
}

export function boardDrawing(scene: BoardScene, text: Catalogue = ENGLISH): Drawing {
  const { maze, seen, player } = scene;
  const size = cellSize(Math.max(maze.rows, maze.cols));
  const extent = extentOf(maze, size);
  const hasCloseUp = player !== null && size <= DETAILED_SIZE;
  const layout = layOut(extent, hasCloseUp ? closeUpHeight(maze, layoutScale(extent)) : 0);
  const tiled = tileMaze(maze, layout.content, size, seen);
  const sprites = [
    heading(layout, headingOf(scene, text)),
    ...beacons(layout, tiled, 'start', inSight(scene, [maze.start])),
    ...beacons(layout, tiled, 'goal', inSight(scene, maze.goals)),
  ];
  if (player) {
    markRun(tiled, player);
    sprites.push(...beacons(layout, tiled, 'player', [player.position]));
  } else if (seen && !seen.includes(1)) {
    sprites.push(lantern(tiled));
  }
  const tileMaps = hasCloseUp ? [tiled, closeUp(layout, tiled, player.position)] : [tiled];
  return { width: layout.width, height: layout.height, tileMaps, sprites };
}

function inSight({ seen }: BoardScene, cells: readonly Cell[]): readonly Cell[] {
  return seen ? cells.filter((cell) => seen[cell]) : cells;
}

function headingOf({ maze, seen, player }: BoardScene, { pictures }: Catalogue): Heading {
  const detail = pictures.dimensions(maze);
  if (player?.finished) return { title: pictures.board.finishedTitle, detail, mood: 'festive' };
  return { title: seen ? pictures.board.fogTitle : pictures.board.title, detail };
}

function markRun(tiled: TiledMaze, { position, trail, walked, hint, finished }: Player): void {
  drawLine(tiled, trail, finished ? 'victory' : 'trail');
  for (let cell = walked.indexOf(1); cell >= 0; cell = walked.indexOf(1, cell + 1)) {
    const isBare = read(tiled, cell, LINE) === 0 && read(tiled, cell, EMBLEM) === 'none';
    if (isBare) mark(tiled, cell, EMBLEM, 'crumb');
  }
  for (const [index, cell] of hint.entries()) {
    if (read(tiled, cell, EMBLEM) === 'goal') continue;
    const isLast = index === hint.length - 1;
    mark(tiled, cell, EMBLEM, isLast ? 'target' : directionTo(tiled, cell, hint[index + 1]));
  }
  mark(tiled, position, EMBLEM, finished ? 'happyBot' : 'bot');
}

/** Fills the middle of a maze that is all fog. */
function lantern(tiled: TiledMaze): PlacedSprite {
  const { width, height } = extentOf(tiled, tiled.size);
  const centre = { x: tiled.x + width / 2, y: tiled.y + height / 2 };
  const scale = Math.min(width, height) / 240;
  return badge(centre, { key: 'lantern', scale, reach: 100, paint: paintLantern });
}

function describeBoard(scene: BoardScene, text: Catalogue): string {
  const { maze, seen, player } = scene;
  const words = text.pictures.board;
  const exits = describeExits(maze, inSight(scene, maze.goals), text);
  if (!player) {
    const start = inSight(scene, [maze.start]).map((cell) => words.start(positionOf(maze, cell)));
    return [seen ? words.fogPicture(maze) : words.picture(maze), ...start, exits].join(' ');
  }

  const place = positionOf(maze, player.position);
  if (player.finished) return words.finished(place, maze);
  return [
    seen ? words.playerInFog(place, maze) : words.player(place, maze),
    words.ways(openDirections(maze, player.position)),
    exits,
    ...(player.hint.length > 1 ? [describeHint(scene, player.hint, text)] : []),
  ].join(' ');
}

function describeHint({ maze }: BoardScene, hint: readonly Cell[], text: Catalogue): string {
  const legs: { direction: Direction; steps: number }[] = [];
  for (let index = 1; index < hint.length; index++) {
    const direction = directionTo(maze, hint[index - 1], hint[index]);
    const last = legs.at(-1);
    if (last?.direction === direction) last.steps++;
    else legs.push({ direction, steps: 1 });
  }
  const spoken = legs.slice(0, MAX_SPOKEN_LEGS);
  return text.pictures.board.hint(spoken, legs.length - spoken.length);
}
