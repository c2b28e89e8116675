// What the text round a maze says about its ends: coordinates, or a word or an arrow at a gap.

import { type Cell, cellAt, type Grid, isSolid } from '../../maze/maze.js';
import { END_WORDS, endOf } from '../ends.js';
import type { FoundMaze, Mark } from '../found-maze.js';
import { isBetween } from '../plain.js';
import { type Sentence, type TextPosition, Unreadable } from '../refusal.js';
import { gapMiddle } from '../tiles.js';
import { usualWidth } from './block.js';
import { hasText, type Line, placeAt, placeOf } from './lines.js';

export interface Coordinates {
  /** Missing for two numbers with no word before them. */
  readonly end?: 'S' | 'G';
  readonly numbers: readonly [number, number];
  readonly isXFirst: boolean;
  readonly place: TextPosition;
}

const PUNCTUATION = String.raw`[\s"':=,;([{]`;
const FILLER = `(?:${PUNCTUATION}|at|is|cell|row|r|x|y|pos(?:ition)?|point){1,40}`;
const NAMED_PAIR = new RegExp(
  String.raw`\b(?:(${END_WORDS.S}|from|s(?= ?[:=(]))|${END_WORDS.G}|to|[gef](?= ?[:=(]))_?${FILLER}` +
    String.raw`(\d{1,4})(?:${PUNCTUATION}|col(?:umn)?|c|x|y){1,40}(\d{1,4})(?![ \t,;]*\d)`,
  'gi',
);
const BARE_PAIR = /^\s*[([]?(\d{1,4})(?:[,;] ?|[ \t])(\d{1,4})[)\]]?[,;]*$/;

/** A size, a start and a goal. More lines of two numbers than that are a table or a narrow grid. */
const MOST_PAIRS = 3;

export function namedCoordinates(text: string): Coordinates[] {
  const found: Coordinates[] = [];
  for (const { 0: whole, 1: start, 2: first, 3: second, index } of text.matchAll(NAMED_PAIR)) {
    const place = placeAt(text, index);
    const isXFirst = /\bx\W+\d+\W+y\b/i.test(whole);
    const end = start ? 'S' : 'G';
    if (found.push({ end, numbers: [+first, +second], isXFirst, place }) > MOST_PAIRS) return [];
  }
  return found;
}

/** These are found before the maze is, since a line such as `0,1` could pass for one of its rows. */
export function coordinatesAround(lines: readonly Line[]): Coordinates[] {
  const width = usualWidth(lines);
  // A row of numbers may have a word for an end among them, but does not begin with one.
  const mayBeCaption = ({ text }: Line): boolean => BARE_PAIR.test(text) || /^\D*[a-z]/i.test(text);
  const isCaption = (line: Line): boolean =>
    BARE_PAIR.test(line.text) || (mayBeCaption(line) && line.text.search(NAMED_PAIR) >= 0);
  const rows = lines.filter((line) => line.text.length === width && !isCaption(line));
  if (rows.length < 2) return [];
  const isOutside = ({ number }: Line): boolean =>
    number < rows[0].number || number > rows[rows.length - 1].number;
  const bare = lines.filter(isOutside).flatMap((line): Coordinates[] => {
    const [, first, second] = BARE_PAIR.exec(line.text) ?? [];
    // A border of digits with a gap in it is two numbers too, but as long as the rows.
    const isShort = line.text.trim().length < rows[0].text.trim().length - 1;
    const isPair = first && (isShort || /[,;]/.test(line.text));
    return isPair ? [{ numbers: [+first, +second], isXFirst: false, place: placeOf(line, 0) }] : [];
  });
  const prose = lines.map((line) => (isOutside(line) && mayBeCaption(line) ? line.text : ''));
  return [...namedCoordinates(prose.join('\n')), ...(bare.length > MOST_PAIRS ? [] : bare)];
}

/** Marks the ends that the maze leaves unmarked and the coordinates give. */
export function withEndsAt<Found extends FoundMaze>(found: Found, all: Coordinates[]): Found {
  const { grid, gaps } = found;
  const given = namedAsEnds(all, grid).filter(({ end }) => isLacking(found, end));
  if (given.length === 0) return found;
  // A way of counting that puts an end in a wall, or off the grid, was not the one that was meant.
  for (const isXFirst of given.some((each) => each.isXFirst) ? [true] : [false, true]) {
    for (const base of [0, 1]) {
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
  const [{ place }] = given;
  const doubt = new Unreadable('misplaced-mark', ({ marks }) => marks.nowhere(place.line), place);
  return gaps.length === 2 ? found : { ...found, doubt };
}

/** Two pairs with no words are the start and then the goal. The maze's size may come before them. */
function namedAsEnds(all: Coordinates[], { rows, cols }: Grid): Required<Coordinates>[] {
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
