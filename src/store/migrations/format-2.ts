// Released, and so never edited.

import { sql } from 'kysely';
import type { Db } from '../db.js';

export async function addModesAndCompany(db: Db): Promise<void> {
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
