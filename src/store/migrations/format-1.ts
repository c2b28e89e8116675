// Released, and so never edited.

import { sql } from 'kysely';
import { type Db, isPostgres } from '../db.js';

export async function createTables(db: Db): Promise<void> {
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
