import type { ReplayScene } from '../../game/scenes.js';
import { positionOf } from '../../maze/maze.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import { LINE_HEIGHT, TOKEN_RADIUS } from '../art/racers.js';
import { landmarks } from '../layout/badges.js';
import type { PlacedSprite } from '../layout/drawing.js';
import { heading, type Layout, layOut, MARGIN, TEXT_WIDTH } from '../layout/layout.js';
import { type Picture, still } from '../picture.js';
import { roster, rosterHeight } from '../replay/results.js';
import { markPieces } from '../tiles/pieces.js';
import { cellSize, extentOf } from '../tiles/tile-map.js';
import { tilePuzzle } from '../tiles/tile-maze.js';
import { marker, markers } from './markers.js';
import { type Standing, standingsOf } from './standings.js';

/** A longer roster would shrink the maze in a chat, so the rest get only their tokens. */
const MOST_NAMED = 12;
const NAMED_IN_A_CROWD = 8;
const TOKENS_A_ROW = 14;
/** In units. */
const TOKEN_ROW_HEIGHT = 44;
const ROSTER_MARGIN = 12;
const MAX_ALT = 1024;

/** Where every racer of a running round is now, and who is out. */
export function drawRace(scene: ReplayScene, text: Catalogue = ENGLISH): Picture {
  const { maze } = scene;
  const words = text.portraits.race;
  const racers = standingsOf(scene, text);
  const inside = racers.filter(({ time }) => time === null);
  const named = racers.slice(0, racers.length > MOST_NAMED ? NAMED_IN_A_CROWD : MOST_NAMED);
  const rest = racers.slice(named.length);

  const size = cellSize(Math.max(maze.rows, maze.cols));
  const namesHeight = rosterHeight(named.length);
  const restHeight = Math.ceil(rest.length / TOKENS_A_ROW) * TOKEN_ROW_HEIGHT;
  const layout = layOut(extentOf(maze, size), namesHeight + restHeight + ROSTER_MARGIN);
  const tiled = tilePuzzle(scene, layout.content, size);
  // Each racer has their own Minotaur, and the one shown is that of the first still inside.
  const hunted = scene.pieces.mode === 'minotaur' ? inside.at(0) : undefined;
  markPieces(tiled, scene, hunted?.state);
  const detail = words.tally(racers.length - inside.length, racers.length);
  const title = hunted ? words.hunting(hunted.name) : words.title;
  const sprites = [
    heading(layout, { title, detail }),
    ...roster(
      layout,
      layout.footerTop,
      named,
      named.map(() => true),
    ),
    ...tokenRows(layout, layout.footerTop + namesHeight, rest),
    ...landmarks(layout, tiled, maze),
    ...markers(layout, tiled, inside, text),
  ];
  return still({ ...layout, tileMaps: [tiled], sprites }, describeRace(scene, racers, text));
}

function tokenRows({ scale }: Layout, top: number, racers: readonly Standing[]): PlacedSprite[] {
  const pitch = (TEXT_WIDTH - 2 * TOKEN_RADIUS) / (TOKENS_A_ROW - 1);
  return racers.map((racer, index) => {
    const x = MARGIN + TOKEN_RADIUS + (index % TOKENS_A_ROW) * pitch;
    const y = top + LINE_HEIGHT * 0.7 + Math.floor(index / TOKENS_A_ROW) * TOKEN_ROW_HEIGHT;
    return marker({ x: x * scale, y: y * scale }, scale, racer);
  });
}

/** Names as many racers as fit. */
function describeRace({ maze }: ReplayScene, racers: readonly Standing[], text: Catalogue): string {
  const words = text.portraits.race;
  const out = racers.filter(({ time }) => time !== null);
  let alt = words.summary(racers.length, out.length, maze);
  for (const [index, { realName, time, cell, isCaught }] of racers.entries()) {
    const where = isCaught ? words.isCaught : words.isAt;
    const sentence =
      time === null ? where(realName, positionOf(maze, cell)) : words.isOut(realName, time);
    const more = words.more(racers.length - index);
    if (`${alt} ${sentence} ${more}`.length > MAX_ALT) return `${alt} ${more}`;
    alt += ` ${sentence}`;
  }
  return alt;
}
