import { type Grid, isSolid } from '../../maze/maze.js';
import { endOf } from '../ends.js';
import type { Mark } from '../found-maze.js';
import { MAX_GRID_SIDE } from '../limits.js';
import { notAMaze, type Sentence, tooManyTiles } from '../refusal.js';
import { commonest } from '../tally.js';
import { tileGaps, tileGrid } from '../tiles.js';
import {
  alphabetOf,
  type Block,
  type FoundInText,
  isDoubleSpaced,
  severalMazes,
  usualWidth,
} from './block.js';
import {
  findLetters,
  hasText,
  indentOf,
  type Line,
  markAt,
  placeOf,
  unexpectedCharacter,
} from './lines.js';
import { isDrawnPath, isWalledMaze } from './sense.js';
import { closeUpSpaces, halveDoubledBlocks } from './separators.js';

export const WALL_SYMBOLS = '#Xx%@█▓■⬛';
export const FLOOR_SYMBOLS = '.·░□⬜';

/** A star is the wall in a grid that has no other. Among other walls, stars are a drawn route. */
const STAR = '*';

export const SYMBOL_ALPHABET = alphabetOf(WALL_SYMBOLS + FLOOR_SYMBOLS + STAR, 'grid');
export const DIGIT_ALPHABET = alphabetOf('10.', 'digits');

const WALL = new RegExp(`[1${WALL_SYMBOLS}]`, 'g');
const VISIBLE_FLOOR = new RegExp(`[0${FLOOR_SYMBOLS}]`);

/** A row with at least this share of walls is taken for the top or the bottom of a maze. */
const BORDER_ROW_SHARE = 0.7;

/** What a file's own symbols were, where they have been replaced. A floor of spaces has none. */
export interface Symbols {
  readonly wall: string;
  readonly floor: string | null;
}

/** Reads a grid in which each character, or each separated field, is a wall or a floor. */
export function readTileGrid(block: Block, symbols?: Symbols): FoundInText {
  const { body, above, below } = oneCharacterEach(block);
  if (usualWidth(body) > 2 * MAX_GRID_SIDE) throw tooManyTiles();
  const wall = wallCharacter(body);
  const isBlankFloor = body.some(hasOpening) || !body.some(({ text }) => VISIBLE_FLOOR.test(text));
  const inner = withoutBlankLines(wall === '1' ? withoutSizes(body) : body, wall, isBlankFloor);

  // Beside a border, a line of marks labels a gap. Beside an open field it is one more row.
  const isRow = (label: Line | undefined, edge: Line): label is Line =>
    label !== undefined &&
    (label.text.trim().length === edge.text.trim().length ||
      (isBlankFloor && !isBorderRow(edge, wall)));
  const lines = [...inner];
  if (isRow(above, inner[0])) lines.unshift(above);
  if (isRow(below, inner[inner.length - 1])) lines.push(below);

  const left = Math.min(...lines.filter(hasText).map(indentOf));
  const asWritten = readTiles(lines, left, wall, isBlankFloor);
  const inside = findLetters(lines).map((letter) =>
    markAt(letter, letter.y * asWritten.cols + letter.x - left),
  );
  const floor = isBlankFloor ? ' ' : (lines[0].text.match(VISIBLE_FLOOR)?.[0] ?? '0');
  const mayBeSwapped = isBlankFloor ? inside.length === 2 : isEnclosed(lines, floor);
  const swapped = mayBeSwapped ? readTiles(lines, left, floor, false) : asWritten;
  const isSwapped =
    mayBeSwapped &&
    (isDrawnPath(swapped, inside) || (!isBlankFloor && isWalledMaze(swapped, inside)));
  const grid = isSwapped ? swapped : asWritten;
  const marks = [
    ...marksBeside(grid, lines[0] === above ? undefined : above, left, 0),
    ...inside,
    ...marksBeside(grid, lines.at(-1) === below ? undefined : below, left, grid.rows - 1),
  ];
  if (marks.length < 2 && (grid.rows < 2 || grid.cols < 2)) throw notAMaze();

  const gaps = tileGaps(grid);
  const assumptions = describeRaggedness(lines, wall, isBlankFloor, marks.length + gaps.length);
  const named =
    symbols ??
    (wall === '1' || VISIBLE_FLOOR.test(wall) || isSwapped
      ? { wall, floor: isBlankFloor ? null : floor }
      : null);
  if (named) assumptions.unshift(describeSymbols(named, isSwapped));
  const y = wall === STAR ? -1 : lines.findIndex(({ text }) => text.includes(STAR));
  if (y >= 0 && isLoneStar(lines, y) && !marks.some((mark) => endOf(mark) === 'G')) {
    const x = lines[y].text.indexOf(STAR);
    const place = placeOf(lines[y], x);
    marks.push({ name: 'G', cell: y * grid.cols + x - left, place });
    assumptions.push(({ text }) => text.isGoal(STAR, place));
  } else if (y >= 0) assumptions.push(({ text }) => text.starsAreFloor);
  return { format: 'tile grid', grid, marks, gaps, assumptions, lines };
}

