// How much of the bot's time each player may have, apart from their moves.

import { LRUCache } from 'lru-cache';
import { SECOND } from '../../game/time/time.js';
import type { Meter } from '../../ops/fair-queue.js';

/** A player has this many points, and gets one back each second. */
export const POINTS = 60;
const REGAINED_IN = SECOND;
/**
 * A request costs a point, and another for each so many milliseconds of work that it causes.
 * So does each request that it makes in the bot's name, since all players share 50 of those a second.
 */
export const WORK_A_POINT_MS = 100;
/** What a request costs is known only afterwards, so a player may not begin many together. */
export const MOST_IN_HAND = 6;
const PLAYERS_REMEMBERED = 10_000;

export class Allowance {
  /** For each player, the moment at which they will have all their points again. */
  readonly #wholeAt = new LRUCache<string, number>({ max: PLAYERS_REMEMBERED });
  /** Who asked for each request that is under way. */
  readonly #inHand: string[] = [];

  constructor(private readonly now: () => number) {}

  /** Serves a costly request for one point, or calls `ifSpent`. */
  async admit<T>(playerId: string, serve: () => Promise<T>, ifSpent: () => Promise<T>): Promise<T> {
    const inHand = this.#inHand.filter((each) => each === playerId).length;
    if (inHand >= MOST_IN_HAND || this.#spentBy(playerId) + 1 > POINTS) return ifSpent();
    this.charge(playerId, 1);
    this.#inHand.push(playerId);
    try {
      return await serve();
    } finally {
      this.#inHand.splice(this.#inHand.indexOf(playerId), 1);
    }
  }

  /** The meter charges for work but never refuses it, so an admitted request always finishes. */
  meterFor(playerId: string): Meter {
    return async (work) => {
      const beganAt = this.now();
      try {
        return await work();
      } finally {
        this.charge(playerId, Math.max(0, this.now() - beganAt) / WORK_A_POINT_MS);
      }
    };
  }

  #spentBy(playerId: string): number {
    return Math.max(0, (this.#wholeAt.get(playerId) ?? 0) - this.now()) / REGAINED_IN;
  }

  /** A debt is limited, since a stalled database would otherwise bar its victims for long. */
  charge(playerId: string, points: number): void {
    const spent = Math.min(this.#spentBy(playerId) + points, 2 * POINTS);
    this.#wholeAt.set(playerId, this.now() + spent * REGAINED_IN);
  }
}
