import { type Kysely, PostgresAdapter } from 'kysely';
import type { Tables } from './schema.js';

/** A connection or a transaction, on either database. */
export type Db = Kysely<Tables>;

export type Work<T> = (db: Db) => Promise<T>;

export function isPostgres(db: Db): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}
