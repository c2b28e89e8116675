// A grid in symbols of its own. Each symbol gets a role: the wall, the floor, an end, or something
// that lies on the floor. It is replaced by the usual one, and the grid is then read as any other.

import { END_WORDS } from '../ends.js';
import type { Sentence } from '../refusal.js';
import { commonest } from '../tally.js';
import { usualWidth } from './block.js';
import { indentOf, type Line, MARK_LETTERS, placeOf } from './lines.js';
import { closeUpSpaces, NOT_A_TILE, oneUnitEach } from './separators.js';
import { FLOOR_SYMBOLS, type Symbols, WALL_SYMBOLS } from './tile-grid.js';

export interface Respelt {
  readonly lines: readonly Line[];
  /** The same with walls for the unknown symbols that were taken for floor, and the first of those. */
  readonly doubt?: { readonly lines: readonly Line[]; readonly line: Line; readonly x: number };
  /** How many of the lines are rows of the full width. */
  readonly height: number;
  readonly symbols: Symbols;
  readonly notes: readonly Sentence[];
}

type NameOf = (unit: string) => string;
type Counts = ReadonlyMap<string, number>;

const WALLS = new Set([...`${WALL_SYMBOLS}1*🧱🌲🌳`, '-1']);
const FLOORS = new Set(`${FLOOR_SYMBOLS} 0Oo-_`);
const STARTS = new RegExp(`^([2Pp@🟩🟢🐭🐁🐀🚶🏃🧍🙂😀😃🤖👾]|${END_WORDS.S}|in)$`, 'iu');
const GOALS = new RegExp(`^([39XZ$🟥🔴🏁🚩🧀🎯🚪⭐🏠🏆]|${END_WORDS.G}|out)$`, 'iu');
/** When the start is a symbol other than S, a single one of these is the goal and not floor. */
const CRUMBS = '.*';
/** Things to collect, and the trail of a route. No game makes walls of these. */
const ITEMS = new Set(`${FLOOR_SYMBOLS}${CRUMBS}CcOo$💎🪙💰🍒🍎`);

const SAMPLE_ROWS = 200;

/** With this share of the outermost tiles, a symbol is the border. */
const BORDER_SHARE = 0.7;

/** Respells a grid in the usual symbols, or returns null. An unclear symbol is left as it is. */
export function respell(file: readonly Line[]): Respelt | null {
  const { lines, nameOf } = oneUnitEach(file);
  const full = fullRows(lines);
  const pair = wallAndFloor(full, nameOf);
  if (!pair) return null;

  const [wall, floor] = pair;
  const width = usualWidth(lines);
  const rows = lines.filter((line) => isRow(line, wall, floor, width));
  const others = countSymbols(rows);
  for (const symbol of [wall, floor, ' ']) others.delete(symbol);
  const ends = endsAmong(others, nameOf);
  const ring = ringOf(full.filter((row) => isRow(row, wall, floor, row.text.length)));
  const extras = extrasAmong(others, ends, ring, nameOf);
  const unusualEnds = [...ends].filter(([symbol]) => !MARK_LETTERS.includes(symbol));
  if (unusualEnds.length + extras.length === 0 && isUsual(wall, floor)) return null;

  const firstOf = (symbol: string): { line: Line; x: number } => {
    const line = rows.find(({ text }) => text.includes(symbol)) ?? rows[0];
    return { line, x: line.text.indexOf(symbol) };
  };
  const notes = unusualEnds.map(([symbol, letter]): Sentence => {
    const { line, x } = firstOf(symbol);
    return ({ text }) =>
      text[letter === 'S' ? 'isStart' : 'isGoal'](nameOf(symbol), placeOf(line, x));
  });
  if (extras.length > 0) notes.push(({ marks }) => marks.alsoFloor(extras.map(nameOf).join(' ')));

  const usualFloor = floor === ' ' ? ' ' : '.';
  const isRespelt = new Set(rows);
  function respelt(walls: readonly string[]): Line[] {
    const usual = new Map([
      ...[floor, ...extras].map((symbol) => [symbol, usualFloor] as const),
      ...walls.map((symbol) => [symbol, '#'] as const),
      ...(unusualEnds.length > 0 ? ends : []),
    ]);
    const spell = (text: string): string => Array.from(text, (it) => usual.get(it) ?? it).join('');
    return lines.map((line) => (isRespelt.has(line) ? { ...line, text: spell(line.text) } : line));
  }
  const unknown = extras.filter((symbol) => !ITEMS.has(nameOf(symbol)));
  return {
    lines: respelt([wall]),
    ...(unknown.length > 0 && {
      doubt: { lines: respelt([wall, ...unknown]), ...firstOf(unknown[0]) },
    }),
    height: rows.filter(({ text }) => text.length === width).length,
    symbols: { wall: nameOf(wall), floor: floor === ' ' ? null : nameOf(floor) },
    notes,
  };
}

function isUsual(wall: string, floor: string): boolean {
  if (wall === '1') return '0 '.includes(floor);
  return `${WALL_SYMBOLS}*`.includes(wall) && `${FLOOR_SYMBOLS} `.includes(floor);
}

/** A sample of the lines of the usual width, without indents or spaces between their tiles. */
function fullRows(lines: readonly Line[]): Line[] {
  const width = usualWidth(lines);
  const all = lines.filter(({ text }) => text.length === width);
  const isSampled = (_: Line, y: number): boolean => y < SAMPLE_ROWS || y === all.length - 1;
  const rows = closeUpSpaces(all.filter(isSampled));
  const indent = commonest(rows.map(indentOf));
  return rows.map((row) => ({ ...row, text: row.text.slice(Math.min(indent, indentOf(row))) }));
}

