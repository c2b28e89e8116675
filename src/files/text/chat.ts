// Chat drops the spaces that a message begins with, and so shifts the first line of a maze that has
// no code fence. Each indent that the line could have had is tried.

import type { Mode } from '../../maze/puzzle.js';
import type { FoundMaze } from '../found-maze.js';
import { Unreadable } from '../refusal.js';
import { WORD } from './block.js';
import { hasText, indentOf, splitLines } from './lines.js';
import { readText } from './puzzle.js';
import { orRefusal } from './read.js';

/** Nobody types a wider maze than this, and each indent costs a reading. */
const MOST_INDENT = 100;

export function readChat(text: string, mode?: Mode): FoundMaze {
  const [first, ...rest] = splitLines(text).filter(hasText);
  const isFenced = text.startsWith('```');
  if (isFenced || rest.length === 0 || WORD.test(first.text)) return readText(text, mode);

  // Spaces at the end of the line are kept, and show that there was no room for more.
  const typed = text.search(/[\r\n]/);
  const width = Math.max(...rest.slice(0, 2).map((line) => line.text.length));
  const room = Math.min(width - Math.max(first.text.length, typed), MOST_INDENT);
  if (room <= 0) return readText(text, mode);

  const [next] = rest;
  const fits = Array.from({ length: room + 1 }, (_, indent) => {
    const found = orRefusal(() => readText(' '.repeat(indent) + text, mode));
    if (found instanceof Unreadable || !usesFirstLine(found)) return [];
    // The line belongs where it reaches both ends of the next, and does not stick out on the left.
    const flaws = [
      indent > indentOf(next),
      indent + first.text.length < next.text.length,
      indent < Math.min(...rest.slice(0, 2).map(indentOf)),
    ].filter(Boolean).length;
    const isLabel = found.lines?.[0].number !== 1;
    return [{ found, indent, flaws: isLabel ? 0 : flaws }];
  }).flat();
  if (fits.length === 0) return readText(text, mode);

  const fewest = Math.min(...fits.map(({ flaws }) => flaws));
  const [best, ...rivals] = fits.filter(({ flaws }) => flaws === fewest);
  const endsOf = ({ marks }: FoundMaze): string => `${marks.map(({ cell }) => cell)}`;
  const differs = ({ found }: typeof best): boolean =>
    endsOf(found) !== endsOf(best.found) ||
    JSON.stringify(found.gaps) !== JSON.stringify(best.found.gaps) ||
    `${found.grid.passages}` !== `${best.found.grid.passages}`;
  if (rivals.some(differs)) {
    throw new Unreadable('misaligned', ({ marks }) => marks.needsFence, { line: 1, column: 1 });
  }
  const { found, indent } = best;
  return indent === 0
    ? found
    : { ...found, assumptions: [({ marks }) => marks.restored, ...found.assumptions] };
}

function usesFirstLine({ lines, marks }: ReturnType<typeof readText>): boolean {
  return lines?.[0].number === 1 || marks.some(({ place }) => place.line === 1);
}
