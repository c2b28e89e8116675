// A long log takes a while to replay, so its progress is kept and only what is new is read.

import { LRUCache } from 'lru-cache';
import type { Game } from '../game/game.js';
import { type Progress, readLog } from '../game/log.js';
import type { Run } from '../game/run.js';

/** In characters of log, for each of which a progress holds up to some thirty bytes. */
const SHORTEST_KEPT = 2000;
const MOST_KEPT = 1_000_000;

const kept = new LRUCache<string, { log: string; progress: Progress }>({
  maxSize: MOST_KEPT,
  sizeCalculation: ({ log }) => log.length,
});

/** A later call may read on in the same object, so use it before awaiting anything. */
export function progressOf(game: Game, { playerId, log }: Run): Progress {
  if (log === null || log.length < SHORTEST_KEPT) return readLog(game, log);
  const key = `${game.id} ${game.seed} ${playerId}`;
  const earlier = kept.get(key);
  // What was read may since have been rolled back, and then the log goes on differently.
  const isBehind = earlier && continues(log, earlier.log);
  if (isBehind) earlier.progress.read(log.slice(earlier.log.length));
  const progress = isBehind ? earlier.progress : readLog(game, log);
  kept.set(key, { log, progress });
  return progress;
}

/** V8 compares whole strings many times faster than it does for `startsWith`. */
function continues(log: string, earlier: string): boolean {
  return log.slice(0, earlier.length) === earlier && (log[earlier.length] ?? ' ') === ' ';
}