/** One star is no route, so it is the goal if nothing else is. */
function isLoneStar(lines: readonly Line[], y: number): boolean {
  const { text } = lines[y];
  const isLast = lines.findLastIndex((line) => line.text.includes(STAR)) === y;
  return isLast && text.indexOf(STAR) === text.lastIndexOf(STAR);
}

function describeSymbols({ wall, floor }: Symbols, isSwapped: boolean): Sentence {
  if (isSwapped) return ({ text }) => text.wallAndFloor(floor ?? '␣', wall);
  return ({ text }) =>
    floor === null ? text.wallAmongSpaces(wall) : text.wallAndFloor(wall, floor);
}

function oneCharacterEach({ lines, above, below }: Block): {
  body: readonly Line[];
  above?: Line;
  below?: Line;
} {
  const isHeader = (line: Line, y: number): boolean => y === 0 && /^ *\d\d+ \d\d+$/.test(line.text);
  const rows = lines.filter((line, y) => !isHeader(line, y));
  if (rows.length === 0) throw notAMaze();
  const all = [above, ...rows, below].filter((line) => line !== undefined);
  const indent = Math.min(...rows.filter(hasText).map(indentOf));
  const tiles = halveDoubledBlocks(closeUpSpaces(all), indent);
  return {
    body: tiles.slice(above ? 1 : 0, below ? -1 : undefined),
    above: above && tiles[0],
    below: below && tiles.at(-1),
  };
}

/** A second kind of wall is refused: among `#` walls, an `X` or an `@` is usually a mark. */
function wallCharacter(lines: readonly Line[]): string {
  const wallsIn = ({ text }: Line): number[] =>
    (text.match(WALL) ?? []).map((character) => character.charCodeAt(0));
  const code = commonest(lines.map((line) => commonest(wallsIn(line))).filter((each) => each > 0));
  // Stars along the top and the bottom are a border, and no route. So are dots round spaces alone.
  const floor = lines[0].text.match(VISIBLE_FLOOR)?.[0];
  const isBare = lines.filter((line) => line.text.search(WALL) >= 0).length <= 1;
  const usual = code > 0 && !isEnclosed(lines, STAR) ? String.fromCharCode(code) : STAR;
  const wall =
    floor && isBare && isEnclosed(lines, floor) && lines.some(hasOpening) ? floor : usual;
  const other = new RegExp(`[${WALL_SYMBOLS.replace(wall, '')}]`);
  const mixed = lines.find(({ text }) => other.test(text));
  if (!mixed) return wall;
  throw unexpectedCharacter(mixed, mixed.text.search(other), 'oneWall');
}

/** Programming exercises give the grid's size on a line above it, which may be all 0s and 1s. */
function withoutSizes(lines: readonly Line[]): readonly Line[] {
  const first = lines[0].text.trim();
  const isSize = /^[01]{1,2}( [01]{1,2}|\.)?$/.test(first) && first.length * 2 < usualWidth(lines);
  return isSize && lines.some(({ text }) => text.includes('0')) ? lines.slice(1) : lines;
}

function isBorderRow({ text }: Line, wall: string): boolean {
  const tiles = text.trim();
  return tiles.length > 2 && tiles.split(wall).length - 1 >= tiles.length * BORDER_ROW_SHARE;
}

