// A board in words, for a screen reader. It is heard on every press, so each sentence is short.
// Rows and columns arrive counted from 0, and are spoken from 1.

import type { Stride } from '../../../game/runs/route.js';
import type { ArrowPath, WallRow } from '../../../game/seeing/description.js';
import type { Direction, Position } from '../../../maze/maze.js';
import type { Move } from '../../../maze/rule.js';
import { at, counted, listed } from '../format.js';

const arrows = { left: 'Left', right: 'Right', up: 'Up', down: 'Down', wait: 'Wait' };

const columns = (cols: readonly number[]): string =>
  `${cols.length > 1 ? 'columns' : 'column'} ${listed(cols.map((col) => String(col + 1)))}`;

/** `isCut` says that more follow. */
const spelled = (strides: readonly Stride[], isCut: boolean): string =>
  strides.map(({ move, count }) => `${move} ${count}`).join(', ') + (isCut ? ', and so on' : '');

/** `piece` is the `to` of a piece that the way leads to. */
function way({ direction, steps, end, leadsTo }: ArrowPath, piece: string): string {
  const far = `${arrows[direction]}: ${counted(steps.length, 'step')} to`;
  switch (leadsTo.kind) {
    case 'cell':
      return `${far} ${at(end)}.`;
    case 'junction':
      return `${far} a junction at ${at(end)}.`;
    case 'deadEnd':
      return `${far} a dead end.`;
    case 'exit':
      return `${far} the exit at ${at(end)}.`;
    case 'piece':
      return `${far} ${piece} at ${at(end)}.`;
    case 'fog':
      return steps.length > 0
        ? `${far} ${at(end)}, then out of sight.`
        : `${arrows[direction]}: out of sight.`;
  }
}

export const boardText = {
  turnedOn: 'Your boards now come as text too, in every server. `/board text:false` stops that.',
  turnedOff: 'Your boards no longer come as text.',
  arrows,
  undoButton: 'Undo',
  mapButton: 'Map',
  asTextButton: 'As text',
  refreshButton: 'Refresh',
  myRowButton: 'From my row',

  arrowsRun: 'One press takes you to the end of a way, round any bends.',
  mapTip: '**Map** lists the whole maze.',
  caught: '**Caught!** Press **Undo** or **Restart**.',
  noWayOut: '**No way out from here.** Press **Undo** or **Restart**.',
  teamNoWayOut: '**No way out from here.** Press **Undo**.',
  teamCaught: '**Caught!** Press **Undo**.',
  movedLast: (who: string) => `${who} moved last.`,

  position: (place: Position) => `You are at ${at(place)}.`,
  /** By the last step taken. */
  arrivals: {
    left: 'You came from the right.',
    right: 'You came from the left.',
    up: 'You came from below.',
    down: 'You came from above.',
    wait: 'You waited.',
  } satisfies Record<Move, string>,
  /** For a move in which only a piece goes anywhere: once it is made, and as a way on. */
  stayed: 'You stayed where you were.',
  stay: (direction: Direction) => `${arrows[direction]}: you stay.`,
  way,
  bends: (strides: readonly Stride[], isCut: boolean) => `It goes ${spelled(strides, isCut)}.`,
  back: 'The way back.',
  visited: 'Visited.',
  typed: (strides: readonly Stride[], isCut: boolean) => `You typed ${spelled(strides, isCut)}.`,
  hint(strides: readonly Stride[]): string {
    const presses = strides.map(({ move, count }) =>
      count > 1 ? `${arrows[move]} ${count} times` : arrows[move],
    );
    return `Hint: press ${presses.join(', then ')}.`;
  },
  stranded: (undos: number) =>
    `Hint: there’s no way out from here. Press **Undo** ${counted(undos, 'time')}, or **Restart**.`,

  solution: (strides: readonly Stride[], isCut: boolean) =>
    `The moves: ${spelled(strides, isCut)}.`,
  mapTitle: (rows: number, cols: number) =>
    `Map of ${counted(rows, 'row')} and ${counted(cols, 'column')}, counted from the top left.`,
  place: (position: Position) => `From ${at(position)}.`,
  placeOfPiece: (position: Position, piece: string) => `From ${piece} at ${at(position)}.`,
  wallRow: ({ row, wallsRight, wallsBelow, exits }: WallRow) =>
    `Row ${row + 1}: ` +
    (wallsRight.length > 0 ? `wall right of ${columns(wallsRight)}; ` : '') +
    (wallsBelow.length > 0 ? `wall below ${columns(wallsBelow)}; ` : '') +
    (exits.length > 0 ? `exit in ${columns(exits)}; ` : '') +
    'open elsewhere.',
  mapPart: (first: number, last: number, all: number) => `Lines ${first} to ${last} of ${all}.`,
};
