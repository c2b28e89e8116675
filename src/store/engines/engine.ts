import type { Db } from '../db.js';

/** What differs between SQLite and PostgreSQL. */
export interface Engine {
  readonly db: Db;
  /** For slow reads. Nothing that runs here can hold up `db`. */
  readonly reports: Db;
  /** One of those two, on which a write may take as long as it needs. */
  readonly migrations: Db;
  /** Whether the error says nothing about the query: the database was locked, full or away. */
  readonly isOutage: (error: unknown) => boolean;
  /** Whether the work was certainly not committed, and may succeed if it is tried again now. */
  readonly isContention: (error: unknown) => boolean;
}

/** How long a query waits for a lock or a connection. It leaves time to tell the player. */
export const PATIENCE_MS = 1200;
