// What a mode's looks must provide. Each mode's file ends in one `Look`, its row in `looks.ts`.

import type { BoardScene } from '../../game/seeing/scenes.js';
import type { Position } from '../../maze/maze.js';
import type { Puzzle } from '../../maze/puzzle.js';
import type { State } from '../../maze/rule.js';
import type { Catalogue } from '../../text/catalogue.js';
import type { Graphic } from '../core/art/graphics.js';
import type { Context } from '../core/art/shapes.js';
import type { PieceArt, Theme } from '../core/tiles/theme.js';
import type { TiledMaze } from '../core/tiles/tile-map.js';

export type Player = NonNullable<BoardScene['player']>;

export interface Look<Of extends Puzzle = Puzzle, Kind extends string = string> {
  /** Beside its name, in messages and on buttons. */
  readonly emoji: string;
  readonly theme: Theme;
  /** For each kind of piece that the mode's rules locate. */
  readonly pieces: Readonly<Record<Kind, PieceLook>>;
  /** Whether the player is drawn wherever the pieces are, with no letter to mark the start. */
  readonly isPlayerAPiece?: boolean;
  /** Stands in the player's cell once they are caught. */
  readonly caught?: PieceArt;
  /** A row under the board, with a slot for each item that can be picked up. */
  readonly tray?: {
    label(text: Catalogue): string;
    /** Paints in an emblem's square. */
    paint(context: Context, index: number, isHeld: boolean): void;
  };
  /** How long a figure takes to cross a cell in the animation of a plan, in milliseconds. */
  readonly cellMs: number;
  readonly print: PrintLook;

  /** Marks what a state shows besides its pieces, such as a door that has opened. */
  markScenery?(tiled: TiledMaze, puzzle: Of, state: State): void;
  /** Marks how a player who is still inside got there. Without this, their trail is drawn. */
  markMoves?(tiled: TiledMaze, player: Player): void;
  /** Marks the board of a player who is out. Without this, their trail is drawn. */
  markFinish?(tiled: TiledMaze, player: Player): void;
  /** Sentences for a board's alt text, after those that say where the pieces are. */
  describe?(player: Player | null, text: Catalogue): string[];
  /** The title of a running round's picture, which has the moving pieces of only this racer. */
  watchTitle?(name: string, text: Catalogue): string;
}

/** Each takes the piece's index, which tells it from others of its kind. */
interface PieceLook {
  readonly art: (index: number) => PieceArt;
  /** About one unit across, and centred on the origin. */
  readonly icon: (index: number) => readonly Graphic[];
}

interface PrintLook {
  /** Where there are few walls, a faint grid lets the reader count cells. */
  readonly hasGrid?: boolean;
  /** An answer can number its stops only if a plan never stops twice in one cell. */
  readonly numbersStops?: boolean;
  /** In millimetres, if a book's cells must be larger than a pencil needs. */
  readonly leastCell?: number;
  /** What an open cell has on its floor. */
  readonly floor?: (place: Position) => readonly Graphic[];
}
