import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from './db.js';
import { type Engine, PATIENCE_MS } from './engines/engine.js';
import { cannotOpen, causeOf, DatabaseUnavailable } from './errors.js';
import { migrate } from './migrate.js';

type Work<T> = (db: Db) => Promise<T>;

/** At start-up nobody is waiting, and another process may be migrating. */
const STARTUP_PATIENCE_MS = 30_000;
const LONGEST_RETRY_PAUSE_MS = 10;

export function isPostgresUrl(url: string): boolean {
  return /^postgres(ql)?:\/\//i.test(url);
}

/** The database, open and migrated. Queries are plain functions of a `Db`, which this lends out. */
export class Store {
  readonly #engine: Engine;

  private constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Takes a SQLite file's path or a PostgreSQL URL. */
  static async open(url: string): Promise<Store> {
    const store = new Store(
      isPostgresUrl(url)
        ? (await import('./engines/postgres.js')).openPostgres(url)
        : await (await import('./engines/sqlite.js')).openSqlite(url),
    );
    try {
      const { migrations } = store.#engine;
      await store.#persist(() => migrations.transaction().execute(migrate), STARTUP_PATIENCE_MS);
      return store;
    } catch (error) {
      await store.close();
      throw cannotOpen(error);
    }
  }

  /** All of the work is on disk when this resolves, or none of it is. It may be run again. */
  transaction<T>(work: Work<T>): Promise<T> {
    return this.#persist((db) => db.transaction().execute(work), PATIENCE_MS);
  }

  /** For quick reads. */
  read<T>(work: Work<T>): Promise<T> {
    return this.#persist(work, PATIENCE_MS);
  }

  /** For reads whose cost grows with history. They never hold up a press. */
  report<T>(work: Work<T>): Promise<T> {
    return this.#persist(() => work(this.#engine.reports), PATIENCE_MS);
  }

  async close(): Promise<void> {
    await this.#engine.reports.destroy();
    await this.#engine.db.destroy();
  }

  async #persist<T>(work: Work<T>, patience: number): Promise<T> {
    const { db, isContention, isOutage } = this.#engine;
    const giveUpAt = performance.now() + patience;
    while (true) {
      try {
        return await work(db);
      } catch (error) {
        if (isContention(error) && performance.now() < giveUpAt) {
          await sleep(Math.random() * LONGEST_RETRY_PAUSE_MS);
        } else if (isOutage(error)) {
          throw new DatabaseUnavailable(causeOf(error), { cause: error });
        } else {
          throw error;
        }
      }
    }
  }
}
