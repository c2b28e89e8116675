// Databases that have been played on for about a year, each with a million runs.

import assert from 'node:assert/strict';
import Database from 'better-sqlite3';
import { type Game, gameBase, gameId, type Venue } from '../../src/game/game.js';
import { dailySeries } from '../../src/game/kinds/daily.js';
import { NEWCOMER, SETTLED_AFTER } from '../../src/game/rating.js';
import { followRecipe } from '../../src/game/recipe.js';
import { lastDayOf } from '../../src/game/seasons.js';
import { DEFAULT_CALENDAR, firstDayOf, periodBounds, SPANS } from '../../src/game/time/calendar.js';
import { LOG_RETENTION } from '../../src/game/time/deadlines.js';
import { DAY, MINUTE, SECOND } from '../../src/game/time/time.js';
import { LEVELS } from '../../src/maze/levels.js';
import { seededRandom } from '../../src/maze/random.js';
import { toGameRow } from '../../src/store/queries/locked-game.js';
import type { CardRow, GameRow, RunRow, Tables } from '../../src/store/schema.js';
import { Store } from '../../src/store/store.js';

const LEAST_RUNS = 1_000_000;

/** How many games of each kind a server plays in a day, and how many runs each has. */
type Habits = readonly (readonly [kind: Game['kind'], games: number, runs: number])[];

interface Community extends Venue {
  readonly playerIds: readonly string[];
  readonly habits: Habits;
}

const BUSY = {
  players: 2000,
  habits: [
    ['daily', 1, 60],
    ['race', 5, 10],
    ['open', 20, 3],
    ['solo', 80, 1],
  ],
} as const;
const QUIET = {
  players: 100,
  habits: [
    ['daily', 1, 6],
    ['race', 1, 5],
    ['open', 2, 3],
    ['solo', 8, 1],
  ],
} as const;
const CROWDED = { players: 5000, habits: [['daily', 1, 3000], ...BUSY.habits.slice(1)] } as const;

const HISTORIES = {
  /** A tenth of the runs are in one server. */
  spread: { main: BUSY, quietServers: 90, days: 400, endsOn: 'today' },
  /** All are in one server, whose last daily was last Sunday's. */
  crowded: { main: CROWDED, quietServers: 0, days: 314, endsOn: 'Monday' },
} as const;
export type HistoryName = keyof typeof HISTORIES;

/** One run in six is given up, and so on. */
const ODDS = { givenUp: 6, assisted: 10, typed: 4, firstTry: 5 };
/** A move log takes about two characters a step. */
const LOG_FOR_FIVE_STEPS = '1200:RRDDL ';
const FILLING_CACHE_KIB = 1_000_000;

const random = seededRandom('history');
let lastId = 10n ** 18n;
const newId = (): string => String(++lastId);
const nameOf = (playerId: string): string => `Player ${playerId.slice(-4)}`;

/** The busiest server is `venue`, and `regulars` are among its players. */
export async function writeHistory(
  name: HistoryName,
  path: string,
  venue: Venue,
  regulars: string[],
): Promise<void> {
  const { main, quietServers, days, endsOn } = HISTORIES[name];
  const ids = (length: number): string[] => Array.from({ length }, newId);
  const playerIds = [...regulars, ...ids(main.players - regulars.length)];
  const quiet = ids(quietServers).map((scopeId) => {
    return { scopeId, channelId: newId(), playerIds: ids(QUIET.players), habits: QUIET.habits };
  });
  const servers = [{ ...venue, playerIds, habits: main.habits }, ...quiet];
  const end =
    endsOn === 'today' ? Date.now() : periodBounds(DEFAULT_CALENDAR, 'week', Date.now()).since;

  await (await Store.open(path)).close();
  const database = new Database(path);
  database.pragma('journal_mode = off');
  database.pragma('foreign_keys = off');
  database.pragma(`cache_size = -${FILLING_CACHE_KIB}`);
  database.transaction(() => fill(database, servers, days, end))();
  // The regulars are left unrated, for a section to rate as it needs.
  const others = servers.flatMap((server) => server.playerIds).slice(regulars.length);
  database.transaction(() => rate(database, others))();
  assert(Number(database.prepare('select count(*) from runs').pluck().get()) >= LEAST_RUNS);
  database.close();
}

function rate(database: Database.Database, playerIds: readonly string[]): void {
  const insertPuzzler = inserter(database, 'puzzlers');
  for (const playerId of playerIds) {
    const skill = { ...NEWCOMER, rating: NEWCOMER.rating + random(1000), rated: SETTLED_AFTER };
    insertPuzzler({ playerId, series: playerId, keepsTo: null, legs: '{}', ...skill });
  }
}

/** The servers' games are mixed through each day, so that one server's rows lie all over the file. */
function fill(
  database: Database.Database,
  servers: readonly Community[],
  days: number,
  end: number,
): void {
  const insertGame = inserter(database, 'games');
  const insertRun = inserter(database, 'runs');
  const insertCard = inserter(database, 'cards');
  const enterSeasons = seasonKeeper(database);
  const insertName = inserter(database, 'names');
  for (const { scopeId, playerIds } of servers) {
    for (const playerId of playerIds) insertName({ playerId, scopeId, name: nameOf(playerId) });
  }
  const models = Object.keys(LEVELS).map((level) => modelGame(Number(level)));
  const fixtures = servers
    .flatMap((server) =>
      server.habits.flatMap(([kind, games, runs]) =>
        Array.from({ length: games }, () => ({ server, kind, runs, time: random(DAY / 2) })),
      ),
    )
    .sort((a, b) => a.time - b.time);

  const firstDay = end - days * DAY;
  for (let day = 0; day < days; day++) {
    for (const { server, kind, runs, time } of fixtures) {
      const { playerIds } = server;
      const first = random(playerIds.length - runs);
      const players = playerIds.slice(first, first + runs);
      const occasion = { server, kind, players, day, at: firstDay + day * DAY + time };
      const game = closedGame(models[random(models.length)], occasion);
      insertGame(game);
      for (const run of runsIn(game, players)) insertRun(run);
      if (kind === 'daily') enterSeasons(game, players);
      if (kind === 'open' || kind === 'race') insertCard(cardOf(game));
    }
  }
}

