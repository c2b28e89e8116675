// A board in words, with the same things in the same order after every move.

import { stridesOf } from '../game/runs/route.js';
import {
  type ArrowPath,
  hasPlayer,
  type PlayerScene,
  piecesBarring,
  piecesIn,
  piecesTaken,
  waysOnFrom,
} from '../game/seeing/description.js';
import type { BoardScene } from '../game/seeing/scenes.js';
import { type Direction, positionOf } from '../maze/maze.js';
import type { Piece } from '../maze/modes/mode.js';
import type { Puzzle } from '../maze/puzzle.js';
import type { Step } from '../maze/rule.js';
import { type Catalogue, modeWords, pieceInWords } from './catalogue.js';
import { lines, sentences } from './joining.js';

/** Of each corridor. Four such corridors and a hint must fit in one message. */
const MOST_STRIDES = 8;

/** `withBends` is for a player who has to make each turn of a corridor themselves. */
export function description(text: Catalogue, scene: PlayerScene, withBends: boolean): string {
  const { boardText } = text;
  const { maze, player } = scene;
  const mostStrides = withBends ? MOST_STRIDES : 0;
  const pieces = piecesIn(scene);
  const told = (role: Piece['role']): string =>
    sentences(
      ...pieces
        .filter((piece) => piece.role === role)
        .map((piece) => pieceInWords(text, scene, piece)),
    );
  return lines(
    sentences(
      boardText.position(positionOf(maze, player.position)),
      player.lastStep && arrival(text, player.lastStep),
    ),
    told('mover'),
    ...waysOnFrom(scene).map((way) => wayInWords(text, scene, way, mostStrides, player.back)),
    told('item'),
    describeExits(scene, text),
  );
}

function arrival({ boardText }: Catalogue, { move, cells }: Step): string {
  return move !== 'wait' && cells.length === 1 ? boardText.stayed : boardText.arrivals[move];
}

/** It spells out at most so many strides of a corridor that bends. */
export function wayInWords(
  text: Catalogue,
  { maze, pieces }: Puzzle,
  way: ArrowPath,
  mostStrides: number,
  back: Direction | null = null,
): string {
  const { boardText } = text;
  const piece = way.leadsTo.kind === 'piece' ? way.leadsTo.piece : null;
  const words = modeWords(text, pieces).pieces;
  const name = piece && words[piece.kind].to?.(piece.index);
  const isStaying = way.steps.length === 0 && way.along.length > 0;
  const strides = mostStrides > 0 ? stridesOf(way.steps) : [];
  return sentences(
    isStaying ? boardText.stay(way.direction) : boardText.way(way, name ?? ''),
    ...way.along.map(({ kind, index, cell, steps }) =>
      words[kind].along?.(index, positionOf(maze, cell), steps.length === 0),
    ),
    strides.length > 1 &&
      boardText.bends(strides.slice(0, mostStrides), strides.length > mostStrides),
    way.direction === back ? boardText.back : way.isVisited && boardText.visited,
  );
}

const MAX_LISTED_EXITS = 4;

export function describeExits(
  { maze, pieces }: Puzzle,
  text: Catalogue,
  goals = maze.goals,
): string {
  const places = goals.slice(0, MAX_LISTED_EXITS).map((goal) => positionOf(maze, goal));
  return modeWords(text, pieces).goals?.(places) ?? text.pictures.board.exits(goals.length, places);
}

/** What the last move picked up, and what bars a way on from where it ended. */
export function pieceNote(text: Catalogue, scene: BoardScene): string {
  if (!hasPlayer(scene)) return '';
  const { pieces } = modeWords(text, scene.pieces);
  return lines(
    ...piecesTaken(scene).map(({ kind, index }) => pieces[kind].taken?.(index)),
    ...piecesBarring(scene).map(({ kind, index }) => pieces[kind].bars?.(index)),
  );
}
