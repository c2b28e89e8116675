// What the text round a maze says about its ends: coordinates, or a word or an arrow at a gap.

import { type Cell, cellAt, type Grid, isSolid } from '../../maze/maze.js';
import { END_WORDS, endOf } from '../ends.js';
import type { FoundMaze, Mark } from '../found-maze.js';
import { isBetween } from '../plain.js';
import { type Sentence, type TextPosition, Unreadable } from '../refusal.js';
import { gapMiddle } from '../tiles.js';
import { usualWidth } from './block.js';
import { hasText, type Line, placeAt, placeOf } from './lines.js';

export interface Coordinates extends Counting {
  /** Missing for two numbers with no word before them. */
  readonly end?: 'S' | 'G';
  readonly numbers: readonly [number, number];
  readonly place: TextPosition;
  /** Numbers that share a line and have no name may be anything, so a misfit is only skipped. */
  readonly isUnsure?: boolean;
}

/** How coordinates are counted, as far as the text says. */
interface Counting {
  readonly isXFirst: boolean;
  readonly isFromOne: boolean;
}

const PUNCTUATION = String.raw`[\s"':=,;([{]`;
const FILLER = `(?:${PUNCTUATION}|at|is|cell|row|r|col(?:umn)?|x|y|pos(?:ition)?|point){1,40}`;
const NAMED_PAIR = new RegExp(
  String.raw`\b(?:(${END_WORDS.S}|from|s(?= ?[:=(]))|${END_WORDS.G}|to|[gef](?= ?[:=(]))_?${FILLER}` +
    String.raw`(\d{1,4})(?:${PUNCTUATION}|col(?:umn)?|c|row|x|y){1,40}(\d{1,4})(?![ \t,;]*\d)`,
  'gi',
);
const PAIR = /(\d{1,4})[,; \t]{1,2}(\d{1,4})/g;
const BRACKETED_PAIR = /\((\d{1,4}), ?(\d{1,4})\)/g;
const BARE_PAIR = /^\s*[([]?\d{1,4}(?:[,;] ?|[ \t])\d{1,4}[)\]]?[,;]*$/;
const PAIRS_IN_A_ROW = /^(?=.*[2-9])\s*\d{1,4}(?: \d{1,4}){3}(?: \d{1,4} \d{1,4})?$/;
const X_FIRST = /\b(?:x|col(?:umn)?)\W{1,3}(?:\d{1,4}\W{1,3})?(?:y|row)\b/i;
const FROM_ONE = /\b(?:1|one)[- ](?:based|indexed)|\b(?:count|number)\w* from (?:1|one)\b/i;

/** A size, a start and a goal. More pairs of numbers than that are a table, a route or a narrow grid. */
const MOST_PAIRS = 3;
/** Longer lines are not searched for unnamed pairs, of which a file could hold millions. */
const LONGEST_CAPTION = 100;

function countingIn(text: string): Counting {
  return { isXFirst: X_FIRST.test(text), isFromOne: FROM_ONE.test(text) };
}

export function namedCoordinates(text: string): Coordinates[] {
  const found: Coordinates[] = [];
  for (const { 1: start, 2: first, 3: second, index } of text.matchAll(NAMED_PAIR)) {
    if (found.length === MOST_PAIRS) return [];
    const [end, place] = [start ? 'S' : 'G', placeAt(text, index)] as const;
    found.push({ end, numbers: [+first, +second], place, ...countingIn(text) });
  }
  return found;
}

/** These are found before the maze is, since a line such as `0,1` could pass for one of its rows. */
export function coordinatesAround(lines: readonly Line[]): Coordinates[] {
  // A row of numbers may have a word for an end among them, but does not begin with one.
  const isProse = ({ text }: Line): boolean => /^\D*[a-z]/i.test(text);
  const isCaption = (line: Line): boolean =>
    BARE_PAIR.test(line.text) ||
    PAIRS_IN_A_ROW.test(line.text) ||
    line.text.search(BRACKETED_PAIR) >= 0 ||
    (isProse(line) && line.text.search(NAMED_PAIR) >= 0);
  const others = lines.filter((line) => !isCaption(line));
  const width = usualWidth(others);
  const rows = others.filter(({ text }) => text.length === width);
  const [top, bottom] = [rows[0], rows[rows.length - 1]];
  if (rows.length < 2) return [];
  const outside = lines.map((line) =>
    line.number < top.number || line.number > bottom.number ? line : { ...line, text: '' },
  );
  const prose = outside.map((line) => (isProse(line) ? line.text : '')).join('\n');
  const short = outside.filter(({ text }) => text.length <= LONGEST_CAPTION);
  const bare = short.flatMap((line) =>
    [...line.text.matchAll(isOnlyPairs(line, top) ? PAIR : BRACKETED_PAIR)].map(
      ({ 1: first, 2: second }) => ({
        numbers: [+first, +second] as const,
        place: placeOf(line, 0),
        isUnsure: !BARE_PAIR.test(line.text),
      }),
    ),
  );
  const counted = bare.length > MOST_PAIRS ? [] : bare;
  return [...namedCoordinates(prose), ...counted.map((it) => ({ ...it, ...countingIn(prose) }))];
}

/** Whether a line holds nothing but pairs of numbers, and could not be another row like this one. */
function isOnlyPairs({ text }: Line, row: Line): boolean {
  const fieldsIn = (line: string): number => line.trim().split(/ +/).length;
  if (PAIRS_IN_A_ROW.test(text)) {
    return !(/\d/.test(row.text) && fieldsIn(row.text) === fieldsIn(text));
  }
  // A border of digits with a gap in it is two numbers too, but as long as the rows.
  const isShort = text.trim().length < row.text.trim().length - 1;
  return BARE_PAIR.test(text) && (isShort || /[,;]/.test(text));
}

