// The map, which tells the whole maze in words, a page at a time.

import { isRefusal } from '../../../game/refusal.js';
import { mapOf, piecesIn } from '../../../game/seeing/description.js';
import { type Cell, positionOf } from '../../../maze/maze.js';
import { modeOf } from '../../../maze/puzzle.js';
import { type MapView, readMap } from '../../../play/as-text.js';
import { type Catalogue, modeWords, pieceInWords } from '../../../text/catalogue.js';
import { describeExits, wayInWords } from '../../../text/description.js';
import { makeButtonId } from '../../buttons.js';
import type { Handlers } from '../../receive/request.js';
import { button, type Message } from '../../send/payload.js';
import { lines, sentences } from '../shared/markdown.js';

/** A page is named by a cell, not a number, so that no other page has to be laid out. */
export interface MapPage {
  readonly turn: 'from' | 'before' | 'myRow';
  readonly cell: Cell;
}

/** The most that an embed holds. */
const PAGE_LENGTH = 4096;
/** The most strides that the map tells of one corridor. A junction of four must fit on a page. */
const MOST_STRIDES_ON_MAP = 50;

export function mapMessage(
  text: Catalogue,
  { gameId, scene, withBends }: MapView,
  page: MapPage,
): Message {
  const { boardText, buttons } = text;
  const { maze, pieces } = scene;
  const words = modeWords(text, pieces);
  const position = positionOf(maze, scene.player.position);
  // Pieces that lie still have lines of their own, unless the lines tell only of walls.
  const isOfWalls = modeOf(pieces).map === 'walls';
  const unlisted = piecesIn(scene).filter(({ role }) => isOfWalls || role === 'mover');
  const { cells, entryAt } = mapOf(scene);
  const { first, shown } = fill(cells, page, (cell) => {
    const entry = entryAt(cell);
    if ('row' in entry) return boardText.wallRow(entry);
    const ways = entry.ways.map((way) =>
      wayInWords(text, scene, way, withBends ? MOST_STRIDES_ON_MAP : 0),
    );
    const piece = entry.landmark.kind === 'piece' ? entry.landmark.piece : null;
    const name = piece && words.pieces[piece.kind].from?.(piece.index);
    const place = name
      ? boardText.placeOfPiece(entry.position, name)
      : boardText.place(entry.position);
    return sentences(place, ...ways);
  });
  const end = first + shown.length;
  const isPaged = shown.length < cells.length;
  const turnTo = (turn: MapPage['turn'], cell: Cell, label: string, disabled: boolean) =>
    button(makeButtonId('mapPage', gameId, turn, cell), { label, disabled });
  const turns = [
    turnTo('before', cells[first], buttons.previous, first === 0),
    turnTo('from', cells[end] ?? 0, buttons.next, end === cells.length),
    turnTo('myRow', position.row * maze.cols, boardText.myRowButton, false),
  ];
  return {
    content: lines(
      sentences(boardText.mapTitle(maze.rows, maze.cols), words.map),
      sentences(
        boardText.position(position),
        ...unlisted.map((piece) => pieceInWords(text, scene, { ...piece, steps: [] })),
        describeExits(scene, text),
      ),
      isPaged && boardText.mapPart(first + 1, end, cells.length),
    ),
    embeds: [{ description: lines(...shown) }],
    buttons: [isPaged ? turns : []],
  };
}

/** As many lines as fit. The map may have changed since the page was named, so it is never empty. */
function fill(
  cells: readonly Cell[],
  { turn, cell }: MapPage,
  lineOf: (cell: Cell) => string,
): { first: number; shown: string[] } {
  const earlier = cells.filter((each) => each < cell).length;
  const isBackwards = earlier === cells.length || (turn === 'before' && earlier > 0);
  const candidates = isBackwards ? cells.slice(0, earlier).reverse() : cells.slice(earlier);
  const shown: string[] = [];
  let length = 0;
  for (const each of candidates) {
    const line = lineOf(each);
    length += line.length + 1;
    if (length > PAGE_LENGTH) break;
    shown.push(line);
  }
  return isBackwards
    ? { first: earlier - shown.length, shown: shown.reverse() }
    : { first: earlier, shown };
}

export const mapHandlers: Handlers<'map' | 'mapPage'> = {
  async map({ play, actor, respond, text }, gameId) {
    const map = await readMap(play, actor, gameId);
    if (isRefusal(map)) return map;
    return respond.privately(mapMessage(text, map, { turn: 'from', cell: 0 }));
  },

  async mapPage({ play, actor, respond, text }, gameId, turn, cell) {
    const map = await readMap(play, actor, gameId);
    return isRefusal(map) ? map : respond.inPlace(mapMessage(text, map, { turn, cell }));
  },
};
