// What the live page and the bot say to each other, as JSON text over one WebSocket. The page
// imports this file, so it uses nothing of Node's.
//
// The page numbers its moves in each game from 0, and keeps each until it is told that it is saved.
// The run remembers how many of that page's moves it holds, so a move that is sent twice counts
// once, whatever was played in between. What the page shows is always the log that it was last told
// of, with its unsaved moves played on top.

import type { Game } from '../game/game.js';
import type { RatingChange } from '../game/kinds/puzzler.js';
import type { Reason } from '../game/refusal.js';
import type { Offer, PageMove } from '../game/runs/page-moves.js';
import type { Run } from '../game/runs/run.js';
import type { GameView } from '../game/seeing/view.js';
import type { MatchScore, Standing } from '../game/standings.js';
import type { Cell } from '../maze/maze.js';
import type { Pieces, Puzzle } from '../maze/puzzle.js';
import type { State } from '../maze/rule.js';

export type { Offer, PageMove };

/** Relative to the page, which a proxy may serve under a prefix. */
export const SOCKET_PATH = 'socket';

/** A page that passes one of these is told so, and cut off. */
export const LIMITS = {
  bytesPerMessage: 8192,
  movesPerBatch: 100,
  /** Each of these two allows a burst of five seconds' worth. */
  messagesPerSecond: 25,
  movesPerSecond: 100,
} as const;

export type PageMessage =
  /**
   * The first message on every connection, answered by a `view`. `token` is the URL's fragment,
   * without its "#". `page` is 8 to 16 letters and digits, drawn at random when the page loads and
   * the same on each of its connections.
   */
  | { readonly type: 'hello'; readonly token: string; readonly page: string }
  /**
   * Answered once it is on disk, by `saved` if that says it all, and otherwise by a `view` whose
   * `isAnswer` is true. Send no other batch until then. `first` is the number of the first move,
   * which is the latest `saved` count, and `revision` is the run's as last told. If the run has
   * moved on since, nothing is played, and the answer is the run as it stands.
   */
  | {
      readonly type: 'moves';
      readonly gameId: string;
      readonly revision: number;
      readonly first: number;
      readonly moves: readonly PageMove[];
    }
  /**
   * What a view `offers`: the private game or puzzle after `gameId`, one a level up, another try at it, or to
   * give it up.
   * Answered by a `view` whose `isAnswer` is true. Asking twice does it once.
   */
  | { readonly type: 'choose'; readonly gameId: string; readonly offer: Offer }
  /** Answered by `pong`. A page cannot see the socket's own pings, and this shows a dead line. */
  | { readonly type: 'ping' };

export type BotMessage = View | Saved | Racers | Pong | Goodbye;

/**
 * Everything as it stands. It also comes unasked, whenever the game or the run has changed in some
 * other way: a press in Discord, a second tab, a racer joining, the start, a place, the next round.
 * It can then overtake the answer to a batch. With a new `game.id`, forget all unsaved moves.
 */
export interface View {
  readonly type: 'view';
  /** Whether this answers the page's latest `moves` or `choose`. */
  readonly isAnswer: boolean;
  /** The bot's clock. Every moment in the view is on it, so count down and up from this. */
  readonly now: number;
  /** Discord's name for the player's language, for `catalogueFor`. */
  readonly locale: string;
  /** Its `phase` and `startsAt` tell a lobby and a countdown, and its `grade` has par if known. */
  readonly game: GameView;
  /** Null until the start, when it is sent to everybody at once, and where it may not be watched. */
  readonly puzzle: PackedPuzzle | null;
  /** The player's own, with its log and revision. Null for a watcher. */
  readonly run: Run | null;
  /** How many of this page's moves in this game the run has dealt with. Forget those. */
  readonly saved: number;
  /** Whether moves would be taken. If not, forget the unsaved ones. */
  readonly canMove: boolean;
  /** When the player's clock started, or null before that. It stops at a finished run's `time`. */
  readonly clockStart: number | null;
  /**
   * The milliseconds to leave between sending one batch and the next. Send at once, though, on
   * reaching the exit, when waiting for fog to lift, and when the page is hidden.
   */
  readonly pace: number;
  /** Null until the run has ended. */
  readonly result: Result | null;
  readonly offers: readonly Offer[];
  /** In a race, everybody in this round: in a lobby as they joined, and later best first. */
  readonly standings: readonly Standing[];
  /** In a match of several rounds, the table so far. */
  readonly match: readonly MatchScore[];
  /**
   * Why a request was not met, why moves are not taken, or why a watcher sees nothing. The words
   * are the catalogue's `refusals`. A move that the rules refuse counts as dealt with, as do those
   * after it in its batch. `stale` needs no words: play the unsaved moves again, and send them.
   */
  readonly refused: Reason | null;
}

