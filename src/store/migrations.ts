// Released migrations are never edited. To change the schema, add one to the end of the list.

import { sql } from 'kysely';
import { TEAM } from '../game/kinds/coop.js';
import { readLog } from '../game/runs/log.js';
import { type Db, isPostgres } from './db.js';
import { addSeasons } from './migrate-seasons.js';

export const MIGRATIONS: readonly ((db: Db) => Promise<void>)[] = [
  createTables,
  addModesAndCompany,
  addErasuresDuelsAndTries,
];

async function createTables(db: Db): Promise<void> {
  const bytes = sql.raw(isPostgres(db) ? 'bytea' : 'blob');
  // SQLite then keeps the rows in the primary key's own tree, and a write touches one tree less.
  const clustered = sql.raw(isPostgres(db) ? '' : 'without rowid');
  const statements = [
    sql`create table "games" (
      "id" text not null primary key,
      "series" text not null,
      "number" integer not null,
      "kind" text not null,
      "scopeId" text not null,
      "channelId" text not null,
      "hostId" text,
      "phase" text not null,
      "ending" text,
      "createdAt" bigint not null,
      "startsAt" bigint,
      "endsAt" bigint,
      "closedAt" bigint,
      "dueAt" bigint,
      "movers" integer not null,
      "finishers" integer not null,
      "placesGiven" integer not null,
      "level" integer,
      "ranked" integer not null,
      "fog" integer not null,
      "par" integer not null,
      "difficulty" integer not null,
      "rules" text not null,
      "recipe" text not null,
      "seed" text,
      "rows" integer not null,
      "cols" integer not null,
      "start" integer not null,
      "goals" text not null,
      "passages" ${bytes} not null
    )`,
    sql`create index "gamesBySeries" on "games" ("series", "number")`,
    sql`create index "gamesByScope" on "games" ("scopeId")`,
    sql`create index "gamesByHost" on "games" ("hostId", "closedAt")`,
    sql`create index "gamesByDeadline" on "games" ("dueAt") where "dueAt" is not null`,
    sql`create index "cardGamesByAge" on "games" ("channelId", "createdAt")
      where "kind" in ('open', 'race')`,
    sql`create index "openCardGames" on "games" ("channelId", "closedAt", "createdAt")
      where "kind" in ('open', 'race')`,

    sql`create table "runs" (
      "gameId" text not null references "games" on delete cascade,
      "playerId" text not null,
      "name" text not null,
      "channelId" text not null,
      "state" text not null,
      "assisted" integer not null,
      "revision" integer not null,
      "singleSteps" integer not null,
      "input" text,
      "steps" integer not null,
      "time" bigint not null,
      "joinedAt" bigint not null,
      "touchedAt" bigint not null,
      "finishedAt" bigint,
      "place" integer,
      "log" text,
      primary key ("gameId", "playerId")
    )`,
    sql`create index "runsByPlayer" on "runs" ("playerId", "channelId", "touchedAt")`,
    sql`create unique index "onePlayerAPlace" on "runs" ("gameId", "place")
      where "place" is not null`,

    sql`create table "cards" (
      "gameId" text not null primary key references "games" on delete cascade,
      "messageId" text,
      "token" text,
      "tokenExpiresAt" bigint,
      "inChannel" integer not null,
      "picture" text not null
    )`,
    sql`create index "cardsByExpiry" on "cards" ("tokenExpiresAt")
      where "tokenExpiresAt" is not null`,

    sql`create table "deliveries" (
      "gameId" text not null references "games" on delete cascade,
      "kind" text not null,
      "dueAt" bigint not null,
      "version" integer not null,
      "attempts" integer not null,
      primary key ("gameId", "kind")
    ) ${clustered}`,
    sql`create index "deliveriesByDeadline" on "deliveries" ("dueAt")`,

    sql`create table "receipts" (
      "at" bigint not null,
      "interactionId" text not null,
      primary key ("at", "interactionId")
    ) ${clustered}`,

    sql`create table "settings" (
      "scopeId" text not null primary key,
      "timeZone" text not null,
      "resetHour" integer not null,
      "channelId" text,
      "problem" text
    )`,
  ];
  for (const statement of statements) await statement.execute(db);
}

