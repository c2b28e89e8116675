// The games of `/puzzle`: one series for each player, of the journey's legs and then of rated puzzles.

import type { Mode } from '../../maze/puzzle.js';
import type { Skill } from '../rating.js';

/** Someone who has used `/puzzle`. */
export interface Puzzler extends Skill {
  readonly playerId: string;
  /** That of all their puzzles. Only the latest can be open. */
  readonly series: string;
  /** The mode that they last asked for, if they asked for one. */
  readonly keepsTo: Mode | null;
  /** By id, the legs of the journey that are behind them. One that was given up or skipped is passed. */
  readonly legs: Readonly<Record<string, 'solved' | 'passed'>>;
}

/** A player's puzzles belong to no server, so no server's boards or statistics can count them. */
export function ownScope(playerId: string): string {
  return `player:${playerId}`;
}
