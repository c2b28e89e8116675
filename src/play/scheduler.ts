// All that the bot does without being asked: deadlines, the outbox and pruning.

import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../game/time.js';
import type { Play } from './play.js';
import { pruneExpired, sweep } from './sweeper.js';

/** The most by which a countdown overruns. */
const TICK_MS = 200;
/** After a fault, so that an absent database does not fill the log. */
const PAUSE_MS = 2000;
/** Often, so that each pruning is small. */
const PRUNE_INTERVAL = 10 * SECOND;

export interface SchedulerParts {
  readonly play: Play;
  readonly now: () => number;
  /** Starts sending what is due in the outbox, and waits for what it has started. */
  readonly sender: { dispatch(): Promise<void>; idle(): Promise<void> };
  readonly onFault: (error: unknown, gameId?: string) => void;
}

export class Scheduler {
  readonly #parts: SchedulerParts;
  readonly #stopping = new AbortController();
  #running: Promise<void> = Promise.resolve();
  #prunedAt = 0;

  constructor(parts: SchedulerParts) {
    this.#parts = parts;
  }

  start(): void {
    this.#running = this.#run();
  }

  /** One round of work, followed to its end. */
  async runOnce(): Promise<void> {
    await this.#tick();
    await this.#parts.sender.idle();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#running;
    await this.#parts.sender.idle();
  }

  async #run(): Promise<void> {
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      const pause = await this.#tick().then(
        () => TICK_MS,
        (error) => {
          this.#parts.onFault(error);
          return PAUSE_MS;
        },
      );
      await sleep(pause, undefined, { signal }).catch(() => {});
    }
  }

  async #tick(): Promise<void> {
    const { play, now, sender, onFault } = this.#parts;
    await sweep(play, now(), onFault);
    await sender.dispatch();
    if (now() - this.#prunedAt >= PRUNE_INTERVAL) {
      this.#prunedAt = now();
      await pruneExpired(play, now());
    }
  }
}
