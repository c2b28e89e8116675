// What a mode must provide. Each mode's file ends in one of these, which is its row in `puzzle.ts`.

import type { MazeOptions } from '../generate.js';
import type { Idea } from '../idea.js';
import type { Cell, Maze, Position } from '../maze.js';
import type { Rule, State } from '../rule.js';

export interface ModeRow<Pieces, Fields = object, Kind extends string = string> {
  /**
   * Whether this is a maze and nothing more. Only then do generators, shapes, fog and the three
   * solvers apply, and only then is it won by speed, with no need to think or to restart.
   */
  readonly isPlain: boolean;
  /** What a run counts. */
  readonly unit: 'steps' | 'moves';
  /** Whether an arrow runs a corridor. Otherwise it makes one move, and an undo takes back one. */
  readonly hasCorridors: boolean;
  readonly canWait: boolean;
  /** Whether a move can leave no way out. */
  readonly canStrand: boolean;
  /** What the map in words must list for a player to make a plan. */
  readonly map: 'junctions' | 'stops' | 'walls';
  /** The most rows, and the most columns, of a file. */
  readonly maxSide: number;
  /** The most states that play may reach in a file, if not `MAX_STATES`. */
  readonly maxStates?: number;
  /** How many goals there are, where all are needed at once. Otherwise any one of them will do. */
  readonly goalsAtOnce?: number;
  /** Null where the levels are those of `levels.ts`, which go by forks. */
  readonly levels: ModeLevels | null;
  /** A guess at how hard each level is, from the first, as a player's rating. Results then correct it. */
  readonly ratings: readonly number[];
  /** Where the seed is ours to choose: how many to try, and what the best of them has most of. */
  readonly richness?: { readonly seeds: number; of(rule: Rule): number };
  /** The fields of a file that would be lost in any other mode. */
  readonly fields: readonly string[];
  /** How a wall drawing shows the pieces, if there are any. */
  readonly drawing?: PieceMarks<Pieces>;

  rule(maze: Maze, pieces: Pieces): Rule;
  /** The same options must give the same puzzle in every release. */
  make(options: MazeOptions): Board<Pieces>;
  /** Where the pieces are in a state. */
  locate(maze: Maze, pieces: Pieces, state: State): Piece<Kind>[];
  /** The ideas in a plan, in order. `states` has both of its ends. */
  ideas?(maze: Maze, pieces: Pieces, states: readonly State[]): Idea<Kind>[];
  write(pieces: Pieces, at: (cell: Cell) => Position): Fields;
  /** The fields are as yet unchecked. */
  read(fields: Fields, reader: PieceReader): Pieces;
}

export interface Board<Pieces> {
  readonly maze: Maze;
  readonly pieces: Pieces;
}

export interface ModeLevel {
  /** Boards are square. */
  readonly side: number;
  /** No puzzle of the level should take fewer moves. */
  readonly leastPar: number;
}

export type ModeLevels<Level = ModeLevel> = Readonly<Record<number, Level>>;

export interface Piece<Kind extends string = string> {
  readonly kind: Kind;
  /** Tells it from others of its kind, as a key's shape does. */
  readonly index: number;
  /** Null once it is off the board, as a key that is held. */
  readonly cell: Cell | null;
  /**
   * A mover changes place, and a step's `others` tells how. An item lies until it is used, and a
   * fixture is only there to be met.
   */
  readonly role: 'mover' | 'item' | 'fixture';
}

export interface PieceMarks<Pieces> {
  /** A mark is a letter, with a digit if it has a number. `S` here is for more starts than one. */
  readonly marks: Readonly<Record<string, MarkRule>>;
  /** The ends whose cells no piece may share. */
  readonly keepsClear: readonly ('S' | 'G')[];
  write(pieces: Pieces): Record<string, readonly Cell[]>;
  /** The marks have been held to their rules. Their cells come in the order of reading. */
  read(cellsOf: (mark: string) => Cell[]): Pieces;
}

/** How often a mark may stand in a drawing, and which other mark it makes no sense without. */
export interface MarkRule {
  readonly least?: number;
  readonly most?: number;
  readonly needs?: string;
}

/** Each of these refuses the file, with the field's `name`, if the value will not do. */
export interface PieceReader {
  /** An open cell that holds no other piece. */
  cell(position: Position, name: string): Cell;
  list<T>(values: readonly T[], name: string, most?: number): T[];
  /** An index into a list that has been read. */
  index(value: number, name: string, list: string): number;
  /** No piece may then be put on the start. */
  reserveStart(): void;
  /** No piece may then be put on a goal. */
  reserveGoals(): void;
}
