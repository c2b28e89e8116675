// A run's move log is its only record of position. It reads "1200:RRD 2950:UL 4100:<": for each
// entry, the clock in milliseconds, and then a letter for each move or "<" for an undo.

import { stepBetween } from '../maze/plan.js';
import { BLOCKED, cellOf, MOVES, type Move, type Puzzle, type State } from '../maze/puzzle.js';
import type { Step } from '../maze/step.js';
import { type Rules, rulesOf } from '../maze/step.js';
import { Trail } from './trail.js';

export const UNDO = '<';

/** In the order of `MOVES`. */
const LETTERS = 'LRUDW';

export interface LogEntry {
  readonly time: number;
  readonly isUndo: boolean;
  /** The states that it passed through. An undo retraces what it takes back. */
  readonly states: readonly State[];
}

export function letterOf(move: Move): string {
  return LETTERS[MOVES.indexOf(move)];
}

export function appendEntry(log: string, time: number, letters: string): string {
  return `${log}${log && ' '}${time}:${letters}`;
}

/** Where a log has got to. It reads on as the log grows. */
export class Progress {
  readonly rules: Rules;
  /** 1 for each cell that the player has ever stood on. */
  readonly walked: Uint8Array;
  readonly trail: Trail;
  /** From the start, each state that has not been undone. */
  readonly #line: State[];
  /** For each undo in turn, from the end, how much of the line it leaves. */
  readonly #undos: number[] = [];

  constructor(puzzle: Puzzle) {
    this.rules = rulesOf(puzzle);
    this.walked = new Uint8Array(puzzle.maze.passages.length);
    this.walked[puzzle.maze.start] = 1;
    this.trail = new Trail(this.rules.start);
    this.#line = [this.rules.start];
  }

  get state(): State {
    return this.#line[this.#line.length - 1];
  }

  get lastStep(): Step | null {
    const before = this.#line.at(-2);
    return before === undefined ? null : stepBetween(this.rules, before, this.state);
  }

  get canUndo(): boolean {
    return this.#undos.length > 0;
  }

  /** Takes the log, or the part of it that has not been read yet. */
  read(log: string | null): LogEntry[] {
    const entries = log?.split(' ').filter(Boolean) ?? [];
    return entries.map((entry) => {
      const [time, letters] = entry.split(':');
      const isUndo = letters === UNDO;
      return { time: Number(time), isUndo, states: isUndo ? this.#undo() : this.#walk(letters) };
    });
  }

  #walk(letters: string): State[] {
    const from = this.#line.length;
    this.#undos.push(from);
    for (const letter of letters) {
      const state = this.rules.next(this.state, LETTERS.indexOf(letter));
      if (state === BLOCKED) throw new Error('A move log does not fit its maze.');
      this.#line.push(state);
      this.walked[cellOf(this.rules, state)] = 1;
      this.trail.extend(state);
    }
    return this.#line.slice(from);
  }

  #undo(): State[] {
    const undone = this.#line.splice(this.#undos.pop() ?? 1);
    const retraced = [...undone.reverse().slice(1), this.state];
    for (const state of retraced) this.trail.extend(state);
    return retraced;
  }
}

export function readLog(puzzle: Puzzle, log: string | null): Progress {
  const progress = new Progress(puzzle);
  progress.read(log);
  return progress;
}
