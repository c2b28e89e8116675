// What the rules hand over to be drawn. A scene holds nothing that its viewer may not see.

import type { Idea } from '../../maze/idea.js';
import type { Cell, Direction } from '../../maze/maze.js';
import type { Mode, Puzzle } from '../../maze/puzzle.js';
import type { Move, State, Step } from '../../maze/rule.js';
import type { Medal } from '../standings.js';

/**
 * A player's board, or with no player, the clean maze on a card. In fog, a cell that has not been
 * in sight has no passages and is not among the goals.
 */
export interface BoardScene extends Puzzle {
  /** In fog, 1 for each cell that has been in sight. Null without fog. */
  readonly seen: Uint8Array | null;
  readonly player: {
    readonly position: Cell;
    readonly state: State;
    /** The move that led here, if one did. */
    readonly lastStep: Step | null;
    /** The legal moves. */
    readonly moves: readonly Move[];
    /** The arrow that leads back along the trail. */
    readonly back: Direction | null;
    /** From the start to the position, without the parts that were walked back or undone. */
    readonly trail: readonly Cell[];
    /** 1 for each cell that the player has ever stood on. */
    readonly walked: Uint8Array;
    /** From the position onwards, or empty. It may lead into fog. */
    readonly hint: readonly Step[];
    /** What a hint says to bring about next. */
    readonly idea?: Idea;
    /** In a mode, the moves of the present line, and par. */
    readonly tally?: { readonly moves: number; readonly par: number };
    readonly isCaught: boolean;
    readonly finished: boolean;
    /** What a finish earned, as far as the player may know it yet. */
    readonly medal?: Medal | null;
    readonly isFirstTry?: boolean;
  } | null;
}

type Paths = readonly (readonly Cell[])[];

export interface ReviewScene extends Puzzle {
  /** The moves that counted, and the fewest possible. */
  readonly steps: number;
  readonly par: number;
  readonly route: readonly Cell[];
  /** Every cell that the player stood on, in order. Only a restart jumps. */
  readonly walk: readonly Cell[];
  /** The paths of the pieces that move with the player, a move at a time: on the route, and as played. */
  readonly along?: { readonly route: Paths; readonly walk: Paths };
  /**
   * Where the player left the route. `fork` counts from 1, and is null at a lesser branch. In a
   * mode it is the number of the move that went wrong.
   */
  readonly wrongTurns: readonly { cell: Cell; fork: number | null; cost: number }[];
}

export interface HeatScene extends Puzzle {
  readonly route: readonly Cell[];
  /** The paths of the pieces that move with the player on the route, a move at a time. */
  readonly along?: Paths;
  /** How many players strayed into each cell, or in a mode, made a wrong move from it. */
  readonly strays: Uint32Array;
  readonly players: number;
}

export interface ReplayScene extends Puzzle {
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
  /** Whether the racer has no place for finishing after the day's end. */
  readonly isLate?: boolean;
  /** Milliseconds on the clock at the exit, or null. */
  readonly time: number | null;
  /** Their steps or moves, in a game where that is the result and time is not. */
  readonly count?: number;
  /**
   * Each entry's milliseconds on the clock, and the states that it passed through. Each is one move
   * from the one before, unless the entry `jumps`: it is a restart, or the undoing of one.
   */
  readonly moves: readonly { at: number; states: readonly State[]; jumps: boolean }[];
}

/** A player's record: in one scope as anyone there may see it, or everywhere, for their own eyes. */
export interface StatsScene {
  /** A display name as Discord gave it. */
  readonly name: string;
  readonly reach: 'here' | 'everywhere';
  /** Null until their first rated puzzle. */
  readonly rating: RatingRecord | null;
  /** Each leg, in the order of play. Null in the record of one scope. */
  readonly journey: readonly ('solved' | 'passed' | 'ahead')[] | null;
  /** Where they have finished, by mode and then by rising level. */
  readonly shelf: readonly ShelfPlace[];
  /** Always of one scope. Null if they have played no daily there. */
  readonly dailies: DailyRecord | null;
}

export interface RatingRecord {
  readonly value: number;
  /** How many rated puzzles lie behind it, and how many more it takes to settle. */
  readonly rated: number;
  readonly settlesIn: number;
  /** The rating before the latest puzzles, and after each. It has no dates, which would tell when they played. */
  readonly curve: readonly number[];
}

/** The finishes at one level of a mode, and how many earned each medal. */
export interface ShelfPlace extends Readonly<Record<Medal, number>> {
  readonly mode: Mode;
  /** Null for custom sizes, files and the journey. */
  readonly level: number | null;
  readonly finishes: number;
}

export interface DailyRecord {
  /** Whole weeks from a Monday, oldest first. The last of them holds today. */
  readonly calendar: readonly CalendarDay[];
  readonly streak: { readonly current: number; readonly best: number };
  readonly daysWon: number;
  readonly weeksWon: number;
}

export interface CalendarDay {
  /** As in 2027-03-28. */
  readonly day: string;
  /** `solved` is without a medal, and `none` is a day that the player did not play. */
  readonly result: 'gold' | 'silver' | 'bronze' | 'solved' | 'unsolved' | 'none' | 'toCome';
  readonly isWon: boolean;
}

/** A server's last weeks, in counts that name nobody. */
export interface ActivityScene {
  readonly players: number;
  /** Those who had never played in the server before. */
  readonly newcomers: number;
  /** Those who played on more than one of the days. */
  readonly cameBack: number;
  /** Whole weeks of seven days, oldest first. The last day is today. */
  readonly days: readonly { day: string; players: number; newcomers: number }[];
  readonly modes: readonly { mode: Mode; runs: number; finishes: number }[];
}