async function addModesAndCompany(db: Db): Promise<void> {
  const hasCard = sql`"kind" in ('open', 'race', 'challenge', 'coop')`;
  const statements = [
    sql`alter table "games" add "mode" text not null default 'classic'`,
    sql`alter table "games" add "pieces" text not null default '{"mode":"classic"}'`,
    sql`drop index "cardGamesByAge"`,
    sql`drop index "openCardGames"`,
    sql`create index "cardGamesByAge" on "games" ("channelId", "createdAt") where ${hasCard}`,
    sql`create index "openCardGames" on "games" ("channelId", "closedAt", "createdAt")
      where ${hasCard}`,

    sql`alter table "runs" add "wonWeek" integer`,
    sql`create index "weeksWon" on "runs" ("gameId") where "wonWeek" is not null`,

    sql`alter table "runs" add "asText" integer not null default 0`,
    sql`create table "readers" ("playerId" text not null primary key)`,

    sql`alter table "cards" add "isFollowUp" integer not null default 0`,
    sql`alter table "cards" add "isMorning" integer not null default 0`,
    sql`alter table "cards" add "channelId" text`,

    sql`create table "watchers" (
      "gameId" text not null references "games" on delete cascade,
      "playerId" text not null,
      "token" text not null,
      "tokenExpiresAt" bigint not null,
      "locale" text not null,
      primary key ("gameId", "playerId")
    )`,

    sql`create table "names" (
      "playerId" text not null,
      "scopeId" text not null,
      "name" text not null,
      primary key ("playerId", "scopeId")
    )`,
    sql`insert into "names" select "playerId", "scopeId", "name" from (
      select "playerId", "scopeId", "name",
        row_number() over (partition by "playerId", "scopeId" order by "touchedAt" desc) as "age"
      from "runs" join "games" on "id" = "gameId" where "state" <> 'erased'
    ) as "all" where "age" = 1`,

    sql`alter table "settings" add "hasDailyCard" integer not null default 1`,
    sql`alter table "settings" add "language" text`,
    sql`alter table "settings" add "serverLocale" text`,
    sql`alter table "settings" add "daily" text not null default 'mixed'`,
    // A server that already plays keeps the language, and the kind of daily, that it is used to.
    sql`insert into "settings" ("scopeId", "timeZone", "resetHour", "language")
      select distinct "scopeId", 'UTC', 0, 'en' from "games" where true
      on conflict ("scopeId") do update set "language" = 'en'`,
    sql`insert into "settings" ("scopeId", "timeZone", "resetHour", "daily")
      select distinct "scopeId", 'UTC', 0, 'classic' from "games" where "kind" = 'daily'
      on conflict ("scopeId") do update set "daily" = 'classic'`,
  ];
  for (const statement of statements) await statement.execute(db);
}

async function addErasuresDuelsAndTries(db: Db): Promise<void> {
  const isOnlyChallenged = sql`"state" = 'watching' and "touchedAt" = 0`;
  const statements = [
    sql`create table "erasures" ("made" integer not null, "scrubbed" integer not null)`,
    // The first stands for all that was deleted under earlier formats.
    sql`insert into "erasures"
      select case when "version" = 0 then 0 else 1 end, 0 from "schemaVersion"`,

    sql`delete from "runs" where ${isOnlyChallenged}
      and (select "phase" from "games" where "id" = "gameId") = 'closed'`,

    sql`alter table "runs" add "sharedAt" bigint`,
    sql`alter table "runs" add "isOpponent" integer not null default 0`,
    sql`update "runs" set "name" = '', "isOpponent" = 1 where ${isOnlyChallenged}`,

    sql`alter table "runs" add "pages" text not null default ''`,

    sql`alter table "runs" add "isFirstTry" integer not null default 0`,
    sql`alter table "runs" add "tried" integer not null default 0`,
    sql`update "runs" set "tried" = "steps"`,
    sql`create index "openGames" on "games" ("scopeId", "closedAt") where "closedAt" is null`,
  ];
  for (const statement of statements) await statement.execute(db);
  await countLines(db);
  await addRatings(db);
  await addModeration(db);
  await addSeasons(db);
  await addRoles(db);
}

