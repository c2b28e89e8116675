import type { FoundMaze } from '../found-maze.js';
import { notAMaze, Unreadable } from '../refusal.js';
import { commonest } from '../tally.js';
import {
  type Advice,
  hasText,
  indentOf,
  type Line,
  MARK_LETTERS,
  unexpectedCharacter,
} from './lines.js';

/** The characters that one kind of text maze is made of. */
export interface Alphabet {
  /** Matches a wall or a floor. */
  readonly glyph: RegExp;
  /** Matches whatever is not a glyph, a mark or a space. */
  readonly stray: RegExp;
  /** What to tell someone whose maze holds a stray character. */
  readonly advice: Advice;
}

/** The part of a file that is the maze, without its title, legend or other prose. */
export interface Block {
  /** The maze's lines, with any blank ones between them. */
  readonly lines: readonly Line[];
  /** A line of nothing but marks just above it, as when an S stands over the entrance. */
  readonly above?: Line;
  readonly below?: Line;
}

export interface FoundInText extends FoundMaze {
  /** The lines that turned out to be the maze. */
  readonly lines: readonly Line[];
}

/** From the first line's index up to, but not including, the last. */
type Span = [first: number, end: number];

export const WORD = /\p{L}{3}/u;
const RULE = /^([-=_~*─━═])\1*$/;
export const ARROWS = /^[ vV^↓↑]+$/;
const MARKDOWN_HEADING = /^ *#+ \p{L}.*[^#]$/u;

/** `fillers` may appear in a maze, but a line of them alone is no sign of one. */
export function alphabetOf(glyphs: string, advice: Advice, fillers = ''): Alphabet {
  const escaped = glyphs.replace(/[-\\\]^]/g, '\\$&');
  return {
    glyph: new RegExp(`[${escaped}]`),
    stray: new RegExp(`[^${escaped}${fillers}${MARK_LETTERS} ]`),
    advice,
  };
}

/** How much of the text this alphabet explains. */
export function coverage(lines: readonly Line[], alphabet: Alphabet): number {
  return lines.reduce((sum, { text }) => sum + (isRow(text, alphabet) ? inkOf(text) : 0), 0);
}

/**
 * The largest run of lines written in the alphabet. Dropping a line of the maze as prose would give
 * a wrong answer with no warning, so anything nearby that looks like more of it is refused.
 */
export function findBlock(lines: readonly Line[], alphabet: Alphabet): Block {
  const spans = findSpans(lines, alphabet);
  if (spans.length === 0) throw notAMaze();
  const sizes = spans.map((span) => coverage(lines.slice(...span), alphabet));
  const main = spans[sizes.indexOf(Math.max(...sizes))];
  const [first, end] = withoutOrnaments(lines, main);
  const body = lines.slice(first, end);
  const width = usualWidth(body);

  const neighbours = [lines[first - 1], lines[end]].filter((line) => line !== undefined);
  const damaged = neighbours.find((line) => isDamagedRow(line.text, width, alphabet));
  if (damaged) throw strayIn(damaged, alphabet);

  for (const span of spans) {
    const rows = lines.slice(...span).filter(hasText);
    if (span === main || usualWidth(rows) < width / 2) continue;
    const between = span[0] < first ? lines.slice(span[1], first) : lines.slice(end, span[0]);
    const broken = between.find((line) => alphabet.stray.test(line.text));
    const isJoined = between.every(
      ({ text }) => alphabet.glyph.test(text) || text.length === width,
    );
    const isMoreOfIt = rows.length > 1 || rows[0].text.length === width;
    if (broken && isJoined && isMoreOfIt) throw strayIn(broken, alphabet);
    if (rows.length > 1) throw severalMazes(lines[Math.max(span[0], first)]);
  }

  function labelAt(index: number, outwards: number): Line | undefined {
    const line = lines[ARROWS.test(lines[index]?.text ?? '') ? index + outwards : index];
    return line && isLabel(line.text, alphabet) ? line : undefined;
  }
  return { lines: body, above: labelAt(first - 1, -1), below: labelAt(end, 1) };
}

