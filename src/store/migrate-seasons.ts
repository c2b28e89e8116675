// The part of format 3 that gives weeks and months a table. Like all migrations, it is never edited once released.

import { sql } from 'kysely';
import {
  addSpans,
  type Calendar,
  DEFAULT_CALENDAR,
  dayStart,
  firstDayOf,
  SPANS,
  type Span,
} from '../game/time/calendar.js';
import type { Db } from './db.js';
import type { SeasonRow } from './schema.js';

interface StoredDaily {
  readonly id: string;
  readonly number: number;
  readonly rules: string;
  readonly phase: string;
  readonly messageId: string | null;
}

export async function addSeasons(db: Db): Promise<void> {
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
        ...{
          scopeId,
          span,
          hasOldRules: 1,
          revision: 0,
          isSettled: 0,
          channelId: null,
          messageId: null,
        },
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
