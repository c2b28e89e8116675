// How much a page may ask for, and a player on all of their pages together.

import { LRUCache } from 'lru-cache';
import { SECOND } from '../game/time/time.js';
import type { Meter } from '../ops/fair-queue.js';

/** So much a second, of which `most` can be saved up. */
export class Bucket {
  #level: number;
  #filledAt = performance.now();

  constructor(
    private readonly perSecond: number,
    private readonly most: number,
  ) {
    this.#level = most;
  }

  /** False, and nothing is taken, if there is not that much. */
  take(amount = 1): boolean {
    const isThere = this.#fill() >= amount;
    if (isThere) this.#level -= amount;
    return isThere;
  }

  /** For a cost that is known only afterwards, and so may leave a debt. */
  charge(amount: number): void {
    this.#level = this.#fill() - amount;
  }

  /** The milliseconds until any debt is paid. */
  get debtMs(): number {
    return (Math.max(0, -this.#fill()) / this.perSecond) * SECOND;
  }

  #fill(): number {
    const now = performance.now();
    const gained = ((now - this.#filledAt) / SECOND) * this.perSecond;
    this.#filledAt = now;
    this.#level = Math.min(this.most, this.#level + gained);
    return this.#level;
  }
}

/** Kept by player, so that neither a second tab nor a new connection gains anything. */
export class Allowance {
  readonly hellos = new Bucket(1, 30);
  readonly choices = new Bucket(0.5, 20);
  /** In milliseconds of the main thread. A move in the largest maze costs many in a small one. */
  readonly work = new Bucket(100, 1000);

  /** Time spent waiting for the database is free. */
  readonly meter: Meter = async (work) => {
    const before = performance.eventLoopUtilization();
    try {
      return await work();
    } finally {
      this.work.charge(performance.eventLoopUtilization(before).active);
    }
  };
}

const PLAYERS_REMEMBERED = 10_000;

export function createAllowances(): (playerId: string) => Allowance {
  const kept = new LRUCache<string, Allowance>({
    max: PLAYERS_REMEMBERED,
    memoMethod: () => new Allowance(),
  });
  return (playerId) => kept.memo(playerId);
}
