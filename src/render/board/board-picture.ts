import { piecesIn } from '../../game/seeing/description.js';
import type { BoardScene } from '../../game/seeing/scenes.js';
import type { Piece } from '../../maze/modes/mode.js';
import { type Catalogue, ENGLISH, modeWords } from '../../text/catalogue.js';
import { paintEmblem } from '../core/art/emblems.js';
import { type Context, disc, placed, slab, sparkle } from '../core/art/shapes.js';
import type { Drawing, PlacedSprite } from '../core/encode/drawing.js';
import { textWidth, write } from '../core/fonts/fonts.js';
import { badge, beacons } from '../core/layout/badges.js';
import {
  type Heading,
  heading,
  inset,
  isTooTall,
  layOut,
  layOutBare,
  MARGIN,
  type Sheet,
  sheetScale,
  TEXT_WIDTH,
} from '../core/layout/sheet.js';
import { cellSize, extentOf, type TiledMaze, type TileMap } from '../core/tiles/tile-map.js';
import type { Look } from '../modes/look.js';
import { lookOf } from '../modes/looks.js';
import { type Picture, still } from '../picture.js';
import { aimBadges } from './aims.js';
import { awards, hasAwards } from './awards.js';
import { describeBoard, inSight } from './board-alt.js';
import { tileBoard } from './board-tiles.js';
import { CLOSE_UP_ROWS, closeUp, closeUpHeight, spotlight } from './close-up.js';

/** In pixels a cell. From here down, a phone cannot show the walls round the player. */
const CLOSE_UP_SIZE = 26;
/** From here down, the frame that a hint draws is easily missed, so it stands in a spotlight. */
const LIT_AIM_SIZE = 60;

/** In units. */
const SLOT = 60;
const SLOT_GAP = 10;
const TRAY_LABEL_SIZE = 24;
const TRAY_HEIGHT = SLOT + 12;

/** A player's board, or with no player, the clean maze. */
export function drawBoard(scene: BoardScene, text: Catalogue = ENGLISH): Picture {
  return still(boardDrawing(scene, text), describeBoard(scene, text));
}

export function boardDrawing(scene: BoardScene, text: Catalogue = ENGLISH): Drawing {
  const { maze, seen, player } = scene;
  const look = lookOf(scene.pieces);
  const size = cellSize(Math.max(maze.rows, maze.cols));
  const { sheet, hasHeading, closeUpRows, trayTop } = layOutBoard(scene, size);
  const tiled = tileBoard(scene, sheet.content, size);
  const tileMaps: TileMap[] = [tiled];
  const pieces = piecesIn(scene);
  const toFind = pieces.filter(({ role }) => role !== 'mover').flatMap(({ cell }) => cell ?? []);
  const sprites = [
    ...(hasHeading ? [heading(sheet, headingOf(scene, text))] : []),
    ...beacons(sheet, tiled, 'start', inSight(scene, [maze.start])),
    ...beacons(sheet, tiled, 'goal', inSight(scene, maze.goals)),
    ...beacons(sheet, tiled, 'piece', toFind),
  ];
  if (player) {
    if (closeUpRows > 0) tileMaps.push(closeUp(sheet, closeUpRows, tiled, player.position));
    const aims = player.idea?.aims ?? [];
    if (size <= LIT_AIM_SIZE) for (const { to } of aims) spotlight(tiled, to);
    if (sheet.scale > 1) spotlight(tiled, player.position);
    sprites.push(
      ...(hasAwards(player)
        ? [awards(sheet, player, text)]
        : itemTray(sheet, trayTop, look, pieces, text)),
      ...aimBadges(sheet, tiled, scene, player.state, aims),
      ...beacons(sheet, tiled, 'player', [player.position]),
    );
  } else if (seen && !seen.includes(1)) {
    sprites.push(lantern(tiled));
  }
  return { width: sheet.width, height: sheet.height, tileMaps, sprites };
}

interface Layout {
  readonly sheet: Sheet;
  readonly hasHeading: boolean;
  /** 0 for no close-up. */
  readonly closeUpRows: number;
  /** In units. */
  readonly trayTop: number;
}