/** Marks the ends that the maze leaves unmarked and the coordinates give. */
export function withEndsAt<Found extends FoundMaze>(found: Found, all: Coordinates[]): Found {
  const { grid, gaps } = found;
  const given = namedAsEnds(all, grid).filter(({ end }) => isLacking(found, end));
  if (given.length === 0) return found;
  // A way of counting that puts an end in a wall, or off the grid, was not the one that was meant.
  for (const isXFirst of ordersToTry(all, grid)) {
    for (const base of all[0].isFromOne ? [1] : [0, 1]) {
      const cells = given.map(({ numbers }) => openCell(grid, numbers, isXFirst, base));
      if (!cells.every((cell) => cell !== undefined)) continue;
      const marks = given.map(({ end, place }, at) => ({ name: end, cell: cells[at], place }));
      return withMarks(found, marks, ({ name, place }, at) => (words) => {
        const symbol = `(${given[at].numbers.join(', ')})`;
        const taken = words.text[name === 'S' ? 'isStart' : 'isGoal'](symbol, place);
        return at < given.length - 1 ? taken : `${taken} ${words.marks.counted(isXFirst, base)}`;
      });
    }
  }
  const [{ place, isUnsure }] = given;
  const doubt = new Unreadable('misplaced-mark', ({ marks }) => marks.nowhere(place.line), place);
  return gaps.length === 2 || isUnsure ? found : { ...found, doubt };
}

/** The values of `isXFirst` to try, in order. A size that begins with the width suggests x and y. */
function ordersToTry([{ isXFirst, numbers }]: Coordinates[], { rows, cols }: Grid): boolean[] {
  if (isXFirst) return [true];
  return rows !== cols && `${numbers}` === `${cols},${rows}` ? [true, false] : [false, true];
}

/** Two pairs with no words are the start and then the goal. The maze's size may come before them. */
function namedAsEnds(
  all: Coordinates[],
  { rows, cols }: Grid,
): (Coordinates & { end: 'S' | 'G' })[] {
  const named = all.flatMap(({ end, ...rest }) => (end ? [{ end, ...rest }] : []));
  if (named.length > 0) return named;
  const isSize = [`${rows},${cols}`, `${cols},${rows}`].includes(`${all[0]?.numbers}`);
  const pairs = isSize || all.length === MOST_PAIRS ? all.slice(1) : all;
  return pairs.length === 2 ? pairs.map((pair, at) => ({ ...pair, end: at ? 'G' : 'S' })) : [];
}

function openCell(
  grid: Grid,
  numbers: readonly number[],
  isXFirst: boolean,
  base: number,
): Cell | undefined {
  const [row, col] = (isXFirst ? numbers.toReversed() : numbers).map((number) => number - base);
  const isOnGrid = isBetween(row, 0, grid.rows - 1) && isBetween(col, 0, grid.cols - 1);
  return isOnGrid && !isSolid(grid, cellAt(grid, { row, col }))
    ? cellAt(grid, { row, col })
    : undefined;
}

const LABEL = new RegExp(String.raw`\b(?:${END_WORDS.S}|${END_WORDS.G}|in|out|v)\b|[\^↑↓]`, 'gi');
const ARROW = /^[v^↑↓]$/i;

/**
 * Marks the gaps of one border, from `outside`: the lines beyond it, the nearest first. A line
 * counts if it has a word or an arrow for each gap, and nothing else.
 */
export function withEndsLabelled<Found extends FoundMaze>(
  found: Found,
  side: 'top' | 'bottom',
  outside: readonly Line[],
): Found {
  const gaps = found.gaps.filter((gap) => gap.side === side);
  const line = outside.find(hasText);
  if (!line || /[\p{L}\d]/u.test(line.text.replace(LABEL, ''))) return found;
  const all = [...line.text.matchAll(LABEL)];
  const labels = all.length > gaps.length ? all.filter(([label]) => !ARROW.test(label)) : all;
  if (labels.length !== gaps.length) return found;

  const inwards = new RegExp(`^(${END_WORDS.S}|in|${side === 'top' ? '[v↓]' : '[↑^]'})$`, 'i');
  const marks = labels.map(({ 0: label, index }, at) => ({
    name: inwards.test(label) ? 'S' : 'G',
    cell: gapMiddle(gaps[at]),
    place: placeOf(line, index),
  }));
  const isNews = ({ name }: Mark): boolean =>
    isLacking(found, name) &&
    !found.marks.some(({ cell }) => gaps.some((gap) => gap.cells.includes(cell)));
  if (!marks.every(isNews)) return found;
  return withMarks(
    found,
    marks,
    ({ name, place }, at) =>
      ({ text }) =>
        text[name === 'S' ? 'isStart' : 'isGoal'](labels[at][0], place),
  );
}

function isLacking({ marks }: FoundMaze, end: string): boolean {
  return !marks.some((mark) => endOf(mark) === end);
}

function withMarks<Found extends FoundMaze>(
  found: Found,
  marks: Mark[],
  say: (mark: Mark, index: number) => Sentence,
): Found {
  return {
    ...found,
    marks: [...found.marks, ...marks],
    assumptions: [...found.assumptions, ...marks.map(say)],
  };
}
