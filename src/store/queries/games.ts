import { sql } from 'kysely';
import type { Game } from '../../game/game.js';
import { compiledOnce } from '../compiled-once.js';
import { type Db, isPostgres } from '../db.js';
import type { GameRow } from '../schema.js';
import { forgetGame, lockedGame, lockOnce, send, takeTurn, write } from '../sharing.js';

/** Spelt as in the partial indexes, which are only used for a condition that matches theirs. */
const HAS_CARD = sql<boolean>`"kind" in ('open', 'race', 'challenge', 'coop')`;

// Both ways, the new field comes before the spread. Node 20 would otherwise make a hidden class
// for each object, and those pile up until a full collection.
function toGame(row: GameRow): Game {
  const { rows, cols, start, goals, passages, fog: _, mode: __, ...fields } = row;
  if (passages.length !== rows * cols) throw new Error(`The maze of game ${row.id} is damaged.`);
  return {
    maze: { rows, cols, start, goals: JSON.parse(goals), passages: new Uint8Array(passages) },
    ...fields,
    pieces: JSON.parse(row.pieces),
    ranked: row.ranked === 1,
    recipe: JSON.parse(row.recipe),
    rules: JSON.parse(row.rules),
  };
}

export function toGameRow({ maze, ...game }: Game): GameRow {
  return {
    fog: Number(game.recipe.fog === true),
    mode: game.pieces.mode,
    ...game,
    ...maze,
    pieces: JSON.stringify(game.pieces),
    ranked: Number(game.ranked),
    recipe: JSON.stringify(game.recipe),
    rules: JSON.stringify(game.rules),
    goals: JSON.stringify(maze.goals),
    passages: Buffer.from(maze.passages),
  };
}

/** False if another process has just stored the same game. */
export async function insertGame(db: Db, game: Game): Promise<boolean> {
  const insert = db
    .insertInto('games')
    .values(toGameRow(game))
    .onConflict((conflict) => conflict.doNothing());
  await takeTurn(db);
  const { numAffectedRows } = await send(db, insert);
  forgetGame(db, game.id);
  return numAffectedRows === 1n;
}

export async function updateGame(db: Db, game: Game): Promise<void> {
  const { hostId, phase, ending, startsAt, endsAt, closedAt, dueAt } = game;
  const { movers, finishers, placesGiven } = game;
  const update = db
    .updateTable('games')
    .set({ hostId, phase, ending, startsAt, endsAt, closedAt, dueAt })
    .set({ movers, finishers, placesGiven, rules: JSON.stringify(game.rules) })
    .where('id', '=', game.id);
  await write(db, update);
  const locked = lockedGame(db, game.id);
  if (locked) locked.game = Promise.resolve(game);
}

const selectGame = compiledOnce((db, { id }: Pick<Game, 'id'>) =>
  db.selectFrom('games').selectAll().where('id', '=', id),
);

export async function findGame(db: Db, id: string): Promise<Game | null> {
  const [row] = (await send(db, selectGame(db, { id }))).rows;
  return row ? toGame(row) : null;
}

/**
 * A game's row is the lock for the game and all its runs, until the transaction ends. In SQLite a
 * transaction already holds the whole database.
 */
export function lockGame(tx: Db, id: string): Promise<Game | null> {
  if (!isPostgres(tx)) return findGame(tx, id);
  return lockOnce(tx, id, async () => {
    const query = tx.selectFrom('games').selectAll().where('id', '=', id).forNoKeyUpdate();
    const [row] = (await send(tx, query)).rows;
    return row ? toGame(row) : null;
  });
}

/** Null also if someone else holds the lock, for a caller who can come back later. */
export async function lockGameIfFree(tx: Db, id: string): Promise<Game | null> {
  const query = tx.selectFrom('games').selectAll().where('id', '=', id);
  const locking = isPostgres(tx) ? query.forNoKeyUpdate().skipLocked() : query;
  const row = await locking.executeTakeFirst();
  return row ? toGame(row) : null;
}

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
    .$if(which === 'open', (query) =>
      query.where('closedAt', 'is', null).where('kind', '<>', 'coop'),
    )
    .orderBy('createdAt', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** A channel's open races, and its open mazes that came from files. */
export async function openRacesAndFiles(db: Db, channelId: string): Promise<Game[]> {
  const rows = await db
    .selectFrom('games')
    .selectAll()
    .where('channelId', '=', channelId)
    .where(HAS_CARD)
    .where('closedAt', 'is', null)
    .where((is) => is.or([is('kind', '=', 'race'), is('seed', 'is', null)]))
    .execute();
  return rows.map(toGame);
}

/** The races, in any channel, that the player is in and that have not ended. */
export async function openRacesOf(db: Db, playerId: string): Promise<Game[]> {
  const rows = await db
    .selectFrom('runs')
    .innerJoin('games', 'id', 'gameId')
    .selectAll('games')
    .where('playerId', '=', playerId)
    .where('kind', '=', 'race')
    .where('closedAt', 'is', null)
    .execute();
  return rows.map(toGame);
}

export async function countCardsSince(db: Db, channelId: string, since: number): Promise<number> {
  const { count } = await db
    .selectFrom('games')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('channelId', '=', channelId)
    .where(HAS_CARD)
    .where('createdAt', '>', since)
    .executeTakeFirstOrThrow();
  return count;
}

/** Open games that the player started and has not yet finished or given up. */
export async function countOpenGames(db: Db, hostId: string): Promise<number> {
  const { count } = await db
    .selectFrom('games')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('hostId', '=', hostId)
    .where('closedAt', 'is', null)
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
