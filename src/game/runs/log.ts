// A run's move log is its only record of position. It reads "1200:RRD 2950:ul 4100:< 5000:^". Each
// entry is the clock in milliseconds, and then "<" for an undo, "^" for a restart, or a letter for
// each move. A small letter is a move that does not count: see `freeMoves`.

import { modeOf, type Puzzle, type Rules, rulesOf } from '../../maze/puzzle.js';
import {
  BLOCKED,
  cellOf,
  MOVES,
  type Move,
  type State,
  type Step,
  stepBetween,
} from '../../maze/rule.js';

export const UNDO = '<';
export const RESTART = '^';

/** In the order of `MOVES`: those that count, and then those that do not. */
const LETTERS = 'LRUDWlrudw';

export interface LogEntry {
  readonly time: number;
  readonly letters: string;
  /** The states that it passed through. An undo retraces what it takes back. */
  readonly states: readonly State[];
  /** Whether it is a restart, or the undoing of one. */
  readonly jumps: boolean;
}

/** What an undo goes back to. */
interface Checkpoint {
  /** How many states then stood. */
  readonly length: number;
  /** These two are what a restart set aside. */
  readonly trail?: Trail;
  readonly lineStart?: number;
}

const LATEST_STATES = 3;

export function letterOf(move: Move, isFree: boolean): string {
  return LETTERS[MOVES.indexOf(move) + (isFree ? MOVES.length : 0)];
}

/** Whether the move that led to one of an entry's states added to the run's count. */
export function counts({ letters }: LogEntry, index: number): boolean {
  return letters[index] >= 'A' && letters[index] <= 'Z';
}

export function hasUndoOrRestart(log: string): boolean {
  return log.includes(UNDO) || log.includes(RESTART);
}

export function appendEntry(log: string, time: number, letters: string): string {
  return `${log}${log && ' '}${time}:${letters}`;
}

export function countEntries(log: string | null): number {
  let count = log ? 1 : 0;
  for (let at = log?.indexOf(' ') ?? -1; log && at >= 0; at = log.indexOf(' ', at + 1)) count++;
  return count;
}

/**
 * The way from the start to where a player stands. Coming back to a state rubs out everything
 * since. Coming back to a cell with a new key does not, so the walk to the key stays.
 */
class Trail {
  readonly states: State[] = [];
  /** For each state that has been on the trail, where it last stood. */
  readonly #places = new Map<State, number>();

  constructor(states: readonly State[]) {
    for (const state of states) this.extend(state);
  }

  extend(state: State): void {
    const place = this.#places.get(state) ?? this.states.length;
    if (this.states[place] === state) this.states.length = place + 1;
    else this.#places.set(state, this.states.push(state) - 1);
  }
}

/** Where a log has got to. It reads on as the log grows. */
export class Progress {
  readonly rules: Rules;
  /** 1 for each cell that the player has ever stood on. */
  readonly walked: Uint8Array;
  /** The states that the player backed out of for free, and has not been in since. */
  readonly backedOutOf = new Set<State>();
  /** The last three states that the player was in, however they came to them. */
  readonly latest: State[];
  #trail: Trail;
  /** From the start, each state that has not been undone, and where the last restart is among them. */
  readonly #standing: State[];
  #lineStart = 0;
  readonly #checkpoints: Checkpoint[] = [];

  constructor(puzzle: Puzzle) {
    this.rules = rulesOf(puzzle);
    this.walked = new Uint8Array(puzzle.maze.passages.length);
    this.walked[puzzle.maze.start] = 1;
    this.latest = [this.rules.start];
    this.#trail = new Trail([this.rules.start]);
    this.#standing = [this.rules.start];
  }

  get state(): State {
    return this.#standing[this.#standing.length - 1];
  }

  get trail(): readonly State[] {
    return this.#trail.states;
  }

  /**
   * The states from the start to here, without what was undone or restarted. In corridors walking
   * back is as good as an undo, so there the line is the trail.
   */
  get line(): readonly State[] {
    return this.#hasCorridors ? this.trail : this.#standing.slice(this.#lineStart);
  }