/** A season that has ended was won by whoever came first on its last day. */
function seasonKeeper(
  database: Database.Database,
): (daily: GameRow, players: readonly string[]) => void {
  const [insertSeason, insertTitle] = [inserter(database, 'seasons'), inserter(database, 'titles')];
  const firstNumbers = new Map<string, number>();
  return ({ id, scopeId, number, rules }, [playerId]) => {
    const { day } = JSON.parse(rules);
    for (const span of SPANS) {
      const season = { scopeId, span, firstDay: firstDayOf(span, day) };
      const key = JSON.stringify(season);
      const firstNumber = firstNumbers.get(key) ?? number;
      firstNumbers.set(key, firstNumber);
      const isSettled = Number(day === lastDayOf(season));
      insertSeason({
        ...{ ...season, firstNumber, lastNumber: number, gameId: id, hasOldRules: 0, dueAt: null },
        ...{ revision: 0, isSettled, isAnnounced: isSettled, channelId: null, messageId: null },
      });
      if (isSettled)
        insertTitle({ ...season, playerId, title: 'champion', points: 15, decidedBy: null });
    }
  };
}

function inserter<Name extends keyof Tables>(
  database: Database.Database,
  table: Name,
): (row: Tables[Name]) => void {
  const names = database.prepare('select name from pragma_table_info(?)').pluck().all(table);
  const columns = names as (keyof Tables[Name])[];
  // "Or replace" gives a column that a row leaves out its default.
  const statement = database.prepare(
    `insert or replace into ${table} values (${columns.map(() => '?')})`,
  );
  return (row) => statement.run(columns.map((column) => row[column]));
}

function modelGame(level: number): GameRow {
  const origin = { series: '', number: 1, scopeId: '', channelId: '', hostId: null, at: 0 };
  const puzzle = followRecipe({ level }, newId());
  return toGameRow({ ...gameBase(origin, puzzle), kind: 'solo', rules: null });
}

interface Occasion {
  readonly server: Community;
  readonly kind: Game['kind'];
  readonly players: readonly string[];
  readonly day: number;
  readonly at: number;
}

function closedGame(model: GameRow, { server, kind, players, day, at }: Occasion): GameRow {
  const { scopeId, channelId } = server;
  const isDaily = kind === 'daily';
  const [series, number] = isDaily ? [dailySeries(scopeId), day + 1] : [newId(), 1];
  const closedAt = at + 30 * MINUTE;
  const prunedAt = closedAt + LOG_RETENTION;
  return {
    ...model,
    ...{ id: gameId(series, number), series, number, kind, scopeId, channelId },
    ...{ phase: 'closed', ending: 'complete', createdAt: at, startsAt: at, closedAt },
    ...{ movers: players.length, finishers: players.length, placesGiven: players.length },
    hostId: isDaily ? null : players[0],
    dueAt: prunedAt > Date.now() ? prunedAt : null,
    rules: JSON.stringify(rulesOf(kind, at)),
  };
}

function rulesOf(kind: Game['kind'], at: number): Game['rules'] {
  if (kind === 'daily') return { day: new Date(at).toISOString().slice(0, 10), hoursServed: 24 };
  return kind === 'race' ? { rounds: 1, minutes: 5, input: 'any', followedBy: null } : null;
}

function runsIn(game: GameRow, players: readonly string[]): RunRow[] {
  const { id, channelId, par, createdAt } = game;
  let [time, placesGiven] = [0, 0];
  return players.map((playerId) => {
    const isFinished = random(ODDS.givenUp) > 0;
    const isAssisted = random(ODDS.assisted) === 0;
    const steps = par + random(par);
    time += SECOND + random(20 * SECOND);
    return {
      gameId: id,
      playerId,
      name: nameOf(playerId),
      channelId,
      state: isFinished ? 'finished' : 'gaveUp',
      assisted: Number(isAssisted),
      revision: Math.ceil(steps / 5),
      singleSteps: 0,
      asText: 0,
      input: random(ODDS.typed) === 0 ? 'typing' : 'buttons',
      steps,
      tried: steps,
      isFirstTry: Number(isFinished && random(ODDS.firstTry) === 0),
      time,
      joinedAt: createdAt,
      touchedAt: createdAt + time,
      finishedAt: isFinished ? createdAt + time : null,
      place: isFinished && !isAssisted ? ++placesGiven : null,
      isVoid: 0,
      isExcluded: 0,
      heldPlace: null,
      sharedAt: null,
      isOpponent: 0,
      pages: '',
      log: game.dueAt === null ? null : LOG_FOR_FIVE_STEPS.repeat(steps / 5),
    };
  });
}

function cardOf({ id }: GameRow): CardRow {
  const expired = { token: null, tokenExpiresAt: null };
  return { gameId: id, messageId: newId(), ...expired, inChannel: 1, picture: 'maze' };
}
