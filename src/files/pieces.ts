import { type Cell, type Maze, type Position, positionOf } from '../maze/maze.js';
import { MAX_KEYS } from '../maze/modes/keys.js';
import { MODES, type Pieces, type Puzzle } from '../maze/puzzle.js';
import { MAX_MODE_SIDE } from './limits.js';
import { Flaw, isBetween, openCellAt } from './plain.js';

export interface PlainDoor extends Position {
  /** An index into the keys. */
  readonly key: number;
}

/** A mode's pieces as JSON files and library callers see them: at positions, not cell numbers. */
export type PlainPieces =
  | { readonly mode: 'classic' }
  | { readonly mode: 'ice' }
  | {
      readonly mode: 'keys';
      readonly keys: readonly Position[];
      readonly doors: readonly PlainDoor[];
    }
  | { readonly mode: 'minotaur'; readonly minotaur: Position };

export function toPlainPieces({ maze, pieces }: Puzzle): PlainPieces {
  const at = (cell: Cell): Position => positionOf(maze, cell);
  switch (pieces.mode) {
    case 'keys': {
      const doors = pieces.doors.map(({ cell, key }) => ({ ...at(cell), key }));
      return { mode: 'keys', keys: pieces.keys.map(at), doors };
    }
    case 'minotaur':
      return { mode: 'minotaur', minotaur: at(pieces.minotaur) };
    default:
      return { mode: pieces.mode };
  }
}

/** Trusts the maze but not the pieces, and throws a `Flaw` that names the first bad one. */
export function fromPlainPieces(maze: Maze, plain: PlainPieces): Pieces {
  if (!MODES.includes(plain?.mode)) throw new Flaw((words) => words.flaws.mode(MODES));
  const most = MAX_MODE_SIDE[plain.mode];
  if (Math.max(maze.rows, maze.cols) > most) {
    throw new Flaw((words) => words.tooLargeForMode(maze.rows, maze.cols, plain.mode, most));
  }
  switch (plain.mode) {
    case 'keys':
      return keysAndDoors(maze, plain.keys, plain.doors);
    case 'minotaur': {
      const minotaur = openCellAt(maze, plain.minotaur, 'minotaur');
      if (minotaur === maze.start) throw new Flaw((words) => words.flaws.minotaurOnStart);
      return { mode: 'minotaur', minotaur };
    }
    default:
      return { mode: plain.mode };
  }
}

function keysAndDoors(maze: Maze, keys: readonly Position[], doors: readonly PlainDoor[]): Pieces {
  if (!Array.isArray(keys) || keys.length > MAX_KEYS) {
    throw new Flaw((words) => words.flaws.keys(MAX_KEYS));
  }
  if (!Array.isArray(doors)) throw new Flaw((words) => words.flaws.doors);

  const names = new Map<Cell, string>();
  function place(position: Position, name: string): Cell {
    const cell = openCellAt(maze, position, name);
    const other = names.get(cell);
    if (other) throw new Flaw((words) => words.flaws.overlap(other, name));
    names.set(cell, name);
    return cell;
  }
  return {
    mode: 'keys',
    keys: Array.from(keys, (key, index) => place(key, `keys[${index}]`)),
    doors: Array.from(doors, (door, index) => {
      const cell = place(door, `doors[${index}]`);
      if (isBetween(door.key, 0, keys.length - 1)) return { cell, key: door.key };
      throw new Flaw((words) => words.flaws.keyless(door.row, door.col));
    }),
  };
}
