// Reading and writing one game and its runs. A game's row is the lock for all of them, so a shared
// transaction reads each once, and what is written here is also written into its memory.

import { type Compilable, type QueryResult, sql } from 'kysely';
import type { Game } from '../../game/game.js';
import type { Run } from '../../game/runs/run.js';
import { compiledOnce, type Db, isPostgres } from '../db.js';
import type { GameRow, RunRow } from '../schema.js';
import { type LockedGame, SHARES } from '../sharing.js';
import { isExcluded } from './records/results.js';

/** Sends the query at once, behind any that was sent before it. */
function send<Row>(db: Db, query: Compilable<Row>): Promise<QueryResult<Row>> {
  return SHARES.get(db)?.send<Row>(query.compile()) ?? db.executeQuery(query.compile());
}

function lockedGame(db: Db, id: string): LockedGame | undefined {
  return SHARES.get(db)?.locked.get(id);
}

/** Gives the transaction's memory of the game, if it has any, for the caller to bring up to date. */
async function writeTo(db: Db, id: string, query: Compilable): Promise<LockedGame | undefined> {
  const share = SHARES.get(db);
  if (!share) return void (await send(db, query));
  await share.takeTurn();
  share.send(query.compile());
  return share.locked.get(id);
}

// Both ways, the new field comes before the spread. Node 20 would otherwise make a hidden class
// for each object, and those pile up until a full collection.
export function toGame(row: GameRow): Game {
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
  return (await db.executeQuery(insert)).numAffectedRows === 1n;
}

export async function updateGame(db: Db, game: Game): Promise<void> {
  const { hostId, phase, ending, startsAt, endsAt, closedAt, dueAt } = game;
  const { movers, finishers, placesGiven } = game;
  const update = db
    .updateTable('games')
    .set({ hostId, phase, ending, startsAt, endsAt, closedAt, dueAt })
    .set({ movers, finishers, placesGiven, rules: JSON.stringify(game.rules) })
    .where('id', '=', game.id);
  const locked = await writeTo(db, game.id, update);
  if (locked) locked.game = Promise.resolve(game);
}

const selectGame = compiledOnce((db, { id }: Pick<Game, 'id'>) =>
  db.selectFrom('games').selectAll().where('id', '=', id),
);

export async function findGame(db: Db, id: string): Promise<Game | null> {
  const [row] = (await send(db, selectGame(db, { id }))).rows;
  return row ? toGame(row) : null;
}

/** The lock lasts until the transaction ends. In SQLite a transaction already holds everything. */
export async function lockGame(tx: Db, id: string): Promise<Game | null> {
  const share = SHARES.get(tx);
  if (!share) return findGame(tx, id);
  const lock = async (): Promise<Game | null> => {
    const query = tx.selectFrom('games').selectAll().where('id', '=', id).forNoKeyUpdate();
    const [row] = (await send(tx, query)).rows;
    return row ? toGame(row) : null;
  };
  const current = (): Promise<Game | null> => {
    const locked = share.locked.get(id) ?? { game: lock(), runs: new Map() };
    share.locked.set(id, locked);
    return locked.game;
  };
  // The lock is asked for at once, and the game is given as earlier works have left it.
  await Promise.all([current(), share.takeTurn()]);
  return current();
}

/** Null also if someone else holds the lock, for a caller who can come back later. */
export async function lockGameIfFree(tx: Db, id: string): Promise<Game | null> {
  const query = tx.selectFrom('games').selectAll().where('id', '=', id);
  const locking = isPostgres(tx) ? query.forNoKeyUpdate().skipLocked() : query;
  const row = await locking.executeTakeFirst();
  return row ? toGame(row) : null;
}

export function toRun(row: RunRow): Run {
  return {
    ...row,
    assisted: row.assisted === 1,
    singleSteps: row.singleSteps === 1,
    asText: row.asText === 1,
    isOpponent: row.isOpponent === 1,
    isFirstTry: row.isFirstTry === 1,
    isVoid: row.isVoid === 1,
    isExcluded: row.isExcluded === 1,
  };
}

/** Every run begins here, so this is where an exclusion reaches new ones. Only `striking.ts` changes that later. */
const upsertRun = compiledOnce((db, row: RunRow) => {
  const { gameId, playerId, isExcluded: _, ...changing } = row;
  const scopeId = db.selectFrom('games').select('scopeId').where('id', '=', gameId);
  return db
    .insertInto('runs')
    .values({ ...row, isExcluded: sql`cast(${isExcluded(scopeId, playerId)} as integer)` })
    .onConflict((conflict) => conflict.columns(['gameId', 'playerId']).doUpdateSet(changing));
});

type RunKey = Pick<Run, 'gameId' | 'playerId'>;

const selectRun = compiledOnce((db, { gameId, playerId }: RunKey) =>
  db.selectFrom('runs').selectAll().where('gameId', '=', gameId).where('playerId', '=', playerId),
);

const updateRun = compiledOnce((db, { gameId, playerId, ...changed }: RunKey & Partial<RunRow>) =>
  db.updateTable('runs').set(changed).where('gameId', '=', gameId).where('playerId', '=', playerId),
);

