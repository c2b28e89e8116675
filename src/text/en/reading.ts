// A board in words, for a screen reader. It is heard on every press, so each sentence is short.
// Rows and columns arrive counted from 0, and are spoken from 1.

import type { Place, WallRow } from '../../game/description/map.js';
import type { Way } from '../../game/description/ways.js';
import type { Stride } from '../../game/route/parse.js';
import type { Position } from '../../maze/maze.js';
import type { Move } from '../../maze/puzzle.js';
import { counted, listed } from './format.js';
import { at, KEY_SHAPES } from './pictures.js';

const arrows = { left: 'Left', right: 'Right', up: 'Up', down: 'Down', wait: 'Wait' };

const columns = (cols: readonly number[]): string =>
  `${cols.length > 1 ? 'columns' : 'column'} ${listed(cols.map((col) => String(col + 1)))}`;

/** `isCut` says that more follow. */
const spelled = (strides: readonly Stride[], isCut: boolean): string =>
  strides.map(({ move, count }) => `${move} ${count}`).join(', ') + (isCut ? ', and so on' : '');

function way({ direction, steps, end, leadsTo }: Way): string {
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
    case 'key':
      return `${far} the ${KEY_SHAPES[leadsTo.key]} key at ${at(end)}.`;
    case 'door':
      return `${far} a locked ${KEY_SHAPES[leadsTo.key]} door at ${at(end)}.`;
    case 'fog':
      return steps.length > 0
        ? `${far} ${at(end)}, then out of sight.`
        : `${arrows[direction]}: out of sight.`;
  }
}

export const reading = {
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

  mapTitle: (rows: number, cols: number) =>
    `Map of ${counted(rows, 'row')} and ${counted(cols, 'column')}, counted from the top left.`,
  mapLists: {
    classic: 'Each line is a junction, or where you stand.',
    keys: 'Each line is a junction, a key, a locked door, or where you stand.',
    ice: 'Each line is a place where you can stop, with the slides from it.',
    minotaur:
      'Each line is a row, with its inner walls. Each step of his goes sideways towards you if it can, else up or down towards you, else nowhere.',
  },
  place({ position, landmark }: Place): string {
    if (landmark.kind === 'key')
      return `From the ${KEY_SHAPES[landmark.key]} key at ${at(position)}.`;
    if (landmark.kind === 'door')
      return `From the ${KEY_SHAPES[landmark.key]} door at ${at(position)}.`;
    return `From ${at(position)}.`;
  },
  wallRow: ({ row, wallsRight, wallsBelow, exits }: WallRow) =>
    `Row ${row + 1}: ` +
    (wallsRight.length > 0 ? `wall right of ${columns(wallsRight)}; ` : '') +
    (wallsBelow.length > 0 ? `wall below ${columns(wallsBelow)}; ` : '') +
    (exits.length > 0 ? `exit in ${columns(exits)}; ` : '') +
    'open elsewhere.',
  mapPart: (first: number, last: number, all: number) => `Lines ${first} to ${last} of ${all}.`,
};
