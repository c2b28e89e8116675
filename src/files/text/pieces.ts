// The marks of the modes' pieces, such as C or k1. Each is replaced by a stand-in of one character
// before a wall drawing is read, so that it finds its cell just as an S or a G does.

import { WORD } from './block.js';
import { hasText, type Line, PIECE_MARKS, standInFor } from './lines.js';
import { hasPostsOrDashes, isBar, isStroke, isUpright } from './strokes.js';

const LETTERS = [...new Set(PIECE_MARKS.map((mark) => mark[0]))].join('');
const PIECE = new RegExp(`[${LETTERS}]\\d?`, 'gi');

/** This letter is a piece in a cell, and a post where walls meet. */
const RING = /o/gi;

export function withStandIns(lines: readonly Line[]): readonly Line[] {
  const mayHoldPiece = ({ text }: Line): boolean => text.search(PIECE) >= 0 && !WORD.test(text);
  if (!lines.some(mayHoldPiece)) return lines;
  const posts = postColumns(lines);
  const isWallLine = (line?: Line): boolean =>
    hasPostsOrDashes(line?.text.replace(RING, (ring, x) => (posts.has(x) ? ring : ' ')) ?? '');

  return lines.map((line, y) => {
    if (!mayHoldPiece(line)) return line;
    const hasWalls = isWallLine(line);
    const isDrawn = hasWalls || hasBar(line) || [lines[y - 1], lines[y + 1]].every(isWallLine);
    if (!isDrawn) return line;
    const text = line.text.replace(PIECE, (typed) => {
      const mark = markTypedAs(typed);
      const isPost = hasWalls && typed.search(RING) === 0;
      return mark && !isPost ? standInFor(mark).padEnd(typed.length) : typed;
    });
    return { ...line, text: text.trimEnd() };
  });
}

/** Either case will do, and a mark whose number is left out is the first of its kind. */
function markTypedAs(typed: string): string | undefined {
  const names = [typed, `${typed}1`].map((name) => name.toLowerCase());
  return PIECE_MARKS.find((mark) => names.includes(mark.toLowerCase()));
}

function hasBar({ text }: Line): boolean {
  return text.split('').some((_, x) => isBar(text, x));
}

/** The columns in which a bar stands, or a post with a wall beside it. */
function postColumns(lines: readonly Line[]): Set<number> {
  const columns = new Set<number>();
  for (const { text } of lines.filter((line) => hasText(line) && !WORD.test(line.text))) {
    const isDash = (x: number): boolean => isStroke(text, x) && !isUpright(text, x);
    for (let x = 0; x < text.length; x++) {
      if (!isUpright(text, x)) continue;
      if (isBar(text, x) || [x - 2, x - 1, x + 1, x + 2].some(isDash)) columns.add(x);
    }
  }
  return columns;
}
