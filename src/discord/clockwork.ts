// All that the bot does without being asked: deadlines, owed messages and pruning.

import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../game/time.js';
import { reportFault } from '../ops/log.js';
import { pruneExpired, sweep } from '../play/sweeper.js';
import { Courier, type CourierParts } from './courier.js';

/** The most by which a countdown overruns. */
const TICK_MS = 200;
/** After a fault, so that an absent database does not fill the log. */
const PAUSE_MS = 2000;
/** Often, so that each pruning is small. */
const PRUNE_INTERVAL = 10 * SECOND;

export class Clockwork {
  readonly #parts: CourierParts;
  readonly #courier: Courier;
  readonly #stopping = new AbortController();
  #running: Promise<void> = Promise.resolve();
  #prunedAt = 0;

  constructor(parts: CourierParts) {
    this.#parts = parts;
    this.#courier = new Courier(parts);
  }

  start(): void {
    this.#running = this.#run();
  }

  /** One round of work, followed to its end. */
  async runOnce(): Promise<void> {
    await this.#tick();
    await this.#courier.idle();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#running;
    await this.#courier.idle();
  }

  async #run(): Promise<void> {
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      const pause = await this.#tick().then(
        () => TICK_MS,
        (error) => {
          reportFault(this.#parts.log, 'sweep', error);
          return PAUSE_MS;
        },
      );
      await sleep(pause, undefined, { signal }).catch(() => {});
    }
  }

  async #tick(): Promise<void> {
    const { play, now, log } = this.#parts;
    await sweep(play, now(), (error, game) => reportFault(log, 'sweep', error, { game }));
    await this.#courier.dispatch();
    if (now() - this.#prunedAt >= PRUNE_INTERVAL) {
      this.#prunedAt = now();
      await pruneExpired(play, now());
    }
  }
}