function countSymbols(rows: readonly Line[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { text } of rows)
    for (const symbol of text) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return counts;
}

function ringOf(rows: readonly Line[]): string[] {
  return rows.flatMap(({ text }, y) =>
    y === 0 || y === rows.length - 1 ? [...text] : [text[0], text[text.length - 1]],
  );
}

/**
 * They are the two commonest symbols. The one that fills the border is the wall, unless it is a
 * usual floor: the reader of tiles then sees whether the two make more sense the other way round.
 */
function wallAndFloor(full: readonly Line[], nameOf: NameOf): [string, string] | undefined {
  const [first, second] = [...countSymbols(full)]
    .filter(([, count]) => count > 1)
    .sort((a, b) => b[1] - a[1])
    .map(([symbol]) => symbol);
  if (second === undefined) return undefined;
  const rows = full.filter((row) => isRow(row, first, second, row.text.length));
  if (rows.length < 2) return undefined;
  const ring = ringOf(rows);
  const isBorder = (symbol: string): boolean =>
    ring.filter((each) => each === symbol).length >= ring.length * BORDER_SHARE;
  const pairs: [string, string][] = [
    [first, second],
    [second, first],
  ];
  const isUsualPair = (wall: string, floor: string): boolean =>
    WALLS.has(nameOf(wall)) && FLOORS.has(nameOf(floor));
  const [border, inside] = pairs.find(([symbol]) => isBorder(symbol)) ?? [];
  if (!border || !inside) return pairs.find((pair) => isUsualPair(...pair));
  const isField = `0${FLOOR_SYMBOLS}`.includes(border) && !FLOORS.has(nameOf(inside));
  if (isUsualPair(inside, border) || isField) return [inside, border];
  return border === ' ' ? undefined : [border, inside];
}

/** A title or a legend is mostly other letters, and its underline is of another width. */
function isRow({ text }: Line, wall: string, floor: string, width: number): boolean {
  const inked = [...text.replaceAll(' ', '')];
  const tiles = inked.filter((symbol) => symbol === wall || symbol === floor).length;
  if (text.length !== width) {
    // A row that ends in a floor of spaces is short, and may hold a mark.
    const isStub = text.length * 2 <= width || (floor !== ' ' && /\S\S \S\S/.test(text));
    const mostMarks = floor === ' ' ? 1 : 0;
    if (!text.includes(wall) || (isStub && inked.length - tiles > mostMarks)) return false;
  } else if (inked[0] === wall && inked.at(-1) === wall) return true;
  return tiles > 0 && (tiles * 2 >= inked.length || inked.length - tiles <= 2);
}

/** The letter of each symbol that is an end. Unusual ones stand for whichever ends the grid lacks. */
function endsAmong(others: Counts, nameOf: NameOf): Map<string, string> {
  const symbols = [...others.keys()];
  // Symbols that are not known as a start or a goal stay in reading order, and numbers in theirs.
  const rank = (symbol: string): number =>
    Number(GOALS.test(nameOf(symbol))) - Number(STARTS.test(nameOf(symbol)));
  const byRank = (a: string, b: string): number =>
    rank(a) - rank(b) || +nameOf(a) - +nameOf(b) || 0;

  const lettered = symbols.flatMap((symbol): [string, string][] =>
    MARK_LETTERS.includes(symbol) ? [[symbol, /[sa]/i.test(symbol) ? 'S' : 'G']] : [],
  );
  const lacking = ['S', 'G'].filter((end) => !lettered.some(([, letter]) => letter === end));
  const single = symbols.filter((symbol) => others.get(symbol) === 1 && symbol !== NOT_A_TILE);
  const unusual = symbols.filter(
    (symbol) =>
      !`${MARK_LETTERS}${FLOOR_SYMBOLS}${CRUMBS}`.includes(symbol) &&
      (single.includes(symbol) || /^[39]$/.test(symbol)),
  );
  const isTooMany = unusual.length > lacking.length;
  const ends = unusual.filter((symbol) => !isTooMany || rank(symbol) !== 0).sort(byRank);
  const [only] = ends;
  if (ends.length === 1 && rank(only) > 0 && lacking[0] === 'S') {
    // Beside a symbol for the goal, an E is the entrance, as it is beside a G.
    const isAlone = lettered.every(([symbol]) => /e/i.test(symbol));
    if (isAlone) return new Map([[only, 'G']]);
  }
  if (ends.length === 1 && lacking.length === 2) {
    // Alone, a 2 is as often the goal as the start.
    if (rank(only) === 0 || only === '2') return new Map();
    ends.push(...single.filter((symbol) => CRUMBS.includes(symbol)));
  }
  const named = ends.slice(0, lacking.length).map((symbol, at) => [symbol, lacking[at]] as const);
  return new Map([...lettered, ...named]);
}

/**
 * The symbols that lie on the floor. One that could be a second kind of wall, a part of the border,
 * a slip of the finger or an end is not among them, and the grid is refused at it.
 */
function extrasAmong(
  others: Counts,
  ends: ReadonlyMap<string, string>,
  ring: readonly string[],
  nameOf: NameOf,
): string[] {
  const letters = [...others.keys()].filter((it) => ends.has(it) || MARK_LETTERS.includes(it));
  const hasBothEnds = letters.length >= 2;
  return [...others].flatMap(([symbol, count]) => {
    const name = nameOf(symbol);
    const least = hasBothEnds ? (ITEMS.has(name) ? 1 : 2) : 3;
    const isSpokenFor = letters.includes(symbol) || symbol === NOT_A_TILE || ring.includes(symbol);
    const mayBeWall = WALLS.has(name) && !ITEMS.has(name);
    return count >= least && !isSpokenFor && !mayBeWall ? [symbol] : [];
  });
}