function toRunRow(run: Run): RunRow {
  return {
    ...run,
    assisted: Number(run.assisted),
    singleSteps: Number(run.singleSteps),
    asText: Number(run.asText),
    isOpponent: Number(run.isOpponent),
    isFirstTry: Number(run.isFirstTry),
    isVoid: Number(run.isVoid),
    isExcluded: Number(run.isExcluded),
  };
}

function changesIn(run: Run, stored?: Run): (keyof Run)[] {
  const fields = Object.keys(run) as (keyof Run)[];
  return stored ? fields.filter((field) => run[field] !== stored[field]) : [];
}

/** Given the run as it is stored, it writes only what differs, which spares the indexes on the rest. */
export async function saveRun(db: Db, run: Run, stored?: Run): Promise<void> {
  const { gameId, playerId } = run;
  const row = toRunRow(run);
  const changed = changesIn(run, stored).map((field) => [field, row[field]]);
  const query =
    changed.length > 0
      ? updateRun(db, { gameId, playerId, ...Object.fromEntries(changed) })
      : upsertRun(db, row);
  const locked = await writeTo(db, gameId, query);
  if (!locked) return;
  const isNew = (await locked.runs.get(playerId)) === null;
  locked.runs.set(playerId, isNew ? withExclusion(db, locked, run) : Promise.resolve(run));
}

/** A new run as `upsertRun` stores it. If the read fails, so does the commit. */
async function withExclusion(db: Db, locked: LockedGame, run: Run): Promise<Run> {
  const query = db
    .selectFrom('games')
    .innerJoin('exclusions', 'exclusions.scopeId', 'games.scopeId')
    .select('playerId')
    .where('id', '=', run.gameId);
  locked.excluded ??= send(db, query).then(
    ({ rows }) => rows.map(({ playerId }) => playerId),
    () => [],
  );
  return { ...run, isExcluded: (await locked.excluded).includes(run.playerId) };
}

export async function saveRuns(
  db: Db,
  runs: readonly Run[],
  stored: readonly Run[] = [],
): Promise<void> {
  const byPlayer = new Map(stored.map((run) => [run.playerId, run]));
  const placed: Run[] = [];
  for (const run of runs) {
    const before = byPlayer.get(run.playerId);
    if (changesIn(run, before).join() === 'place') placed.push(run);
    else await saveRun(db, run, before);
  }
  if (placed.length > 0) await savePlaces(db, placed);
}

/** Presses wait while a daily closes, so its thousands of places are written in one statement. */
async function savePlaces(db: Db, runs: readonly Run[]): Promise<void> {
  const [{ gameId }] = runs;
  const places = JSON.stringify(Object.fromEntries(runs.map((run) => [run.playerId, run.place])));
  const pairs = isPostgres(db) ? sql`json_each_text(${places})` : sql`json_each(${places})`;
  // Unless the pairs are materialized, SQLite reads them all again for each run.
  const update = sql`with "places" as materialized (select "key", "value" from ${pairs})
    update "runs" set "place" = cast("value" as integer) from "places"
    where "gameId" = ${gameId} and "playerId" = "key"`;
  const locked = await writeTo(db, gameId, { compile: () => update.compile(db) });
  for (const run of runs) locked?.runs.set(run.playerId, Promise.resolve(run));
}

export async function deleteRun(db: Db, gameId: string, playerId: string): Promise<void> {
  const query = db.deleteFrom('runs').where('gameId', '=', gameId).where('playerId', '=', playerId);
  const locked = await writeTo(db, gameId, query);
  locked?.runs.set(playerId, Promise.resolve(null));
}

export function findRun(db: Db, gameId: string, playerId: string): Promise<Run | null> {
  const known = lockedGame(db, gameId)?.runs;
  const run = known?.get(playerId) ?? readRun(db, gameId, playerId);
  known?.set(playerId, run);
  return run;
}

/** Called beside `lockGame`, it spares `findRun` a round trip while others wait for their turn. */
export async function readRunAhead(db: Db, gameId: string, playerId: string): Promise<void> {
  if (lockedGame(db, gameId)) await findRun(db, gameId, playerId);
}

async function readRun(db: Db, gameId: string, playerId: string): Promise<Run | null> {
  const [row] = (await send(db, selectRun(db, { gameId, playerId }))).rows;
  return row ? toRun(row) : null;
}

export async function runsOf(db: Db, gameId: string): Promise<Run[]> {
  const locked = lockedGame(db, gameId);
  if (!locked) return readRuns(db, gameId);
  locked.firstRead ??= readRuns(db, gameId);
  const unchanged = (await locked.firstRead).filter((run) => !locked.runs.has(run.playerId));
  return [...unchanged, ...(await Promise.all(locked.runs.values()))].filter((run) => run !== null);
}

async function readRuns(db: Db, gameId: string): Promise<Run[]> {
  const { rows } = await send(db, db.selectFrom('runs').selectAll().where('gameId', '=', gameId));
  return rows.map(toRun);
}
