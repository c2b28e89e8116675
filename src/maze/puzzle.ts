// A puzzle is a maze and the pieces of its mode. The pieces stand beside the maze and not on it,
// so that a classic solver cannot be handed a keyed maze by mistake.

import { type Cell, DIRECTIONS, type Direction, type Maze } from './maze.js';

export const MODES = ['classic', 'ice', 'keys', 'minotaur'] as const;
export type Mode = (typeof MODES)[number];

export interface Door {
  readonly cell: Cell;
  /** An index into the keys. */
  readonly key: number;
}

export type Pieces =
  | { readonly mode: 'classic' }
  | { readonly mode: 'ice' }
  | { readonly mode: 'keys'; readonly keys: readonly Cell[]; readonly doors: readonly Door[] }
  | { readonly mode: 'minotaur'; readonly minotaur: Cell };

export interface Puzzle {
  readonly maze: Maze;
  readonly pieces: Pieces;
}

export const CLASSIC = { mode: 'classic' } as const satisfies Pieces;

export type Move = Direction | 'wait';

/** A move's index here is its `way`, which is what a tight loop passes around. */
export const MOVES: readonly Move[] = [...DIRECTIONS, 'wait'];
export const WAIT = MOVES.indexOf('wait');

/**
 * All that a move can change: the player's cell, plus the number of cells times the keys held or
 * the Minotaur's cell. In a classic maze and on ice, a state is just a cell.
 */
export type State = number;

/** What a move that cannot be made leads to. */
export const BLOCKED = -1;

/** What a mode adds to a maze. */
export interface Rule {
  /** Every state is below this. */
  readonly stateCount: number;
  readonly start: State;
  /** How many of `MOVES` exist. */
  readonly ways: number;
  /** The state after a move, or `BLOCKED`. */
  readonly next: (state: State, way: number) => State;
}

export function stateOf(maze: Maze, cell: Cell, keysOrMinotaur: number): State {
  return cell + maze.passages.length * keysOrMinotaur;
}

export function cellOf({ maze }: Puzzle, state: State): Cell {
  return state % maze.passages.length;
}

/** A bit for each key, from the lowest. */
export function keysHeld({ maze, pieces }: Puzzle, state: State): number {
  return pieces.mode === 'keys' ? Math.floor(state / maze.passages.length) : 0;
}

export function holdsKey(puzzle: Puzzle, state: State, key: number): boolean {
  return (keysHeld(puzzle, state) & (1 << key)) !== 0;
}

export function minotaurAt({ maze, pieces }: Puzzle, state: State): Cell | null {
  return pieces.mode === 'minotaur' ? Math.floor(state / maze.passages.length) : null;
}

export function isCaught(puzzle: Puzzle, state: State): boolean {
  return minotaurAt(puzzle, state) === cellOf(puzzle, state);
}
