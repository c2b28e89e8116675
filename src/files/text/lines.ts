import type { Cell } from '../../maze/maze.js';
import { MODES, modeOf } from '../../maze/puzzle.js';
import type { Catalogue } from '../../text/catalogue.js';
import type { Mark } from '../found-maze.js';
import { MAX_GOALS, MAX_LINE_LENGTH, MAX_LINES } from '../limits.js';
import { type Sentence, type TextPosition, Unreadable } from '../refusal.js';
import { commonest } from '../tally.js';

export interface Line {
  /** The line's number in the file, counted from 1. */
  readonly number: number;
  /** The text, with no spaces at its end. */
  readonly text: string;
  /** Where each character of `text` stood in the file, once separators have been taken out. */
  readonly columns?: readonly number[];
}

/** Notepad's tab width comes first, so that it wins a tie. */
const TAB_WIDTHS = [8, 4, 2];

const LINE_BREAK = /\r\r?\n|[\n\r\u0085\u2028\u2029]/;
/** What follows a joiner or gives a skin tone is part of the emoji before it. */
const INVISIBLE =
  /```|\u200d\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u20e3|[\u200b-\u200f\u2060\ufeff]|\ufe0f/gu;
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u3000]/g;

const FULL_WIDTH = /[\uff01-\uff5e]/g;

/** Numeric programs save the digits of a grid as 1.0 or 1.000e+00. */
const DECIMAL_DIGIT = /(?<=^|[\s,;"[])(0|[1-9]\d{0,5})(\.0+(e[+-]?0+)?|e[+-]?0+)(?=$|[\s,;"\]])/gi;

/** The lines as a person sees them: without Markdown fences or invisible characters. */
export function splitLines(text: string): Line[] {
  const texts = text.split(LINE_BREAK, MAX_LINES + 1);
  if (texts.length > MAX_LINES || texts.some((line) => line.length > MAX_LINE_LENGTH)) {
    throw tooMuchText();
  }
  return texts.map((line, index) => ({ number: index + 1, text: tidy(line) }));
}

export function tidy(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .replace(ODD_SPACE, ' ')
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(DECIMAL_DIGIT, (number, whole) => whole.padEnd(number.length))
    .trimEnd();
}

/** Editors disagree about tabs, so this takes the width that lines up the most line ends. */
export function expandTabs(lines: readonly Line[]): readonly Line[] {
  if (!lines.some((line) => line.text.includes('\t'))) return lines;
  const alignment = TAB_WIDTHS.map((width) => {
    const ends = lines.filter(hasText).map((line) => expand(line.text, width).length);
    const usual = commonest(ends);
    return ends.filter((end) => end === usual).length;
  });
  const width = TAB_WIDTHS[alignment.indexOf(Math.max(...alignment))];
  return lines.map((line) => ({ ...line, text: expand(line.text, width) }));
}

/** Stops at the longest line allowed, or a file of tabs would grow eightfold. */
function expand(text: string, width: number): string {
  const [first, ...rest] = text.split('\t');
  let expanded = first;
  for (const part of rest) {
    if (expanded.length > MAX_LINE_LENGTH) throw tooMuchText();
    expanded += ' '.repeat(width - (expanded.length % width)) + part;
  }
  return expanded;
}

function tooMuchText(): Unreadable {
  return new Unreadable('too-large', ({ text }) => text.tooMuchText(MAX_LINES, MAX_LINE_LENGTH));
}

export function hasText(line: Line): boolean {
  return line.text !== '';
}

export function indentOf(line: Line): number {
  return line.text.length - line.text.trimStart().length;
}

export function placeOf(line: Line, index: number): TextPosition {
  return { line: line.number, column: (line.columns?.[index] ?? index) + 1 };
}

/** The place of a character in a whole file. */
export function placeAt(file: string, index: number): TextPosition {
  let [line, start] = [1, 0];
  for (let end = file.indexOf('\n'); end >= 0 && end < index; end = file.indexOf('\n', start)) {
    [line, start] = [line + 1, end + 1];
  }
  return { line, column: index - start + 1 };
}

export type Advice = keyof Catalogue['files']['text']['advice'];

export function unexpectedCharacter(line: Line, index: number, advice: Advice): Unreadable {
  const place = placeOf(line, index);
  const character = String.fromCodePoint(line.text.codePointAt(index) ?? 0);
  const isGarbled = character === '\ufffd';
  const isPrintable = !isGarbled && /[\p{L}\p{N}\p{P}\p{S}]/u.test(character);
  const say: Sentence = ({ text, marks }) =>
    [
      isPrintable ? text.stray(character, place) : text.strayText(place),
      text.advice[isGarbled ? 'encoding' : advice],
      ...(advice === 'drawing' && !isGarbled ? [marks.known(PIECE_MARKS.join(' '))] : []),
    ].join(' ');
  return new Unreadable('unexpected-character', say, place);
}

export const MARK_LETTERS = 'SGEFABsgefab';

/** The marks of every mode's pieces. */
export const PIECE_MARKS = MODES.flatMap((mode) =>
  Object.keys(modeOf({ mode }).drawing?.marks ?? {}),
).filter((mark) => !MARK_LETTERS.includes(mark));

/** A character of Unicode's private area for each of them, since a mark such as k1 takes two. */
export const STAND_INS = String.fromCharCode(...PIECE_MARKS.map((_, index) => 0xf700 + index));

export function standInFor(mark: string): string {
  return STAND_INS[PIECE_MARKS.indexOf(mark)];
}

function pieceAt({ text }: Line, x: number): string | undefined {
  return PIECE_MARKS[STAND_INS.indexOf(text[x])];
}

const MARK = new RegExp(`[${MARK_LETTERS}${STAND_INS}]`, 'g');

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
  return { name: pieceAt(line, x) ?? line.text[x].toUpperCase(), cell, place: placeOf(line, x) };
}

export function misplacedMark({ line, x }: Letter, where: 'outside' | 'inWall'): Unreadable {
  const place = placeOf(line, x);
  return new Unreadable(
    'misplaced-mark',
    ({ text }) => text.misplaced[where](pieceAt(line, x) ?? line.text[x], place),
    place,
  );
}
