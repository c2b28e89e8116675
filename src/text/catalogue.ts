// Everything that a player reads. Each entry is a whole sentence or label, or a function that makes
// one, so that a language can put its words in any order.

import type { SeenPiece } from '../game/seeing/description.js';
import type { Idea } from '../maze/idea.js';
import { type Cell, type Position, positionOf } from '../maze/maze.js';
import type { Mode, Puzzle } from '../maze/puzzle.js';
import type { ModeWords } from './en/games/modes.js';
import * as ENGLISH from './en/index.js';

export { ENGLISH };

export type Catalogue = typeof ENGLISH;

export function modeWords(text: Catalogue, { mode }: { readonly mode: Mode }): ModeWords {
  return text.modes[mode];
}

/** Where a piece is, or what has become of it. */
export function pieceInWords(text: Catalogue, { maze, pieces }: Puzzle, piece: SeenPiece): string {
  const { kind, index, cell, steps } = piece;
  const { at, gone } = modeWords(text, pieces).pieces[kind];
  return cell === null ? (gone?.(index) ?? '') : at(index, positionOf(maze, cell), steps);
}

export function ideaInWords(text: Catalogue, { maze, pieces }: Puzzle, { aims }: Idea): string {
  const at = (cell: Cell): Position => positionOf(maze, cell);
  const placed = aims.map((aim) => ({ ...aim, from: at(aim.from), to: at(aim.to) }));
  return modeWords(text, pieces).idea?.(placed) ?? '';
}
