import type { Socket } from 'node:net';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Db } from '../db.js';
import { codeOf } from '../errors.js';
import { type Engine, PATIENCE_MS } from './engine.js';

const PLAY_CONNECTIONS = 10;
const REPORT_CONNECTIONS = 2;
const STATEMENT_LIMIT_MS = 30_000;
/** A machine that dies inside a transaction holds its game's lock for no longer than this. */
const ABANDONED_TRANSACTION_MS = 10_000;
const SILENCE_LIMIT_MS = 10_000;

const DEADLOCK = '40P01';
/** Lost connection, read-only, out of resources, lock timeout, shutdown, and network errors. */
const OUTAGE_CODES = /^(08|25006|25P03|53|55P03|57|58|E[A-Z_]+$)/;
/** The client gives these no code. */
const OUTAGE_MESSAGES = /Connection terminated|timeout exceeded|not queryable/;

export function openPostgres(url: string): Engine {
  const reports = dbOn(createPool(url, REPORT_CONNECTIONS, STATEMENT_LIMIT_MS));
  return {
    db: dbOn(hangingUpOnSilence(createPool(url, PLAY_CONNECTIONS, PATIENCE_MS))),
    reports,
    migrations: reports,
    isOutage: (error) => OUTAGE_CODES.test(codeOf(error)) || OUTAGE_MESSAGES.test(String(error)),
    isContention: (error) => codeOf(error) === DEADLOCK,
  };
}

function createPool(connectionString: string, max: number, patience: number): pg.Pool {
  // Moments and counts are 64-bit, and all far below 2^53.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    connectionString,
    max,
    types,
    keepAlive: true,
    application_name: 'mazebot',
    connectionTimeoutMillis: patience,
    lock_timeout: patience,
    statement_timeout: STATEMENT_LIMIT_MS,
    idle_in_transaction_session_timeout: ABANDONED_TRANSACTION_MS,
  });
  // A broken connection fails its query and is replaced. Unheard, the event would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

/** After a failover the old server may never answer, and TCP takes minutes to notice. */
function hangingUpOnSilence(pool: pg.Pool): pg.Pool {
  const socketOf = (client: pg.PoolClient): Socket => client.connection.stream as Socket;
  pool.on('connect', (client) => socketOf(client).on('timeout', () => socketOf(client).destroy()));
  pool.on('acquire', (client) => socketOf(client).setTimeout(SILENCE_LIMIT_MS));
  pool.on('release', (_error, client) => socketOf(client).setTimeout(0));
  return pool;
}

function dbOn(pool: pg.Pool): Db {
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}
