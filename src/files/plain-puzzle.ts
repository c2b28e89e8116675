import type { Position } from '../maze/maze.js';
import type { Mode, Puzzle } from '../maze/puzzle.js';
import { fromPlainPieces, type PlainDoor, type PlainPieces, toPlainPieces } from './pieces.js';
import { fromPlain, openCellAt, type PlainMaze, toPlain } from './plain.js';

/** A maze with the fields that JSON gives its mode, if it has one. */
export interface PlainPuzzle extends PlainMaze {
  /** Left out for a classic maze. */
  readonly mode?: Mode;
  /** In `keys` mode. */
  readonly keys?: readonly Position[];
  readonly doors?: readonly PlainDoor[];
  /** In `minotaur` mode: where he starts. */
  readonly minotaur?: Position;
}

export function toPlainPuzzle(puzzle: Puzzle): PlainPuzzle {
  const plain = toPlain(puzzle.maze);
  return puzzle.pieces.mode === 'classic' ? plain : { ...plain, ...toPlainPieces(puzzle) };
}

/** Trusts nothing, and throws a `RangeError` that names the first flaw. `from` moves the start. */
export function fromPlainPuzzle(plain: PlainPuzzle, from?: Position): Puzzle {
  const { mode = 'classic', keys, doors, minotaur } = plain;
  if (mode !== 'keys' && doors?.length) throw new RangeError('With doors, mode must be keys.');
  if (mode !== 'minotaur' && minotaur) {
    throw new RangeError('With a minotaur, mode must be minotaur.');
  }
  const given = fromPlain(plain);
  const maze = from === undefined ? given : { ...given, start: openCellAt(given, from, 'from') };
  return { maze, pieces: fromPlainPieces(maze, { mode, keys, doors, minotaur } as PlainPieces) };
}
