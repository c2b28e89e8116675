import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { queueDepth, timeDrawing } from '../ops/metrics.js';
import { pack } from './crossing.js';
import type { Jobs } from './jobs.js';

/** Who is waiting for a job, in the order in which they are served. */
const PRIORITIES = ['channel', 'player', 'nobody'] as const;
export type Priority = (typeof PRIORITIES)[number];

type Result<J extends keyof Jobs> = Promise<Awaited<ReturnType<Jobs[J]>>>;

const PLACES = 12;
const PLACES_A_PLAYER = 3;
const JOB_LIMIT_MS = 60_000;
const METRIC_LABEL = { queue: 'studio' };

/** A worker thread behind a bounded queue. */
export class WorkerQueue {
  readonly #script: string | undefined;
  #thread: Worker | undefined;
  #isWorking = false;
  /** For each priority, what lets each waiting job begin. */
  readonly #waiting: (() => void)[][] = PRIORITIES.map(() => []);
  /** Who holds each place in the queue. */
  readonly #holders: string[] = [];

  /** `script` is a file for the thread to run in place of `thread.ts`. */
  constructor(script?: string) {
    this.#script = script;
  }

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

  /** A job that one player has asked for. Call it while holding a place. */
  run<J extends keyof Jobs>(job: J, ...args: Parameters<Jobs[J]>): Result<J> {
    return this.runFor('player', job, ...args);
  }

  /** It needs no place, so the caller must have a bound of its own, as the outbox has. */
  async runFor<J extends keyof Jobs>(
    priority: Priority,
    job: J,
    ...args: Parameters<Jobs[J]>
  ): Result<J> {
    queueDepth.inc(METRIC_LABEL);
    if (this.#isWorking) {
      await new Promise<void>((begin) => this.#waiting[PRIORITIES.indexOf(priority)].push(begin));
    }
    this.#isWorking = true;
    try {
      return await this.#perform<Awaited<Result<J>>>(job, args);
    } finally {
      queueDepth.dec(METRIC_LABEL);
      const beginNext = this.#waiting.find((jobs) => jobs.length > 0)?.shift();
      if (beginNext) beginNext();
      else this.#isWorking = false;
    }
  }

  async close(): Promise<void> {
    await this.#thread?.terminate();
  }

  async #perform<T>(job: keyof Jobs, args: unknown[]): Promise<T> {
    const thread = this.#thread ?? this.#start();
    const stopTimer = timeDrawing(job);
    const limit = setTimeout(() => {
      thread.emit('error', new Error(`The worker took over ${JOB_LIMIT_MS} ms on "${job}"`));
    }, JOB_LIMIT_MS);
    try {
      thread.postMessage({ job, args: pack(args) });
      const [result] = await once(thread, 'message');
      return result;
    } catch (error) {
      // The thread has died or is stuck. The next job starts another.
      await thread.terminate();
      throw error;
    } finally {
      clearTimeout(limit);
      stopTimer();
    }
  }

  /** However the thread ends, the job in hand hears an error at once. */
  #start(): Worker {
    const resolve = createRequire(import.meta.url).resolve;
    const thread = new Worker(this.#script ?? resolve('#built/worker/thread.js'));
    thread.on('error', () => {
      if (this.#thread === thread) this.#thread = undefined;
    });
    thread.on('exit', (code) => thread.emit('error', new Error(`The worker exited with ${code}`)));
    this.#thread = thread;
    return thread;
  }
}
