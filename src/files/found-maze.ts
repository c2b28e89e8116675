import type { Cell, Grid } from '../maze/maze.js';
import type { Pieces } from '../maze/puzzle.js';
import type { Sentence, TextPosition, Unreadable } from './refusal.js';

export type MazeFormat =
  'wall drawing' | 'tile grid' | 'Moving AI map' | 'JSON' | 'PNG' | 'JPEG' | 'WebP' | 'GIF' | 'SVG';

export type Side = 'top' | 'left' | 'right' | 'bottom';

/** A letter that names a start or a goal, or the mark of a mode's piece. */
export interface Mark {
  /** The letter in upper case, or the piece's mark as its mode spells it. */
  readonly name: string;
  readonly cell: Cell;
  readonly place: TextPosition;
}

/** An opening in the border. */
export interface Gap {
  readonly side: Side;
  /** The open cells, which lie side by side along the border. */
  readonly cells: readonly Cell[];
}

/** What a reader saw in a file, before anything is decided about the start and the goal. */
export interface FoundMaze {
  readonly format: MazeFormat;
  readonly grid: Grid;
  readonly marks: readonly Mark[];
  readonly gaps: readonly Gap[];
  readonly assumptions: readonly Sentence[];
  /** The start and the goals, if the format states them outright. */
  readonly ends?: { readonly start: Cell; readonly goals: readonly Cell[] };
  /** The refusal to give if the ends are unclear and the caller does not give both. */
  readonly doubt?: Unreadable;
  readonly pieces?: Pieces;
}
