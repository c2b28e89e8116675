// Finding games, and counting them.

import { sql } from 'kysely';
import type { Game } from '../../game/game.js';
import type { Db } from '../db.js';
import type { GameRow } from '../schema.js';
import { takeTurn } from '../sharing.js';
import { BELONGS_TO_SERVER, HAS_TOKEN_EACH } from './kinds.js';
import { toGame } from './locked-game.js';

/** Spelt as in the partial indexes, which are only used for a condition that matches theirs. */
const HAS_CARD = sql<boolean>`"kind" in ('open', 'race', 'challenge', 'coop')`;

export async function latestInSeries(db: Db, series: string): Promise<string | null> {
  const row = await db
    .selectFrom('games')
    .select('id')
    .where('series', '=', series)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.id ?? null;
}

export async function newestCard(
  db: Db,
  channelId: string,
  which: 'any' | 'open',
): Promise<{ id: string; createdAt: number } | undefined> {
  return db
    .selectFrom('games')
    .select(['id', 'createdAt'])
    .where('channelId', '=', channelId)
    .where(HAS_CARD)
    .$if(which === 'open', (query) => query.where('closedAt', 'is', null).where(HAS_TOKEN_EACH))
    .orderBy('createdAt', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function openRacesIn(db: Db, channelId: string): Promise<Game[]> {
  const rows = await db
    .selectFrom('games')
    .selectAll()
    .where('channelId', '=', channelId)
    .where(HAS_CARD)
    .where('closedAt', 'is', null)
    .where('kind', '=', 'race')
    .execute();
  return rows.map(toGame);
}

/** Newest first. */
export async function openCards(
  db: Db,
  channelId: string,
): Promise<Pick<GameRow, 'id' | 'kind'>[]> {
  return db
    .selectFrom('games')
    .select(['id', 'kind'])
    .where('channelId', '=', channelId)
    .where(HAS_CARD)
    .where('closedAt', 'is', null)
    .orderBy('createdAt', 'desc')
    .execute();
}

/** The channel's latest game with a card in which a player has finished. */
export async function newestWithResults(db: Db, channelId: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('games')
    .select('id')
    .where('channelId', '=', channelId)
    .where(HAS_CARD)
    .where(HAS_TOKEN_EACH)
    .where('finishers', '>', 0)
    .orderBy('createdAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.id;
}

export async function countCardsSince(db: Db, channelId: string, since: number): Promise<number> {
  await takeTurn(db);
  const { count } = await db
    .selectFrom('games')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('channelId', '=', channelId)
    .where(HAS_CARD)
    .where('createdAt', '>', since)
    .executeTakeFirstOrThrow();
  return count;
}

/** Open games that the player started and has not yet finished or given up, apart from their puzzle. */
export async function countOpenGames(db: Db, hostId: string): Promise<number> {
  await takeTurn(db);
  const { count } = await db
    .selectFrom('games')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('hostId', '=', hostId)
    .where('closedAt', 'is', null)
    .where(BELONGS_TO_SERVER)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('runs')
          .select('gameId')
          .whereRef('gameId', '=', 'games.id')
          .whereRef('playerId', '=', 'games.hostId')
          .where('state', 'in', ['watching', 'running']),
      ),
    )
    .executeTakeFirstOrThrow();
  return count;
}

/** The longest overdue first, of one kind or of all. */
export async function dueGames(
  db: Db,
  now: number,
  limit: number,
  kind?: GameRow['kind'],
): Promise<string[]> {
  const due = db.selectFrom('games').select('id').where('dueAt', '<=', now);
  const chosen = kind ? due.where('kind', '=', kind) : due;
  const rows = await chosen.orderBy('dueAt').limit(limit).execute();
  return rows.map((row) => row.id);
}

/** Open races with a deadline by then, and after them the days that end by then, soonest first. */
export async function racesAndDaysDueBy(db: Db, time: number, limit: number): Promise<string[]> {
  const rows = await db
    .selectFrom('games')
    .select('id')
    .where('dueAt', '<=', time)
    .where('phase', '<>', 'closed')
    .where((is) => is('kind', '=', 'race').or(is('kind', '=', 'daily').and('endsAt', '<=', time)))
    .orderBy('kind', 'desc')
    .orderBy('dueAt')
    .limit(limit)
    .execute();
  return rows.map((row) => row.id);
}

/** Sets a due game aside without reading it. */
export async function postponeGame(db: Db, id: string, now: number, until: number): Promise<void> {
  await db
    .updateTable('games')
    .set({ dueAt: until })
    .where('id', '=', id)
    .where('dueAt', '<=', now)
    .execute();
}