/** Where a close-up would cost the maze its width on a phone, it has fewer rows and no heading. */
function layOutBoard({ maze, pieces, player }: BoardScene, size: number): Layout {
  const extent = extentOf(maze, size);
  const hasTray = player !== null && (hasAwards(player) || lookOf(pieces).tray !== undefined);
  const trayHeight = hasTray ? TRAY_HEIGHT : 0;
  if (!player || player.finished || size > CLOSE_UP_SIZE) {
    const sheet = layOut(extent, trayHeight);
    return { sheet, hasHeading: true, closeUpRows: 0, trayTop: sheet.footerTop };
  }

  function withCloseUp(closeUpRows: number, hasHeading: boolean): Layout {
    const height = closeUpHeight(maze, sheetScale(extent), closeUpRows);
    const sheet = (hasHeading ? layOut : layOutBare)(extent, height + trayHeight);
    return {
      sheet,
      hasHeading,
      closeUpRows,
      trayTop: sheet.footerTop + height + TRAY_HEIGHT - SLOT,
    };
  }
  const roomy = withCloseUp(CLOSE_UP_ROWS.most, true);
  return isTooTall(roomy.sheet) ? withCloseUp(CLOSE_UP_ROWS.least, false) : roomy;
}

function headingOf({ maze, pieces, seen, player }: BoardScene, text: Catalogue): Heading {
  const { fogTitle, finishedTitle, caughtTitle } = text.pictures.board;
  const { dimensions, review } = text.pictures;
  const tally = player?.tally;
  const detail = tally ? review.moves.score(tally.moves, tally.par) : dimensions(maze);
  if (player?.finished) return { title: finishedTitle, detail, mood: 'festive' };
  if (player?.lastStep?.outcome === 'caught') return { title: caughtTitle, detail, mood: 'dazed' };
  return { title: seen ? fogTitle : modeWords(text, pieces).title, detail };
}

/** A slot for each item, if the mode has a tray. A slot is dark until its item is picked up. */
function itemTray(
  sheet: Sheet,
  top: number,
  { tray }: Look,
  pieces: Piece[],
  text: Catalogue,
): PlacedSprite[] {
  if (!tray) return [];
  const items = pieces.filter(({ role }) => role === 'item');
  const slots = items.map(({ index, cell }) => ({ index, isHeld: cell === null }));
  const label = tray.label(text);
  const paint = (context: Context): void => {
    const labelWidth = textWidth(context, label, TRAY_LABEL_SIZE) + SLOT_GAP;
    const left = (TEXT_WIDTH - labelWidth - slots.length * (SLOT + SLOT_GAP)) / 2;
    write(context, label, { x: left, y: SLOT / 2, size: TRAY_LABEL_SIZE, ink: 'muted' });
    for (const [place, { index, isHeld }] of slots.entries()) {
      const x = Math.round(left + labelWidth + SLOT_GAP + place * (SLOT + SLOT_GAP));
      slab(context, isHeld ? 'floor' : 'dusk', [x, 0, SLOT, SLOT], 12);
      placed(context, { x: x + SLOT / 2, y: SLOT / 2, scale: 0.56 }, () =>
        tray.paint(context, index, isHeld),
      );
    }
  };
  const box = { x: MARGIN, y: top, width: TEXT_WIDTH, height: SLOT };
  return [inset(sheet, box, `tray ${label} ${JSON.stringify(slots)}`, paint)];
}

/** Fills the middle of a maze that is all fog. */
function lantern(tiled: TiledMaze): PlacedSprite {
  const { width, height } = extentOf(tiled, tiled.size);
  const centre = { x: tiled.x + width / 2, y: tiled.y + height / 2 };
  const scale = Math.min(width, height) / 240;
  return badge(centre, { key: 'lantern', scale, reach: 100, paint: paintLantern });
}

/** The bot in a pool of light, within 100 units of the origin. */
function paintLantern(context: Context): void {
  disc(context, 'mist', 0, 0, 92);
  disc(context, 'wall', 0, 0, 72);
  disc(context, 'straw', 0, 0, 54);
  disc(context, 'floor', 0, 0, 47);
  paintEmblem(context, 'bot', { x: 0, y: 2 }, 74);
  write(context, '?', { x: 58, y: -52, size: 40, ink: 'gold', align: 'center' });
  write(context, '?', { x: -68, y: -30, size: 28, ink: 'pink', align: 'center' });
  write(context, '?', { x: 50, y: 60, size: 22, ink: 'sky', align: 'center' });
  sparkle(context, 'white', -48, 56, 9);
  sparkle(context, 'white', -22, -76, 6);
}
