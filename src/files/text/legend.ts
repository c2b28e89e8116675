// A legend beside a maze, such as "3 = start" or "0 is a wall". It outranks what a symbol usually
// means, so the symbols that it names are replaced by the usual ones before the maze is read.

import { END_WORDS } from '../ends.js';
import type { Sentence } from '../refusal.js';
import { usualWidth, WORD } from './block.js';
import { type Line, placeOf } from './lines.js';
import { FLOOR_SYMBOLS, WALL_SYMBOLS } from './tile-grid.js';

/** What people call each role, by its usual symbol. */
const ROLE_WORDS = {
  ...END_WORDS,
  '#': 'wall|blocked|obstacle',
  '.': 'path|open|floor|free|empty|passage',
};
type Role = keyof typeof ROLE_WORDS;

const SYMBOL = String.raw`['"“]?([^\s'"“])['"”]?`;
const MEANS = ' ?(?:[=:]| - | is | means | marks | represents ) ?(?:the |an? )?';

/** A longer text is a program or an essay, and only its beginning is searched. */
const MOST_PROSE = 20_000;

export function applyLegend(
  lines: readonly Line[],
  prose: string,
): { lines: readonly Line[]; notes: Sentence[] } {
  const [start, goal, wall, floor] = (['S', 'G', '#', '.'] as const).map((role) =>
    symbolFor(role, prose.slice(0, MOST_PROSE)),
  );
  if (!(start ?? goal ?? wall)) return { lines, notes: [] };
  const width = usualWidth(lines.filter(({ text }) => !WORD.test(text)));
  const rows = new Set(lines.filter(({ text }) => !WORD.test(text) && text.length * 2 > width));
  const usual = new Map<string, Role>();
  const notes: Sentence[] = [];

  // A wall and a floor that are the usual way round need no help.
  if (wall && floor && `0${FLOOR_SYMBOLS}`.includes(wall) && `1${WALL_SYMBOLS}`.includes(floor)) {
    usual.set(wall, '#').set(floor, '.');
    notes.push(({ text }) => text.wallAndFloor(wall, floor));
  }
  for (const [symbol, end, say] of [
    [start, 'S', 'isStart'],
    [goal, 'G', 'isGoal'],
  ] as const) {
    if (!symbol || symbol.toUpperCase() === end) continue;
    const [line, another] = [...rows].filter(({ text }) => text.includes(symbol));
    if (!line || another || line.text.split(symbol).length > 2) continue;
    usual.set(symbol, end);
    notes.push(({ text }) => text[say](symbol, placeOf(line, line.text.indexOf(symbol))));
  }
  if (usual.size === 0) return { lines, notes };
  const spell = (text: string): string => Array.from(text, (it) => usual.get(it) ?? it).join('');
  return {
    lines: lines.map((line) => (rows.has(line) ? { ...line, text: spell(line.text) } : line)),
    notes,
  };
}

function symbolFor(role: Role, prose: string): string | undefined {
  const word = String.raw`(?:${ROLE_WORDS[role]})s?\b`;
  const symbolFirst = new RegExp(String.raw`(?<=^|[\s,;(])${SYMBOL}${MEANS}${word}`, 'imu');
  const wordFirst = new RegExp(String.raw`\b${word} ?[=:] ?${SYMBOL}(?=$|[,;]? +\p{L})`, 'imu');
  return (symbolFirst.exec(prose) ?? wordFirst.exec(prose))?.[1];
}
