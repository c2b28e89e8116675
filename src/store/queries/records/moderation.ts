// The log of what moderators did, and the games and results that they look for.

import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../db.js';
import type { ModerationRow } from '../../schema.js';
import { HAS_TOKEN_EACH, IS_PRACTICE, IS_PRIVATE } from '../kinds.js';
import { IS_TOO_FAST, RESULTS } from './results.js';

export async function insertModeration(db: Db, row: ModerationRow): Promise<void> {
  await db.insertInto('moderations').values(row).execute();
}

/** Newest first, so that one which keeps failing holds up no later one. */
export async function pendingModerations(db: Db): Promise<ModerationRow[]> {
  return db
    .selectFrom('moderations')
    .selectAll()
    .where(sql<boolean>`"isPending" = 1`)
    .orderBy('at', 'desc')
    .execute();
}

export async function noteApplied(
  db: Db,
  { scopeId, at, interactionId }: ModerationRow,
): Promise<void> {
  await db
    .updateTable('moderations')
    .set({ isPending: 0 })
    .where((is) => is.and({ scopeId, at, interactionId }))
    .execute();
}

/** A server's log, or with a `playerId`, the part that is about that player. */
export interface LogFilter {
  readonly scopeId: string;
  readonly playerId: string | null;
}

function matching({ scopeId, playerId }: LogFilter): RawBuilder<boolean> {
  return sql`"scopeId" = ${scopeId} ${playerId === null ? sql`` : sql`and "playerId" = ${playerId}`}`;
}

export async function countModerations(db: Db, filter: LogFilter): Promise<number> {
  const query = db.selectFrom('moderations').select(({ fn }) => fn.countAll<number>().as('count'));
  return (await query.where(matching(filter)).executeTakeFirstOrThrow()).count;
}

/** Newest first. */
export async function moderationsOf(
  db: Db,
  filter: LogFilter,
  offset: number,
  limit: number,
): Promise<ModerationRow[]> {
  return db
    .selectFrom('moderations')
    .selectAll()
    .where(matching(filter))
    .orderBy('at', 'desc')
    .orderBy('interactionId', 'desc')
    .offset(offset)
    .limit(limit)
    .execute();
}

/** The game of the player's that was voided last, of those that still are. */
export async function latestVoid(
  db: Db,
  scopeId: string,
  playerId: string,
): Promise<string | undefined> {
  const row = await db
    .selectFrom('moderations')
    .innerJoin('runs', (join) =>
      join
        .onRef('runs.gameId', '=', 'moderations.gameId')
        .onRef('runs.playerId', '=', 'moderations.playerId'),
    )
    .select('runs.gameId')
    .where((is) => is.and({ scopeId, action: 'void', 'moderations.playerId': playerId, isVoid: 1 }))
    .orderBy('at', 'desc')
    .orderBy('interactionId', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.gameId;
}

/** Those that count and that others can see, newest first, each with how many there are in all. */
export async function tooFastResults(
  db: Db,
  filter: LogFilter,
  since: number,
  limit: number,
): Promise<{ gameId: string; playerId: string; total: number }[]> {
  const { rows } = await sql<{ gameId: string; playerId: string; total: number }>`
    select "gameId", "playerId", count(*) over () as "total"
    from "games" cross join ${RESULTS}
    where ${matching(filter)} and ("closedAt" is null or "closedAt" >= ${since})
      and ${HAS_TOKEN_EACH} and not ${IS_PRACTICE} and ("ranked" = 1 or not ${IS_PRIVATE})
      and "gameId" = "id" and "finishedAt" >= ${since} and "assisted" = 0 and ${IS_TOO_FAST}
    order by "finishedAt" desc, "playerId" limit ${limit}`.execute(db);
  return rows;
}
