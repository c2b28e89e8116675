// Takes deleted data out of a SQLite file's bytes, and out of its log.
//
// Only rewriting the file does that. `secure_delete` zeroes a row where it is, but misses the
// copies that SQLite left behind when it moved rows between pages.

import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, SECOND } from '../../game/time/time.js';
import type { Db } from '../db.js';
import { causeOf, DatabaseUnavailable } from '../errors.js';
import { noteScrubbed, unscrubbedErasures } from '../queries/erasures.js';
import { versionOf, type WriteAheadLog } from './sqlite-log.js';

const MEGABYTE = 1e6;
const SHORTEST_REST = 5 * SECOND;
/** The pause in play that a rewrite waits for, as a share of the rest: 86 seconds at most. */
const PAUSE_SHARE = 1 / 1000;
/** For another process that is writing, or reading the log. */
const TRIES = 20;
const RETRY_PAUSE_MS = 500;
const HELD_BY_ANOTHER = /is locked|another process/;

/**
 * Moves wait for a rewrite, and any player can call for one, so a larger file rests far longer
 * after each: 100 seconds at 10 MB, and a day from 300 MB on.
 */
export function restAfterRewrite(bytes: number): number {
  return Math.min(Math.max((bytes / MEGABYTE) ** 2 * SECOND, SHORTEST_REST), DAY);
}

export class Scrubber {
  #restsUntil = 0;
  /** While a rewrite is waiting: since when, and since when the data has been at that version. */
  #owed: { since: number; version: string; quietSince: number } | undefined;

  constructor(
    private readonly path: string,
    private readonly db: Db,
    private readonly log: WriteAheadLog,
  ) {}

  async scrub(now?: number): Promise<void> {
    const erasures = await patiently(() => unscrubbedErasures(this.db));
    if (erasures === undefined) this.#owed = undefined;
    if (erasures === undefined || (now !== undefined && !(await this.#takeTurn(now)))) return;
    try {
      await patiently(() => this.log.rewriteFile());
    } finally {
      // A rewrite that has filled the disk must give the space back.
      await patiently(() => this.log.empty());
    }
    await patiently(() => noteScrubbed(this.db, erasures));
  }

  /** True once the file has rested and play has paused, or a whole rest has passed with no pause. */
  async #takeTurn(now: number): Promise<boolean> {
    const rest = restAfterRewrite(statSync(this.path).size);
    const version = await versionOf(this.db);
    const { since = now, quietSince = now, version: last } = this.#owed ?? {};
    const owed = { since, version, quietSince: version === last ? quietSince : now };
    const hasPaused = now - owed.quietSince >= rest * PAUSE_SHARE;
    const isTime = now >= this.#restsUntil && (hasPaused || now - since >= rest);
    this.#owed = isTime ? undefined : owed;
    if (isTime) this.#restsUntil = now + rest;
    return isTime;
  }
}

async function patiently<T>(step: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await step();
    } catch (error) {
      if (tries === TRIES || !HELD_BY_ANOTHER.test(causeOf(error))) {
        const problem = `deleted data is still in the file’s bytes: ${causeOf(error)}`;
        throw new DatabaseUnavailable(problem, { cause: error });
      }
      await sleep(RETRY_PAUSE_MS);
    }
  }
}
