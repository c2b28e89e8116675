import { MAX_GRID_SIDE } from '../limits.js';
import { tooManyTiles } from '../refusal.js';
import { commonest, differences } from '../tally.js';
import { expandTabs, hasText, type Line } from './lines.js';

export const SEPARATORS = [',', ';', '\t'];

/** Stands in for a field that is too long to be a tile, and belongs to no alphabet. */
export const NOT_A_TILE = '\0';

/** What spreadsheets and programs' arrays put around a value. */
const WRAPPING = /["'[\]{}()\s]/g;

/** A character for each field, with a space for an empty one. Spaces as the separator come in runs. */
export function splitFields(
  line: Line,
  separator: string,
  unitOf = (_long: string): string => NOT_A_TILE,
): Line {
  const columns: number[] = [];
  let text = '';
  let column = 0;
  for (const field of line.text.split(separator)) {
    const value = field.replace(WRAPPING, '');
    if (value || separator !== ' ') {
      text += value.length > 1 ? unitOf(value) : value || ' ';
      columns.push(column + Math.max(field.indexOf(value[0]), 0));
    }
    column += field.length + 1;
  }
  if (text.trim().length > MAX_GRID_SIDE) throw tooManyTiles();
  return { number: line.number, text: text.trimEnd(), columns };
}

/** Emoji that take two code units, and those that Discord writes out by name. */
const WIDE_SYMBOL = /[\u{10000}-\u{10ffff}]/gu;
const NAMED_EMOJI = /<a?:\w{2,32}:\d{1,20}>|:(?!(.)\1+:)[a-z_\d]{2,32}:/g;
const FIRST_PLACEHOLDER = 0xe000;
const MOST_PLACEHOLDERS = 1000;

/** A number or a short word may be a tile too. */
const LONG_SYMBOL = /^(-?\d{1,6}|[a-z]{2,8})$/i;

/** Takes out any separators, and gives each wide or long symbol a placeholder of one code unit. */
export function oneUnitEach(file: readonly Line[]): {
  lines: readonly Line[];
  nameOf: (unit: string) => string;
} {
  const units = new Map<string, string>();
  function placeholder(symbol: string): string {
    if (!units.has(symbol) && units.size < MOST_PLACEHOLDERS) {
      units.set(symbol, String.fromCharCode(FIRST_PLACEHOLDER + units.size));
    }
    return units.get(symbol) ?? NOT_A_TILE;
  }
  const narrow = file.map((line) => {
    const named = line.text.replace(NAMED_EMOJI, placeholder);
    // A colon that is left over is a tile, and so were the others.
    const text = named.includes(':') ? line.text : named;
    return { ...line, text: text.replace(WIDE_SYMBOL, placeholder) };
  });
  const separator = separatorOf(narrow.filter(hasText));
  const unitOf = (long: string): string =>
    LONG_SYMBOL.test(long) ? placeholder(long) : NOT_A_TILE;
  const lines = separator
    ? narrow.map((line) => splitFields(line, separator, unitOf))
    : expandTabs(narrow);
  const names = [...units.keys()];
  const nameOf = (unit: string): string =>
    names[unit.charCodeAt(0) - FIRST_PLACEHOLDER]?.replace(/^<a?(:\w+:)\d+>$/, '$1') ?? unit;
  return { lines, nameOf };
}

/** Spaces are one only in a table with long numbers, as elsewhere they may be the floor. */
function separatorOf(lines: readonly Line[]): string | undefined {
  const isMost = (count: number): boolean => count * 2 > lines.length;
  const marked = SEPARATORS.find((each) =>
    isMost(lines.filter(({ text }) => text.trimStart().includes(each)).length),
  );
  const holds = (pattern: RegExp): boolean => lines.some(({ text }) => pattern.test(text));
  // A run of one digit is a stretch of wall, and no number.
  if (marked || !holds(/\d +\S\S|\S\S +\d/) || holds(/(\d)\1{3}/)) return marked;
  const counts = lines.map(({ text }) =>
    /^\s*-?\d+ +-?\d+ /.test(text) ? text.trim().split(/ +/).length : 0,
  );
  const usual = commonest(counts);
  return usual > 0 && isMost(counts.filter((count) => count === usual).length) ? ' ' : undefined;
}

/** Takes out the spaces of a grid that has some between every two tiles. */
export function closeUpSpaces(lines: readonly Line[]): readonly Line[] {
  if (lines.some(({ text, columns }) => columns || /\S\S/.test(text))) return lines;
  const tiles = lines.map(tileColumns);
  const pitch = Math.min(...tiles.map((row) => Math.min(...differences(row))));
  if (!Number.isFinite(pitch)) return lines;

  const phase = commonest(tiles.filter((row) => row.length > 0).map(([first]) => first % pitch));
  // Going by column keeps a tile that is itself a space, but needs the columns to line up.
  const isAligned = tiles.every((row) => row.every((x) => x % pitch === phase));
  const hasVisibleFloor = lines.some(({ text }) => /[0.·]/.test(text));
  if (!isAligned && !hasVisibleFloor) return lines;
  const counts = new Set(tiles.filter((_, y) => hasText(lines[y])).map((row) => row.length));
  const byColumn = isAligned && !(hasVisibleFloor && counts.size === 1);

  return lines.map(({ number, text }, y) => {
    const length = Math.ceil((text.length - phase) / pitch);
    const columns = byColumn ? Array.from({ length }, (_, x) => phase + x * pitch) : tiles[y];
    return { number, text: columns.map((x) => text[x]).join(''), columns };
  });
}

function tileColumns({ text }: Line): number[] {
  const columns: number[] = [];
  for (let x = 0; x < text.length; x++) if (text[x] !== ' ') columns.push(x);
  if (columns.length > MAX_GRID_SIDE) throw tooManyTiles();
  return columns;
}

/** Block characters are half as wide as they are tall, so many programs print two for a tile. */
export function halveDoubledBlocks(lines: readonly Line[], indent: number): readonly Line[] {
  const isBlock = (character?: string): boolean => character === '█' || character === '▓';
  const halved: Line[] = [];
  for (const { number, text } of lines) {
    const columns: number[] = [];
    for (let x = indent % 2; x < text.length; x += 2) {
      if (isBlock(text[x]) !== isBlock(text[x + 1])) return lines;
      columns.push(/[a-z]/i.test(text.charAt(x + 1)) ? x + 1 : x);
    }
    halved.push({ number, text: columns.map((x) => text[x]).join(''), columns });
  }
  return lines.some(({ text }) => /[█▓]/.test(text)) ? halved : lines;
}
