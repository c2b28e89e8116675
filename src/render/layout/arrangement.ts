import type { Grid } from '../../maze/maze.js';
import type { Point } from '../encode/bitmap.js';
import type { Gauge } from '../teaching/gauge.js';
import type { PlacedSprite } from './drawing.js';
import type { Layout } from './layout.js';

/** What an arrangement has to hold. */
export interface Room {
  /** The maze, or its overview. */
  readonly shown: Grid;
  /** Steps down in the size of a cell. */
  readonly shrink: number;
  /** In units. */
  readonly footerHeight: number;
}

/** Where the mazes of one or more searches go, and the words round them. */
export interface Arrangement {
  readonly layout: Layout;
  /** Pixels a cell. */
  readonly size: number;
  /** The top left of each attempt's maze. */
  readonly places: readonly Point[];
  /** The words on the picture, given each attempt's frontier, or null once it has ended. */
  readonly captions: (gauges: readonly (Gauge | null)[]) => PlacedSprite[];
}
