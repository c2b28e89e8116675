import type { Cell, Grid } from '../maze/maze.js';
import type { Pieces } from '../maze/puzzle.js';
import type { Place, Sentence, Unreadable } from './refusal.js';

export type MazeFormat =
  'wall drawing' | 'tile grid' | 'Moving AI map' | 'JSON' | 'PNG' | 'JPEG' | 'WebP' | 'GIF' | 'SVG';

export type Side = 'top' | 'left' | 'right' | 'bottom';

/** A letter that names a start or a goal. */
export interface Mark {
  /** In upper case. */
  readonly letter: string;
  readonly cell: Cell;
  readonly place: Place;
}

/** An opening in the border. */
export interface Gap {
  readonly side: Side;
  /** Side by side along the border. */
  readonly cells: readonly Cell[];
}

/** What a reader saw in a file, before anything is decided about the start and the goal. */
export interface Layout {
  readonly format: MazeFormat;
  readonly grid: Grid;
  readonly marks: readonly Mark[];
  readonly gaps: readonly Gap[];
  readonly assumptions: readonly Sentence[];
  /** For a format that states them outright. */
  readonly ends?: { readonly start: Cell; readonly goals: readonly Cell[] };
  /** Why the ends cannot be told. It does not matter if the caller gives both. */
  readonly doubt?: Unreadable;
  readonly pieces?: Pieces;
}
