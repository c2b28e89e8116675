// What lets queries spare round trips in a PostgreSQL transaction: it remembers the games that it
// has locked, and does not wait for a write's answer. SQLite has no round trips to spare.

import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Game } from '../game/game.js';
import type { Run } from '../game/run.js';
import type { Db } from './db.js';

/** Nobody else can change it or its runs until the commit, so each row is read once. */
export interface LockedGame {
  game: Promise<Game | null>;
  /** By player: the runs that have been read singly, or written. */
  readonly runs: Map<string, Promise<Run | null>>;
  /** All of them, as they were when first asked for. */
  firstRead?: Promise<Run[]>;
}

/** One work's share of a transaction. */
export interface Share {
  /** By id. Every work in the transaction has the same map. */
  readonly locked: Map<string, LockedGame>;
  /** Statements reach the server in the order of the calls. One that fails stops the commit. */
  send<Row>(query: CompiledQuery): Promise<QueryResult<Row>>;
  /** Resolves when the works that asked earlier have ended. This one keeps the turn to its end. */
  takeTurn(): Promise<void>;
}

export const SHARES = new WeakMap<Db, Share>();

export function lockedGame(db: Db, id: string): LockedGame | undefined {
  return SHARES.get(db)?.locked.get(id);
}

/** Takes the lock at once, unless the transaction has it, and gives the game on this work's turn. */
export async function lockOnce(
  tx: Db,
  id: string,
  lock: () => Promise<Game | null>,
): Promise<Game | null> {
  const share = SHARES.get(tx);
  if (!share) return lock();
  const current = (): Promise<Game | null> => {
    const locked = share.locked.get(id) ?? { game: lock(), runs: new Map() };
    share.locked.set(id, locked);
    return locked.game;
  };
  await Promise.all([current(), share.takeTurn()]);
  return current();
}

/** After a write that is not worth mirroring in `lockedGame`. The game is then read afresh. */
export function forgetGame(db: Db, id: string): void {
  SHARES.get(db)?.locked.delete(id);
}

/** Before counting towards a limit, so that the server's other works cannot add to it meanwhile. */
export async function takeTurn(db: Db): Promise<void> {
  await SHARES.get(db)?.takeTurn();
}

/** Sends the query at once, behind any that was sent before it. */
export function send<Row>(db: Db, query: Compilable<Row>): Promise<QueryResult<Row>> {
  return SHARES.get(db)?.send<Row>(query.compile()) ?? db.executeQuery(query.compile());
}

/** For a write whose answer is not needed. The caller keeps `lockedGame` true to it. */
export async function write(db: Db, query: Compilable): Promise<void> {
  const share = SHARES.get(db);
  if (share) {
    await share.takeTurn();
    share.send(query.compile());
  } else {
    await db.executeQuery(query.compile());
  }
}
