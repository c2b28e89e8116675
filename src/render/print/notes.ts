// What worksheets and books put round a board. Lengths are in millimetres.

import type { Cell, Maze } from '../../maze/maze.js';
import type { Move, Step } from '../../maze/rule.js';
import type { Catalogue } from '../../text/catalogue.js';
import { sentences } from '../../text/joining.js';
import { type Block, type Graphic, group, label, line } from '../core/art/graphics.js';
import { wallsOf } from '../core/tiles/walls.js';
import { middleOf } from './printed-board.js';
import { widthOf } from './typesetting.js';

export const TEXT_SIZE = 3.3;
const NOTE_HEIGHT = 4.7;
const MOVE_WIDTH = 3.8;
/** Moves stand in fives, so that the eye can find its place again. */
const MOVE_GROUP = { moves: 5, gap: 2 };

export const MOVE_ICONS: Readonly<Record<Move, Graphic>> = {
  left: line('M.36 0H-.36m.28-.28l-.28.28.28.28', 0.12),
  right: line('M-.36 0H.36m-.28-.28l.28.28-.28.28', 0.12),
  up: line('M0 .36V-.36m-.28.28l.28-.28.28.28', 0.12),
  down: line('M0-.36V.36m-.28-.28l.28.28.28-.28', 0.12),
  wait: line('M-.34-.3l.17.62L0-.15l.17.47.17-.62', 0.12),
};

/** An answer's moves, centred in `width`. */
export function moveNotes(steps: readonly Step[], { print }: Catalogue, width: number): Block {
  const moves = steps.map(({ move }) => move);
  const groupWidth = MOVE_GROUP.moves * MOVE_WIDTH + MOVE_GROUP.gap;
  const perLine = MOVE_GROUP.moves * Math.floor((width + MOVE_GROUP.gap) / groupWidth);
  const widest = Math.min(moves.length, perLine);
  const left = (width + MOVE_GROUP.gap - (widest * groupWidth) / MOVE_GROUP.moves) / 2;
  const arrows = moves.map((move, index) => {
    const along = index % perLine;
    const x =
      left + (along + 0.5) * MOVE_WIDTH + Math.floor(along / MOVE_GROUP.moves) * MOVE_GROUP.gap;
    const y = (Math.floor(index / perLine) + 1.6) * NOTE_HEIGHT;
    return group(x, y, TEXT_SIZE, [MOVE_ICONS[move]]);
  });
  const count = sentences(print.moves(moves.length), moves.includes('wait') && print.waitKey);
  const style = { x: width / 2, y: 0.8 * NOTE_HEIGHT, size: TEXT_SIZE, maxWidth: width };
  return {
    graphics: [label(count, { ...style, align: 'center' }), ...arrows],
    height: (Math.ceil(moves.length / perLine) + 1.2) * NOTE_HEIGHT,
  };
}

const NAME = { size: 4.5, gap: 3, longestLine: 95 };

/** A line for the pupil's name, centred in `width`, with its baseline at `y`. */
export function nameLine({ print }: Catalogue, y: number, width: number): Graphic[] {
  const taken = widthOf({ text: print.name, size: NAME.size }) + NAME.gap;
  const length = Math.min(NAME.longestLine, width - taken);
  const x = (width - taken - length) / 2;
  return [
    label(print.name, { x, y, size: NAME.size }),
    group(x + taken, y, 1, [line(`M0 0h${Math.floor(length)}`, 0.3)]),
  ];
}

/** What an arrow needs beside a maze. */
export const ARROW_ROOM = 6;

/** On a large or shaped maze the letters alone are hard to find. `cell` is a cell's width. */
export function doorArrows(maze: Maze, cell: number): Graphic[] {
  const { entrances, exits } = wallsOf(maze, true);
  const arrow = (door: Cell, side: number): Graphic => {
    const { x, y } = middleOf(maze, door);
    const reach = (cell + ARROW_ROOM) / 2;
    return group(x * cell + side * reach, y * cell, ARROW_ROOM * 0.8, [MOVE_ICONS.right]);
  };
  return [...entrances.map((door) => arrow(door, -1)), ...exits.map((door) => arrow(door, 1))];
}