export interface Result {
  /** With the medal, the time and the place, once places have settled. */
  readonly standing: Standing;
  /** Where a finisher stands until then. */
  readonly placeSoFar: number | null;
  /** Where a finisher of a past daily's puzzle would have stood on the day. */
  readonly onTheDay: { readonly place: number; readonly among: number } | null;
  /** On a finished daily, the days in a row that the player has solved. */
  readonly streak: number | null;
  readonly ratingChange: RatingChange | null;
}

/** The whole batch was played as sent, and the run goes on. */
export interface Saved {
  readonly type: 'saved';
  /** As in a view. */
  readonly saved: number;
  /** The run's fields that moves change. Its log is the one last told, with `logged` appended. */
  readonly run: Omit<Partial<Run>, 'log'> & Pick<Run, 'revision' | 'steps' | 'time'>;
  /** The new entries, with the space before them if there is one, so `Progress.read` takes it. */
  readonly logged: string;
  /** In fog, the cells that have just come into sight. */
  readonly sighted: readonly SightedCell[];
}

export interface SightedCell {
  readonly cell: Cell;
  readonly passages: number;
  readonly isGoal: boolean;
}

/** For those who may watch a race, up to ten times a second, whenever somebody has moved. */
export interface Racers {
  readonly type: 'racers';
  readonly gameId: string;
  /** Best first. */
  readonly racers: readonly Racer[];
}

export interface Racer extends Standing {
  /** The latest few states that they passed through, ending where they stand. A restart jumps. */
  readonly states: readonly State[];
  /** How many they have passed through in all, which tells how many of `states` are new. */
  readonly passed: number;
}

export interface Pong {
  readonly type: 'pong';
  readonly now: number;
}

/** The last message before the bot closes the socket. */
export interface Goodbye {
  readonly type: 'goodbye';
  readonly reason: FinalReason | PassingReason;
}

/** Connecting again would not help. `replaced` is for the oldest of a player's too many tabs. */
export const FINAL_REASONS = ['badLink', 'linkExpired', 'linkEnded', 'replaced'] as const;
export type FinalReason = (typeof FINAL_REASONS)[number];

/** As when a socket closes without a word: keep the unsaved moves, wait, and connect again. */
export type PassingReason = 'busy' | 'tooFast' | 'badMessage' | 'restarting' | 'fault';

/** In fog, a cell that has not been in sight has no passages and is not among the goals. */
export interface PackedPuzzle {
  readonly rows: number;
  readonly cols: number;
  /** A digit in base 32 for each cell. */
  readonly passages: string;
  readonly start: Cell;
  readonly goals: readonly Cell[];
  readonly pieces: Pieces;
  /** In fog, a 1 for each cell that has been in sight. Null without fog. */
  readonly seen: string | null;
}

export interface SeenPuzzle extends Puzzle {
  readonly seen: Uint8Array | null;
}

const DIGITS = '0123456789abcdefghijklmnopqrstuv';

export function packPuzzle({ maze, pieces, seen }: SeenPuzzle): PackedPuzzle {
  const pack = (cells: Uint8Array): string => Array.from(cells, (cell) => DIGITS[cell]).join('');
  const { rows, cols, passages, start, goals } = maze;
  return { rows, cols, passages: pack(passages), start, goals, pieces, seen: seen && pack(seen) };
}

export function unpackPuzzle({ passages, pieces, seen, ...rest }: PackedPuzzle): SeenPuzzle {
  const unpack = (digits: string): Uint8Array =>
    Uint8Array.from(digits, (digit) => DIGITS.indexOf(digit));
  const maze = { ...rest, passages: unpack(passages) };
  return { maze, pieces, seen: seen === null ? null : unpack(seen) };
}

/** A game that the page can hand to `makePageMove`. What it may not know is left blank. */
export function predictedGame(view: GameView, { maze, pieces }: Puzzle): Game {
  const { par = 0, difficulty = 0 } = view.grade ?? {};
  return { ...view, maze, pieces, recipe: view.options, seed: null, par, difficulty };
}
