import { LRUCache } from 'lru-cache';
import { SECOND } from '../../game/time.js';

/** A player may use this many costly commands at once, and then one more each second. */
const BURST = 60;
const INTERVAL = SECOND;
const PLAYERS_REMEMBERED = 10_000;

/** Returns a function that says whether a player may go ahead, and if so counts it. */
export function createAllowance(): (playerId: string, at: number) => boolean {
  // For each player, the moment at which their allowance will be whole again.
  const wholeAt = new LRUCache<string, number>({ max: PLAYERS_REMEMBERED });
  return (playerId, at) => {
    const next = Math.max(wholeAt.get(playerId) ?? 0, at) + INTERVAL;
    if (next - at > BURST * INTERVAL) return false;
    wholeAt.set(playerId, next);
    return true;
  };
}
