import type { Cell } from '../../maze/maze.js';
import type { Mark } from '../layout.js';
import { MAX_GOALS } from '../limits.js';
import { Unreadable } from '../refusal.js';
import { type Line, placeOf } from './lines.js';

export const MARK_LETTERS = 'SGEFABsgefab';

const MARK = new RegExp(`[${MARK_LETTERS}]`, 'g');

/** A mark letter whose cell is not known yet. */
export interface Letter {
  readonly line: Line;
  /** The line's index in the list that was searched. */
  readonly y: number;
  readonly x: number;
}

export function findLetters(lines: readonly Line[]): Letter[] {
  const letters: Letter[] = [];
  for (const [y, line] of lines.entries()) {
    for (const { index: x } of line.text.matchAll(MARK)) letters.push({ line, y, x });
    // One more than the goals leaves room for the start.
    if (letters.length > MAX_GOALS + 1) {
      throw new Unreadable('too-large', ({ text }) => text.tooManyGoals(MAX_GOALS));
    }
  }
  return letters;
}

export function markAt({ line, x }: Letter, cell: Cell): Mark {
  return { letter: line.text[x].toUpperCase(), cell, place: placeOf(line, x) };
}

export function misplacedMark({ line, x }: Letter, where: 'outside' | 'inWall'): Unreadable {
  const place = placeOf(line, x);
  return new Unreadable(
    'misplaced-mark',
    ({ text }) => text.misplaced[where](line.text[x], place),
    place,
  );
}