function isEnclosed(rows: readonly Line[], wall: string): boolean {
  return isBorderRow(rows[0], wall) && isBorderRow(rows[rows.length - 1], wall);
}

/** Where most rows begin and end. The outer column wins a tie. */
function outlineOf(rows: readonly Line[]): [left: number, right: number] {
  return [Math.abs(commonest(rows.map((row) => -indentOf(row)))), usualWidth(rows)];
}

/** An empty line is a row of floor only where the floor is spaces and no border encloses it. */
function withoutBlankLines(lines: readonly Line[], wall: string, isBlankFloor: boolean): Line[] {
  const rows = lines.filter(hasText);
  if (rows.length === 0) throw notAMaze();
  if (isDoubleSpaced(lines) && rows.length > 2) return rows;
  const keepsBlanks = isBlankFloor && !hasWayIn(rows, wall);
  for (let y = 2; y < rows.length - 2; y++) {
    const pair = [rows[y - 1], rows[y]];
    if (pair[1].number <= pair[0].number + 1) continue;
    const isCorridor = keepsBlanks && pair.some(hasOpening);
    if (!isCorridor && pair.every((row) => isBorderRow(row, wall))) throw severalMazes(pair[1]);
  }
  return keepsBlanks ? [...lines] : rows;
}

function hasOpening({ text }: Line): boolean {
  return text.trim().includes(' ');
}

/** Whether an enclosed maze already shows its ends, so that it needs no corridor open at both. */
function hasWayIn(rows: readonly Line[], wall: string): boolean {
  if (!isEnclosed(rows, wall)) return false;
  const [indent, width] = outlineOf(rows);
  const edges = [rows[0], rows[rows.length - 1]];
  const hasGap = ({ text }: Line): boolean => text[indent] !== wall || text[width - 1] !== wall;
  return findLetters(rows).length > 0 || rows.some(hasGap) || edges.some(hasOpening);
}

/** Whatever lies beyond a row's ends and outside the usual outline is no part of the maze. */
function readTiles(
  lines: readonly Line[],
  left: number,
  wall: string,
  isBlankFloor: boolean,
): Grid {
  const rows = lines.filter(hasText);
  const right = Math.max(...rows.map(({ text }) => text.length));
  const [outlineLeft, outlineRight] = isEnclosed(rows, wall) ? outlineOf(rows) : [left, right];
  const indents = lines.map(indentOf);
  return tileGrid(lines.length, right - left, (row, col) => {
    const { text } = lines[row];
    const x = left + col;
    if (x >= indents[row] && x < text.length) return text[x] === wall;
    return !isBlankFloor || x < outlineLeft || x >= outlineRight;
  });
}

/** A mark with no open tile beside it is a title. */
function marksBeside(grid: Grid, label: Line | undefined, left: number, row: number): Mark[] {
  return findLetters(label ? [label] : []).flatMap((letter) => {
    const col = letter.x - left;
    const cell = row * grid.cols + col;
    return col >= 0 && col < grid.cols && !isSolid(grid, cell) ? [markAt(letter, cell)] : [];
  });
}

/**
 * A ragged row is read as it stands, but may be a slip, so the first is pointed out. `ends` counts
 * the marks and the gaps in the border.
 */
function describeRaggedness(
  lines: readonly Line[],
  wall: string,
  isBlankFloor: boolean,
  ends: number,
): Sentence[] {
  const rows = lines.filter(hasText);
  if (isBlankFloor && !isEnclosed(rows, wall)) return [];
  const [left, right] = outlineOf(rows);
  const odd = rows.find((row, y) => {
    if (!isBlankFloor) return indentOf(row) !== left || row.text.length !== right;
    // A gap in the side moves the row's outermost wall in by two or more, and a lost corner by one.
    const isEdge = y === 0 || y === rows.length - 1;
    const insets = [row.text.indexOf(wall) - left, right - 1 - row.text.lastIndexOf(wall)];
    // A row that is two short looks like such a gap, but the maze then has an end too many or few.
    if (insets[1] > 1 && row.text.endsWith(wall) && !isEdge && ends !== 2) return true;
    return row.text.includes(wall) && insets.some((inset) => inset < 0 || (inset === 1 && !isEdge));
  });
  return odd ? [({ text }) => text.ragged(odd.number)] : [];
}
