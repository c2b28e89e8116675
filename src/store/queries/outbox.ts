// The outbox. A sender claims a row by moving its `dueAt` into the future, so if the sender dies
// the row simply comes due again. That moment is also the sender's proof that the claim is its own.

import { type ExpressionBuilder, type ExpressionWrapper, type SqlBool, sql } from 'kysely';
import type { Db } from '../db.js';
import type { OutboxKind, OutboxRow, Tables } from '../schema.js';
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

export async function dueInOutbox(
  db: Db,
  now: number,
  limit: number,
  kinds?: readonly OutboxKind[],
): Promise<OutboxRow[]> {
  const due = db.selectFrom('deliveries').selectAll().where('dueAt', '<=', now);
  const chosen = kinds ? due.where('kind', 'in', kinds) : due;
  return chosen.orderBy('dueAt').limit(limit).execute();
}

function unchanged({ gameId, kind, dueAt }: OutboxRow) {
  return (
    row: ExpressionBuilder<Tables, 'deliveries'>,
  ): ExpressionWrapper<Tables, 'deliveries', SqlBool> => row.and({ gameId, kind, dueAt });
}

/** Undefined if another process got there first. */
export async function claim(db: Db, row: OutboxRow, until: number): Promise<OutboxRow | undefined> {
  return db
    .updateTable('deliveries')
    .set({ dueAt: until, attempts: row.attempts + 1 })
    .where(unchanged(row))
    .returningAll()
    .executeTakeFirst();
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

/** For another try, or for a longer lease. Undefined if the claim has been lost. */
export async function postpone(
  db: Db,
  claimed: OutboxRow,
  dueAt: number,
): Promise<OutboxRow | undefined> {
  return db
    .updateTable('deliveries')
    .set({ dueAt })
    .where(unchanged(claimed))
    .returningAll()
    .executeTakeFirst();
}

export async function countOutbox(db: Db): Promise<number> {
  const { count } = await db
    .selectFrom('deliveries')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}