async function addModeration(db: Db): Promise<void> {
  const statements = [
    sql`alter table "runs" add "isVoid" integer not null default 0`,
    sql`alter table "runs" add "isExcluded" integer not null default 0`,
    sql`alter table "runs" add "heldPlace" integer`,
    sql`create table "exclusions" (
      "playerId" text not null,
      "scopeId" text not null,
      primary key ("playerId", "scopeId")
    )`,
    sql`create table "moderations" (
      "scopeId" text not null,
      "at" bigint not null,
      "interactionId" text not null,
      "moderatorId" text not null,
      "action" text not null,
      "playerId" text,
      "gameId" text,
      "isPending" integer not null,
      primary key ("scopeId", "at", "interactionId")
    )`,
    sql`create index "pendingModerations" on "moderations" ("at") where "isPending" = 1`,
  ];
  for (const statement of statements) await statement.execute(db);
}

/** A run that is under way in a mode goes on from the count of its line. Results stay as they are. */
async function countLines(db: Db): Promise<void> {
  const runs = await db
    .selectFrom('runs')
    .innerJoin('games', 'id', 'gameId')
    .select(['gameId', 'playerId', 'log', 'pieces', 'rows', 'cols', 'start', 'goals', 'passages'])
    .where((is) => is.and({ phase: 'running', state: 'running' }))
    .where('mode', '<>', 'classic')
    .where((is) => is.or([is('kind', '<>', 'coop'), is('playerId', '=', TEAM.playerId)]))
    .execute();
  for (const { gameId, playerId, log, pieces, goals, ...grid } of runs) {
    const puzzle = { maze: { ...grid, goals: JSON.parse(goals) }, pieces: JSON.parse(pieces) };
    await db
      .updateTable('runs')
      .set({ steps: readLog(puzzle, log).lineLength })
      .where((is) => is.and({ gameId, playerId }))
      .execute();
  }
}

async function addRatings(db: Db): Promise<void> {
  const statements = [
    sql`create table "puzzlers" (
      "playerId" text not null primary key,
      "series" text not null,
      "keepsTo" text,
      "legs" text not null,
      "rating" double precision not null,
      "deviation" double precision not null,
      "volatility" double precision not null,
      "rated" integer not null
    )`,
    sql`alter table "names" add "puzzledAt" bigint`,
    sql`create index "namesByScope" on "names" ("scopeId", "playerId")`,
    sql`create table "ratingChanges" (
      "playerId" text not null references "puzzlers" on delete cascade,
      "number" integer not null,
      "at" bigint not null,
      "outcome" text not null,
      "before" double precision not null,
      "after" double precision not null,
      primary key ("playerId", "number")
    )`,
    sql`create table "pulls" (
      "playerId" text not null references "puzzlers" on delete cascade,
      "mode" text not null,
      "level" integer not null,
      "points" double precision not null,
      "results" integer not null,
      primary key ("playerId", "mode", "level")
    )`,
  ];
  for (const statement of statements) await statement.execute(db);
}

async function addRoles(db: Db): Promise<void> {
  const statements = [
    sql`create table "roles" (
      "scopeId" text not null,
      "purpose" text not null,
      "roleId" text,
      "problem" text,
      "problemRoleId" text,
      primary key ("scopeId", "purpose")
    )`,
    sql`create table "roleHolders" (
      "scopeId" text not null,
      "roleId" text not null,
      "playerId" text not null,
      primary key ("scopeId", "roleId", "playerId")
    )`,
  ];
  for (const statement of statements) await statement.execute(db);
}
