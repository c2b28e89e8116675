// What the rules hand over to be drawn. A scene holds nothing that its viewer may not see.

import type { Cell, Maze } from '../maze/maze.js';

/** A player's board, or with no player, the clean maze on a card. */
export interface BoardScene {
  /** In fog, a cell that has not been in sight has no passages and is not among the goals. */
  readonly maze: Maze;
  /** In fog, 1 for each cell that has been in sight. Null without fog. */
  readonly seen: Uint8Array | null;
  readonly player: {
    readonly position: Cell;
    /** From the start to the position, without the parts that were walked back or undone. */
    readonly trail: readonly Cell[];
    /** 1 for each cell that the player has ever stood on. */
    readonly walked: Uint8Array;
    /** From the position onwards, or empty. It may lead into fog. */
    readonly hint: readonly Cell[];
    readonly finished: boolean;
  } | null;
}

export interface ReviewScene {
  readonly maze: Maze;
  readonly route: readonly Cell[];
  /** Every cell that the player stood on, in order, each a neighbour of the one before. */
  readonly walk: readonly Cell[];
  /** Where the player left the route. `fork` counts from 1, and is null at a lesser branch. */
  readonly wrongTurns: readonly { cell: Cell; fork: number | null; cost: number }[];
}

export interface HeatScene {
  readonly maze: Maze;
  readonly route: readonly Cell[];
  /** For each cell off the route, how many players walked into it. */
  readonly strays: Uint32Array;
  readonly players: number;
}

export interface ReplayScene {
  readonly maze: Maze;
  /** The leading racers, best first. */
  readonly racers: readonly ReplayRacer[];
  /** How many more took part. */
  readonly others: number;
}

export interface ReplayRacer {
  /** A display name as Discord gave it: any script, emoji or control characters. */
  readonly name: string;
  /** Null for a racer who did not finish or was assisted. */
  readonly place: number | null;
  /** Milliseconds on the clock at the exit, or null. */
  readonly time: number | null;
  /** Each move's milliseconds on the clock, and the cells that it passed through, in order. */
  readonly moves: readonly { at: number; cells: readonly Cell[] }[];
}