export function severalMazes(second: Line): Unreadable {
  return new Unreadable('several-mazes', ({ text }) => text.severalMazes(second.number), {
    line: second.number,
    column: indentOf(second) + 1,
  });
}

export function usualWidth(lines: readonly Line[]): number {
  return commonest(lines.filter(hasText).map((line) => line.text.length));
}

/** Whether an empty line follows every line, as some mail programs and converters leave them. */
export function isDoubleSpaced(lines: readonly Line[]): boolean {
  return lines.every((line, index) => index % 2 === 0 || !hasText(line));
}

function inkOf(text: string): number {
  return text.replaceAll(' ', '').length;
}

function isRow(text: string, { glyph, stray }: Alphabet): boolean {
  return !stray.test(text) && glyph.test(text);
}

function isLabel(text: string, { glyph, stray }: Alphabet): boolean {
  return text !== '' && !stray.test(text) && !glyph.test(text) && !WORD.test(text);
}

/** Each stretch that starts and ends with a row and holds no stray character. */
function findSpans(lines: readonly Line[], alphabet: Alphabet): Span[] {
  const spans: Span[] = [];
  let open: Span | undefined;
  for (const [index, { text }] of lines.entries()) {
    if (alphabet.stray.test(text)) open = undefined;
    else if (!alphabet.glyph.test(text)) continue;
    else if (open) open[1] = index + 1;
    else {
      open = [index, index + 1];
      spans.push(open);
    }
  }
  return spans;
}

/** Leaves out a lone line of another width at either end, such as a title's underline. */
function withoutOrnaments(lines: readonly Line[], span: Span): Span {
  const body = lines.slice(...span);
  if (isDoubleSpaced(body)) return span;
  const width = usualWidth(body);
  const rows = body.flatMap((line, index) => (hasText(line) ? [span[0] + index] : []));
  const isOrnament = (row: number, inner: number): boolean =>
    Math.abs(row - inner) > 1 && Math.abs(lines[row].text.length - width) > 1;
  const [last, beforeLast] = rows.toReversed();
  if (rows.length < 4) return span;
  return [
    isOrnament(rows[0], rows[1]) ? rows[1] : rows[0],
    (isOrnament(last, beforeLast) ? beforeLast : last) + 1,
  ];
}

/** Tells a row with a slip of the finger, or with a note beside it, from a title or a legend. */
function isDamagedRow(text: string, width: number, alphabet: Alphabet): boolean {
  if (!alphabet.stray.test(text)) return false;
  const inside = [...text.slice(0, width).replaceAll(' ', '')];
  const glyphs = inside.filter((character) => alphabet.glyph.test(character)).length;
  const strays = inside.filter((character) => alphabet.stray.test(character)).length;
  if (strays === 0) return glyphs >= 2 && glyphs * 2 > inside.length;
  const ends = [inside[0], inside[inside.length - 1]].filter((end) => alphabet.glyph.test(end));
  const isWalledIn = ends.length >= (WORD.test(text) ? 2 : 1) && !MARKDOWN_HEADING.test(text);
  if (text.length === width && (isWalledIn || looksLikeTiles(inside, alphabet))) return true;
  const fillsWidth = Math.abs(text.length - width) <= 1;
  return glyphs > strays && (fillsWidth || (strays === 1 && glyphs > 2 && !WORD.test(text)));
}

/** An unknown character that repeats is taken for a floor, unless underlines are drawn with it. */
function looksLikeTiles(characters: readonly string[], { stray }: Alphabet): boolean {
  const strays = characters.filter((character) => stray.test(character));
  return strays.length > 1 && new Set(strays).size === 1 && !RULE.test(characters.join(''));
}

function strayIn(line: Line, { stray, advice }: Alphabet): Unreadable {
  return unexpectedCharacter(line, line.text.search(stray), advice);
}
