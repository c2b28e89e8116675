import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { queueDepth, timeDrawing } from '../ops/metrics.js';
import type { Jobs } from './jobs.js';

const PLACES = 12;
const PLACES_A_PLAYER = 3;
const JOB_LIMIT_MS = 60_000;

/** A worker thread behind a bounded queue. */
export class WorkerQueue {
  #worker: Worker | undefined;
  #lastJob: Promise<unknown> = Promise.resolve();
  /** Who holds each place in the queue. */
  readonly #holders: string[] = [];

  /**
   * Holds a place in the queue for a player while `work` runs, or calls `ifFull`. The place comes
   * first so that nobody forfeits a run for a picture that is then refused.
   */
  async withPlace<T>(
    playerId: string,
    work: () => Promise<T>,
    ifFull: () => Promise<T>,
  ): Promise<T> {
    const held = this.#holders.filter((holder) => holder === playerId).length;
    if (this.#holders.length >= PLACES || held >= PLACES_A_PLAYER) return ifFull();
    this.#holders.push(playerId);
    try {
      return await work();
    } finally {
      this.#holders.splice(this.#holders.indexOf(playerId), 1);
    }
  }

  /** Call it while holding a place, or from the outbox sender, which has a bound of its own. */
  run<J extends keyof Jobs>(job: J, ...args: Parameters<Jobs[J]>): Promise<ReturnType<Jobs[J]>> {
    queueDepth.inc({ queue: 'studio' });
    const result = this.#lastJob.then(() => this.#perform<ReturnType<Jobs[J]>>(job, args));
    this.#lastJob = result.catch(() => {}).then(() => queueDepth.dec({ queue: 'studio' }));
    return result;
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }

  async #perform<T>(job: keyof Jobs, args: unknown[]): Promise<T> {
    this.#worker ??= new Worker(createRequire(import.meta.url).resolve('#built/worker/thread.js'));
    const stopTimer = timeDrawing(job);
    try {
      this.#worker.postMessage({ job, args });
      const signal = AbortSignal.timeout(JOB_LIMIT_MS);
      const [result] = await once(this.#worker, 'message', { signal });
      return result;
    } catch (error) {
      // The thread has died or is stuck. The next job starts another.
      await this.close();
      throw error;
    } finally {
      stopTimer();
    }
  }
}