  /** The moves in the line. */
  get lineLength(): number {
    return (this.#hasCorridors ? this.trail.length : this.#standing.length - this.#lineStart) - 1;
  }

  /** What `lineLength` would be after an undo, a restart, or a walk through these states. */
  lineLengthAfter(change: typeof UNDO | typeof RESTART | readonly State[]): number {
    if (change === RESTART) return 0;
    const { length = 1, trail, lineStart = this.#lineStart } = this.#checkpoints.at(-1) ?? {};
    if (!this.#hasCorridors) {
      return change === UNDO ? length - lineStart - 1 : this.lineLength + change.length;
    }
    const states =
      change === UNDO
        ? (trail ?? this.#trail).states.concat(this.#retracedTo(length))
        : this.trail.concat(change);
    return new Trail(states).states.length - 1;
  }

  get lastStep(): Step | null {
    if (!this.canUndo || this.#checkpoints.at(-1)?.trail) return null;
    return stepBetween(this.rules, this.#standing[this.#standing.length - 2], this.state);
  }

  get canUndo(): boolean {
    return this.#checkpoints.length > 0;
  }

  get canRestart(): boolean {
    return this.lineLength > 0;
  }

  /** Where one undo would lead, then two, and so on back to the start. */
  get afterUndos(): State[] {
    return this.#checkpoints.map(({ length }) => this.#standing[length - 1]).reverse();
  }

  /** Takes the log, or the part of it that has not been read yet. */
  read(log: string | null): LogEntry[] {
    const entries = log?.split(' ').filter(Boolean) ?? [];
    return entries.map((entry) => {
      const [time, letters] = entry.split(':');
      const trail = this.#trail;
      const states =
        letters === UNDO
          ? this.#undo()
          : letters === RESTART
            ? this.#restart()
            : this.#walk(letters);
      this.latest.push(...states.slice(-LATEST_STATES));
      this.latest.splice(0, this.latest.length - LATEST_STATES);
      return { time: Number(time), letters, states, jumps: trail !== this.#trail };
    });
  }

  get #hasCorridors(): boolean {
    return modeOf(this.rules.pieces).hasCorridors;
  }

  #walk(letters: string): State[] {
    const from = this.#standing.length;
    const isOneUndo = this.#hasCorridors;
    for (let index = 0; index < letters.length; index++) {
      if (index === 0 || !isOneUndo) this.#checkpoints.push({ length: this.#standing.length });
      const letter = LETTERS.indexOf(letters[index]);
      const state = this.rules.next(this.state, letter % MOVES.length);
      if (state === BLOCKED) throw new Error('A move log does not fit its maze.');
      if (letter >= MOVES.length && !this.backedOutOf.has(state)) this.backedOutOf.add(this.state);
      this.#standing.push(state);
      this.#enter(state);
    }
    return this.#standing.slice(from);
  }

  #restart(): State[] {
    const { length } = this.#standing;
    this.#checkpoints.push({ length, trail: this.#trail, lineStart: this.#lineStart });
    this.#trail = new Trail([]);
    this.#lineStart = length;
    this.#standing.push(this.rules.start);
    this.#enter(this.state);
    return [this.state];
  }

  #undo(): State[] {
    const { length = 1, trail, lineStart } = this.#checkpoints.pop() ?? {};
    const retraced = this.#retracedTo(length);
    this.#standing.length = length;
    this.#trail = trail ?? this.#trail;
    this.#lineStart = lineStart ?? this.#lineStart;
    for (const state of retraced) this.#enter(state);
    return retraced;
  }

  /** The states that an undo passes through, to leave so many standing. */
  #retracedTo(length: number): State[] {
    return this.#standing.slice(length - 1, -1).reverse();
  }

  #enter(state: State): void {
    this.walked[cellOf(this.rules, state)] = 1;
    if (this.backedOutOf.size > 0) this.backedOutOf.delete(state);
    this.#trail.extend(state);
  }
}

export function readLog(puzzle: Puzzle, log: string | null): Progress {
  const progress = new Progress(puzzle);
  progress.read(log);
  return progress;
}
