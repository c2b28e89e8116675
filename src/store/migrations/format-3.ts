// Once released, this is never edited.

import { sql } from 'kysely';
import { TEAM } from '../../game/kinds/coop.js';
import { readLog } from '../../game/runs/log.js';
import {
  addSpans,
  type Calendar,
  DEFAULT_CALENDAR,
  dayStart,
  firstDayOf,
  SPANS,
  type Span,
} from '../../game/time/calendar.js';
import type { Db } from '../db.js';
import type { SeasonRow } from '../schema.js';

export async function addRatingsTitlesAndMore(db: Db): Promise<void> {
  await addErasuresDuelsAndTries(db);
  await countLines(db);
  await addRatings(db);
  await addModeration(db);
  await addSeasons(db);
  await addRoles(db);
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

async function addSeasons(db: Db): Promise<void> {
  const tables = [
    sql`create table "seasons" (
      "scopeId" text not null,
      "span" text not null,
      "firstDay" text not null,
      "firstNumber" integer not null,
      "lastNumber" integer not null,
      "gameId" text not null references "games" on delete cascade,
      "hasOldRules" integer not null,
      "dueAt" bigint,
      "revision" integer not null,
      "isSettled" integer not null,
      "isAnnounced" integer not null,
      "channelId" text,
      "messageId" text,
      primary key ("scopeId", "span", "firstDay")
    )`,
    sql`create index "seasonsByGame" on "seasons" ("gameId")`,
    sql`create index "seasonsByDeadline" on "seasons" ("dueAt") where "dueAt" is not null`,
    sql`create table "titles" (
      "scopeId" text not null,
      "span" text not null,
      "firstDay" text not null,
      "playerId" text not null,
      "title" text not null,
      "points" integer not null,
      "decidedBy" text,
      primary key ("scopeId", "span", "firstDay", "playerId"),
      foreign key ("scopeId", "span", "firstDay") references "seasons" on delete cascade
    )`,
    sql`create index "titlesByPlayer" on "titles" ("playerId")`,
  ];
  for (const statement of tables) await statement.execute(db);
  const scopes = db.selectFrom('games').select('scopeId').distinct().where('kind', '=', 'daily');
  for (const { scopeId } of await scopes.execute()) await addPastSeasons(db, scopeId);

  const moves = [
    sql`insert into "titles" ("scopeId", "span", "firstDay", "playerId", "title", "points")
      select "seasons"."scopeId", "span", "firstDay", "playerId", 'champion', max("wonWeek")
      from "runs" join "games" on "id" = "runs"."gameId" join "seasons" on "seasons"."scopeId" = "games"."scopeId"
      where "wonWeek" is not null and "span" = 'week' and "number" between "firstNumber" and "lastNumber"
      group by 1, 2, 3, 4`,
    sql`update "seasons" set "isSettled" = 1
      where ("scopeId", "span", "firstDay") in (select "scopeId", "span", "firstDay" from "titles")`,
    sql`drop index "weeksWon"`,
    sql`alter table "runs" drop column "wonWeek"`,
  ];
  for (const statement of moves) await statement.execute(db);
}

interface StoredDaily {
  readonly id: string;
  readonly number: number;
  readonly rules: string;
  readonly phase: string;
  readonly messageId: string | null;
}

/** Only the latest week and month have titles still to be awarded. */
async function addPastSeasons(db: Db, scopeId: string): Promise<void> {
  const dailies: StoredDaily[] = await db
    .selectFrom('games')
    .leftJoin('cards', 'gameId', 'id')
    .select(['id', 'number', 'rules', 'phase', 'messageId'])
    .where((is) => is.and({ scopeId, kind: 'daily' }))
    .orderBy('number')
    .execute();
  const settings = await db
    .selectFrom('settings')
    .select(['timeZone', 'resetHour', 'channelId'])
    .where('scopeId', '=', scopeId)
    .executeTakeFirst();
  const calendar: Calendar = settings ?? DEFAULT_CALENDAR;
  // A champion was named on the next card or morning post.
  const lastPost =
    dailies.findLast(({ messageId }) => messageId !== null || settings?.channelId)?.number ?? 0;
  const isOpen = dailies.at(-1)?.phase !== 'closed';
  const rows = SPANS.flatMap((span) =>
    groupInto(span, dailies).map((season, index, all): SeasonRow => {
      const isAwaited = index === all.length - 1 && !isOpen;
      return {
        ...season,
        scopeId,
        span,
        hasOldRules: 1,
        revision: 0,
        isSettled: 0,
        channelId: null,
        messageId: null,
        dueAt: isAwaited ? dayStart(calendar, addSpans(season.firstDay, span, 1)) : null,
        isAnnounced: Number(lastPost > season.lastNumber),
      };
    }),
  );
  await db.insertInto('seasons').values(rows).execute();
}

type Group = Pick<SeasonRow, 'firstDay' | 'firstNumber' | 'lastNumber' | 'gameId'>;

function groupInto(span: Span, dailies: readonly StoredDaily[]): Group[] {
  const groups: Group[] = [];
  let next = '';
  for (const { id, number, rules } of dailies) {
    const { day } = JSON.parse(rules);
    if (day >= next) {
      const firstDay = firstDayOf(span, day);
      groups.push({ firstDay, firstNumber: number, lastNumber: number, gameId: id });
      next = addSpans(firstDay, span, 1);
    }
    Object.assign(groups[groups.length - 1], { lastNumber: number, gameId: id });
  }
  return groups;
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
