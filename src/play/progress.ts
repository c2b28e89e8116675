// A log takes a while to replay, so the progress of a long one, or of one that grows several times
// a second, is kept and only what is new is read.

import { LRUCache } from 'lru-cache';
import type { Game } from '../game/game.js';
import { Progress, readLog } from '../game/runs/log.js';
import type { Run } from '../game/runs/run.js';
import type { State } from '../maze/rule.js';

/** In characters of log. */
const SHORTEST_KEPT = 2000;
const MOST_BYTES = 32 * 2 ** 20;
const BYTES = { each: 1500, aCell: 3, aCharacter: 2, aState: 32 };

/** More than a player passes through between two reports of where they are. */
const LATEST_STATES = 12;

interface Reading {
  readonly log: string;
  readonly progress: Progress;
  /** The latest that the player passed through, and how many there have been. */
  readonly states: readonly State[];
  readonly passed: number;
}

const kept = new LRUCache<string, Reading>({
  maxSize: MOST_BYTES,
  sizeCalculation: ({ log, progress, passed }) =>
    BYTES.each +
    BYTES.aCell * progress.walked.length +
    BYTES.aCharacter * log.length +
    BYTES.aState * passed,
});

/** A later call may read on in the same object, so use it before awaiting anything. */
export function progressOf(game: Game, run: Run): Progress {
  const { log, input } = run;
  const isWorthKeeping = log !== null && (log.length >= SHORTEST_KEPT || input === 'live');
  return isWorthKeeping ? readOn(game, run).progress : readLog(game, log);
}

export function latestStates(game: Game, run: Run): Pick<Reading, 'states' | 'passed'> {
  const { states, passed } = readOn(game, run);
  return { states, passed };
}

function readOn(game: Game, run: Run): Reading {
  const log = run.log ?? '';
  const key = `${game.id} ${game.seed} ${run.playerId}`;
  const earlier = kept.get(key);
  // What was read may since have been rolled back, and then the log goes on differently.
  const from = earlier && continues(log, earlier.log) ? earlier : beginning(game);
  const { progress } = from;
  const added = progress.read(log.slice(from.log.length));
  const latest = added.slice(-LATEST_STATES).flatMap(({ states }) => states.slice(-LATEST_STATES));
  const states = from.states.concat(latest).slice(-LATEST_STATES);
  const passed = added.reduce((sum, { states }) => sum + states.length, from.passed);
  const reading = { log, progress, states, passed };
  kept.set(key, reading);
  return reading;
}

function beginning(game: Game): Reading {
  const progress = new Progress(game);
  return { log: '', progress, states: [progress.state], passed: 0 };
}

/** V8 compares whole strings many times faster than it does for `startsWith`. */
function continues(log: string, earlier: string): boolean {
  return log.slice(0, earlier.length) === earlier && (log[earlier.length] ?? ' ') === ' ';
}
