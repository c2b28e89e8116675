import type { ReplayScene } from '../../game/seeing/scenes.js';
import { type Cell, type Maze, positionOf } from '../../maze/maze.js';
import { rulesOf } from '../../maze/puzzle.js';
import { cellOf, type State } from '../../maze/rule.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import { RACER_INKS } from '../core/art/palette.js';
import type { PlacedSprite } from '../core/encode/drawing.js';
import { landmarks } from '../core/layout/badges.js';
import { heading, layOutMaze, MARGIN, type Sheet, TEXT_WIDTH } from '../core/layout/sheet.js';
import { lookOf, markPieces, moversAt, tilePuzzle } from '../modes/looks.js';
import { MAX_ALT, type Picture, still } from '../picture.js';
import { nameTags } from './names.js';
import { LINE_HEIGHT, ROSTER_MARGIN, roster, rosterHeight } from './results.js';
import { type Entrant, TOKEN_RADIUS, token, tokensSideBySide } from './tokens.js';

/** A longer roster would shrink the maze in a chat, so the rest get only their tokens. */
const MOST_NAMED = 12;
const NAMED_IN_A_CROWD = 8;
const TOKENS_A_ROW = 14;
/** In units. */
const TOKEN_ROW_HEIGHT = 44;

/** Where every racer of a running round is now, and who is out. */
export function drawRace(scene: ReplayScene, text: Catalogue = ENGLISH): Picture {
  const { maze } = scene;
  const words = text.playerPictures.race;
  const racers = watchedRacers(scene, text);
  const inside = racers.filter(({ time }) => time === null);
  const named = racers.slice(0, racers.length > MOST_NAMED ? NAMED_IN_A_CROWD : MOST_NAMED);
  const rest = racers.slice(named.length);

  const namesHeight = rosterHeight(named.length);
  const restHeight = Math.ceil(rest.length / TOKENS_A_ROW) * TOKEN_ROW_HEIGHT;
  const { sheet, size } = layOutMaze(maze, namesHeight + restHeight + ROSTER_MARGIN);
  const tiled = tilePuzzle(scene, sheet.content, size);
  // Each racer has their own movers, and those shown belong to the first who is still inside.
  const followed = inside.slice(0, 1).find(({ state }) => moversAt(scene, state).length > 0);
  markPieces(tiled, scene, followed?.state);
  const detail = words.tally(racers.length - inside.length, racers.length);
  const title = (followed && lookOf(scene.pieces).watchTitle?.(followed.name, text)) ?? words.title;
  const sprites = [
    heading(sheet, { title, detail }),
    ...roster(sheet, sheet.footerTop, named),
    ...tokenRows(sheet, sheet.footerTop + namesHeight, rest),
    ...landmarks(sheet, tiled, maze),
    ...tokensSideBySide(sheet, tiled, inside, text),
  ];
  return still({ ...sheet, tileMaps: [tiled], sprites }, describeRace(maze, racers, text));
}

function tokenRows({ scale }: Sheet, top: number, racers: readonly WatchedRacer[]): PlacedSprite[] {
  const pitch = (TEXT_WIDTH - 2 * TOKEN_RADIUS) / (TOKENS_A_ROW - 1);
  return racers.map((racer, index) => {
    const x = MARGIN + TOKEN_RADIUS + (index % TOKENS_A_ROW) * pitch;
    const y = top + LINE_HEIGHT * 0.7 + Math.floor(index / TOKENS_A_ROW) * TOKEN_ROW_HEIGHT;
    return token({ x: x * scale, y: y * scale }, scale, racer);
  });
}

/** Names as many racers as fit. */
function describeRace(maze: Maze, racers: readonly WatchedRacer[], text: Catalogue): string {
  const words = text.playerPictures.race;
  const out = racers.filter(({ time }) => time !== null);
  let alt = words.summary(racers.length, out.length, maze);
  for (const [index, { realName, time, cell, seal }] of racers.entries()) {
    const where = seal === 'caught' ? words.isCaught : words.isAt;
    const sentence =
      time === null ? where(realName, positionOf(maze, cell)) : words.isOut(realName, time);
    const more = words.more(racers.length - index);
    if (`${alt} ${sentence} ${more}`.length > MAX_ALT) return `${alt} ${more}`;
    alt += ` ${sentence}`;
  }
  return alt;
}

/** A racer at this moment. */
interface WatchedRacer extends Entrant {
  readonly state: State;
  readonly cell: Cell;
  /** Milliseconds on the clock at the exit, or null while they are in the maze. */
  readonly time: number | null;
}

/** Inks and initials go by name, so that they stay put from one picture to the next. */
function watchedRacers(scene: ReplayScene, text: Catalogue): WatchedRacer[] {
  const { start, isCaught } = rulesOf(scene);
  const byName = scene.racers.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  const names = byName.map(({ name }) => name);
  const tags = nameTags(names, text);
  return scene.racers.map((racer) => {
    const { place, time, moves } = racer;
    const index = byName.indexOf(racer);
    const state = moves.findLast(({ states }) => states.length > 0)?.states.at(-1) ?? start;
    const caught = isCaught(state);
    const mishap = caught ? text.playerPictures.race.caught : '';
    return {
      ...tags[index],
      ink: RACER_INKS[index % RACER_INKS.length],
      result: time === null ? mishap : text.format.duration(time),
      place,
      time,
      state,
      cell: cellOf(scene, state),
      seal: caught ? 'caught' : time === null ? undefined : 'out',
    };
  });
}
