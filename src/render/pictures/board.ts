import type { BoardScene } from '../../game/scenes.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import { paintLantern } from '../art/lantern.js';
import { badge, beacons } from '../layout/badges.js';
import type { Drawing, PlacedSprite } from '../layout/drawing.js';
import type { Heading } from '../layout/layout.js';
import { heading, layOut, layoutScale } from '../layout/layout.js';
import type { Picture } from '../picture.js';
import { still } from '../picture.js';
import { keysAndDoorsLeft, markPieces } from '../tiles/pieces.js';
import { markRun } from '../tiles/run.js';
import type { TiledMaze, TileMap } from '../tiles/tile-map.js';
import { cellSize, extentOf } from '../tiles/tile-map.js';
import { tilePuzzle } from '../tiles/tile-maze.js';
import { describeBoard, inSight } from './board-alt.js';
import { closeUp, closeUpHeight, spotlight } from './close-up.js';
import { KEY_RING_HEIGHT, keyRing } from './key-ring.js';

/** In pixels a cell. From here down, a phone cannot show the walls round the player. */
const CLOSE_UP_SIZE = 26;

/** A player's board, or with no player, the clean maze. */
export function drawBoard(scene: BoardScene, text: Catalogue = ENGLISH): Picture {
  return still(boardDrawing(scene, text), describeBoard(scene, text));
}

export function boardDrawing(scene: BoardScene, text: Catalogue = ENGLISH): Drawing {
  const { maze, seen, player } = scene;
  const size = cellSize(Math.max(maze.rows, maze.cols));
  const extent = extentOf(maze, size);
  const hasCloseUp = player !== null && !player.finished && size <= CLOSE_UP_SIZE;
  const hasKeyRing = player !== null && scene.pieces.mode === 'keys';
  const ringHeight = hasKeyRing ? KEY_RING_HEIGHT : 0;
  const footerHeight = ringHeight + (hasCloseUp ? closeUpHeight(maze, layoutScale(extent)) : 0);
  const layout = layOut(extent, footerHeight);
  const tiled = tilePuzzle(scene, layout.content, size, seen);
  const tileMaps: TileMap[] = [tiled];
  const sprites = [
    heading(layout, headingOf(scene, text)),
    ...beacons(layout, tiled, 'start', inSight(scene, [maze.start])),
    ...beacons(layout, tiled, 'goal', inSight(scene, maze.goals)),
    ...beacons(layout, tiled, 'piece', keysAndDoorsLeft(scene, player?.state)),
  ];
  markPieces(tiled, scene, player?.state);
  if (player) {
    markRun(tiled, scene, player);
    if (hasCloseUp) tileMaps.push(closeUp(layout, ringHeight, tiled, player.position));
    if (layout.scale > 1) spotlight(tiled, player.position);
    if (hasKeyRing) sprites.push(keyRing(layout, scene, player.state, text));
    sprites.push(...beacons(layout, tiled, 'player', [player.position]));
  } else if (seen && !seen.includes(1)) {
    sprites.push(lantern(tiled));
  }
  return { width: layout.width, height: layout.height, tileMaps, sprites };
}

function headingOf({ maze, pieces, seen, player }: BoardScene, { pictures }: Catalogue): Heading {
  const { titles, fogTitle, finishedTitle, caughtTitle } = pictures.board;
  const detail = pictures.dimensions(maze);
  if (player?.finished) return { title: finishedTitle, detail, mood: 'festive' };
  if (player?.lastStep?.outcome === 'caught') return { title: caughtTitle, detail, mood: 'dazed' };
  return { title: seen ? fogTitle : titles[pieces.mode], detail };
}

/** Fills the middle of a maze that is all fog. */
function lantern(tiled: TiledMaze): PlacedSprite {
  const { width, height } = extentOf(tiled, tiled.size);
  const centre = { x: tiled.x + width / 2, y: tiled.y + height / 2 };
  const scale = Math.min(width, height) / 240;
  return badge(centre, { key: 'lantern', scale, reach: 100, paint: paintLantern });
}
