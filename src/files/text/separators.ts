import { MAX_GRID_SIDE } from '../limits.js';
import { tooManyTiles } from '../refusal.js';
import { commonest, differences } from '../tally.js';
import { hasText, type Line } from './lines.js';

export const SEPARATORS = [',', ';', '\t'];

/** Stands in for a field that is too long to be a tile, and belongs to no alphabet. */
export const NOT_A_TILE = '\0';

/** What spreadsheets and programs' arrays put around a value. */
const WRAPPING = /["'[\]{}()\s]/g;

/** A character for each field, with a space for an empty one. */
export function splitFields(line: Line, separator: string): Line {
  const columns: number[] = [];
  let text = '';
  let column = 0;
  for (const field of line.text.split(separator)) {
    const value = field.replace(WRAPPING, '');
    text += value.length > 1 ? NOT_A_TILE : value || ' ';
    columns.push(column + Math.max(field.indexOf(value[0]), 0));
    column += field.length + 1;
  }
  if (text.trim().length > MAX_GRID_SIDE) throw tooManyTiles();
  return { number: line.number, text: text.trimEnd(), columns };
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
