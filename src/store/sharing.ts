// Several works share one PostgreSQL transaction, and this is all that a query need know of it.
// Any ordinary query is safe: one that may change a game or a run waits for its work's turn, and
// makes the transaction forget what it has read. Only `queries/locked-game.ts` does better than
// that, by keeping the memory true. SQLite has no round trips to spare, so there it is all plain.

import {
  type Compilable,
  type CompiledQuery,
  DeleteQueryNode,
  InsertQueryNode,
  type QueryResult,
  SelectQueryNode,
  TableNode,
  UpdateQueryNode,
} from 'kysely';
import type { Game } from '../game/game.js';
import type { Run } from '../game/runs/run.js';
import type { Db } from './db.js';

/** Nobody else can change it or its runs until the commit, so each row is read once. */
export interface LockedGame {
  game: Promise<Game | null>;
  /** By player: the runs that have been read singly, or written. */
  readonly runs: Map<string, Promise<Run | null>>;
  /** All of them, as they were when first asked for. */
  firstRead?: Promise<Run[]>;
  /** The players whom its scope excludes, read once for all who begin a run. */
  excluded?: Promise<string[]>;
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

/** Waits until a query may be sent, and forgets whatever it may make untrue. */
export async function makeWayFor(share: Share, { query }: CompiledQuery): Promise<void> {
  if (SelectQueryNode.is(query)) {
    // The database's own locks do not keep one transaction's works apart.
    if (query.endModifiers?.length) await share.takeTurn();
  } else if (['games', 'runs', 'exclusions', undefined].includes(tableChangedBy(query))) {
    await share.takeTurn();
    share.locked.clear();
  }
}

/** Undefined where that cannot be told, as for raw SQL. */
function tableChangedBy(query: CompiledQuery['query']): string | undefined {
  const table =
    (InsertQueryNode.is(query) && query.into) ||
    (UpdateQueryNode.is(query) && query.table) ||
    (DeleteQueryNode.is(query) && query.from.froms[0]);
  return table && TableNode.is(table) ? table.table.identifier.name : undefined;
}

/** For a write whose answer is not needed, which spares a round trip. If it fails, so does the commit. */
export async function write(db: Db, query: Compilable): Promise<void> {
  const [share, compiled] = [SHARES.get(db), query.compile()];
  if (!share) return void (await db.executeQuery(compiled));
  await share.takeTurn();
  await makeWayFor(share, compiled);
  share.send(compiled);
}

/** Before counting towards a limit, so that the server's other works cannot add to it meanwhile. */
export async function takeTurn(db: Db): Promise<void> {
  await SHARES.get(db)?.takeTurn();
}
