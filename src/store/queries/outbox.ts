// The outbox. A sender claims a row by moving its `dueAt` into the future, so if the sender dies
// the row simply comes due again. That moment is also the sender's proof that the claim is its own.

import { type ExpressionBuilder, type ExpressionWrapper, type SqlBool, sql } from 'kysely';
import type { Db } from '../db.js';
import type { GameRow, OutboxKind, OutboxRow, Tables } from '../schema.js';
import { write } from '../sharing.js';

/** A message that is already in the outbox is not added twice, which is how edits are coalesced. */
export async function enqueue(
  db: Db,
  gameId: string,
  kind: OutboxKind,
  dueAt: number,
): Promise<void> {
  const upsert = db
    .insertInto('deliveries')
    .values({ gameId, kind, dueAt, version: 1, attempts: 0 })
    .onConflict((conflict) =>
      conflict.columns(['gameId', 'kind']).doUpdateSet({
        version: sql`"deliveries"."version" + 1`,
        dueAt: sql`case when "deliveries"."attempts" = 0 and excluded."dueAt" < "deliveries"."dueAt"
          then excluded."dueAt" else "deliveries"."dueAt" end`,
      }),
    );
  await write(db, upsert);
}

/** A message, with the server and the host of its game. */
export type DueMessage = OutboxRow & Pick<GameRow, 'scopeId' | 'hostId'>;

export async function dueInOutbox(
  db: Db,
  now: number,
  limit: number,
  kinds?: readonly OutboxKind[],
): Promise<DueMessage[]> {
  const due = db.selectFrom('deliveries').selectAll().where('dueAt', '<=', now);
  const chosen = kinds ? due.where('kind', 'in', kinds) : due;
  return db
    .selectFrom(chosen.orderBy('dueAt').limit(limit).as('due'))
    .innerJoin('games', 'games.id', 'due.gameId')
    .selectAll('due')
    .select(['scopeId', 'hostId'])
    .orderBy('due.dueAt')
    .execute();
}

function unchanged({ gameId, kind, dueAt }: OutboxRow) {
  return (
    row: ExpressionBuilder<Tables, 'deliveries'>,
  ): ExpressionWrapper<Tables, 'deliveries', SqlBool> => row.and({ gameId, kind, dueAt });
}

/** Undefined if another process got there first. */
export async function claim(
  db: Db,
  row: DueMessage,
  until: number,
): Promise<DueMessage | undefined> {
  const changed = await db
    .updateTable('deliveries')
    .set({ dueAt: until, attempts: row.attempts + 1 })
    .where(unchanged(row))
    .returningAll()
    .executeTakeFirst();
  return changed && { ...row, ...changed };
}

/** Strikes the message off, unless it was enqueued again meanwhile: then it is due at `againAt`. */
export async function dequeue(db: Db, claimed: OutboxRow, againAt: number): Promise<void> {
  await db
    .deleteFrom('deliveries')
    .where(unchanged(claimed))
    .where('version', '=', claimed.version)
    .execute();
  await db
    .updateTable('deliveries')
    .set({ dueAt: againAt, attempts: 0 })
    .where(unchanged(claimed))
    .execute();
}

/**
 * For another try, or for a longer lease. Undefined if the claim has been lost. It keeps the version
 * that was claimed, since what the sender has loaded is no newer than that.
 */
export async function postpone(
  db: Db,
  claimed: DueMessage,
  dueAt: number,
): Promise<DueMessage | undefined> {
  const changed = await db
    .updateTable('deliveries')
    .set({ dueAt })
    .where(unchanged(claimed))
    .returning('dueAt')
    .executeTakeFirst();
  return changed && { ...claimed, ...changed };
}

export async function countOutbox(db: Db): Promise<number> {
  const { count } = await db
    .selectFrom('deliveries')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}
