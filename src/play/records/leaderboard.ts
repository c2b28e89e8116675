import type { Input, Player } from '../../game/runs/run.js';
import {
  ALL_TIME,
  type Honours,
  type Podium,
  type Scoring,
  scoringOf,
} from '../../game/seasons.js';
import {
  addSpans,
  type Calendar,
  dayAt,
  firstDayOf,
  PERIODS,
  type Period,
  periodBounds,
} from '../../game/time/calendar.js';
import { DAY } from '../../game/time/time.js';
import { DEFAULT_LEVEL } from '../../maze/levels.js';
import type { Mode } from '../../maze/puzzle.js';
import type { Db } from '../../store/db.js';
import { mostDailyPoints } from '../../store/queries/records/daily-points.js';
import {
  type Activity,
  activityOf,
  type Entry,
  fastest,
  highestRatings,
  mostWins,
  type Ranking,
  type Selection,
} from '../../store/queries/records/leaderboards.js';
import { type StoredSeason, seasonsOf } from '../../store/queries/records/seasons.js';
import { settingsOf } from '../../store/queries/servers.js';
import { followRename, underLatestNames } from '../names.js';
import type { Actor, Play } from '../play.js';
import { hallOfFame, podiumOf } from './honours.js';

const PAGE_SIZE = 10;
/** What a scope has played in this long says more about it than all that came before. */
const LATELY = 30 * DAY;
const INPUTS: readonly Input[] = ['buttons', 'typing', 'live'];
const NOBODY: Ranking = { entries: [], own: null, players: 0 };

export const BOARD_NAMES = ['wins', 'daily', 'fastest', 'rating', 'champions'] as const;
export type BoardName = (typeof BOARD_NAMES)[number];

export interface LeaderboardQuery {
  /** Null for the one that the scope plays most. */
  readonly board: BoardName | null;
  /** Null for the one that the board opens on. */
  readonly period: Period | null;
  /** Null for all, or for the fastest times, the one that the scope plays most. */
  readonly level: number | null;
  /** Null for all. */
  readonly mode: Mode | null;
  /** From 0. */
  readonly page: number;
}

export type NamedEntry = Entry & Player;

export interface NamedRanking extends Ranking {
  readonly entries: readonly NamedEntry[];
  readonly own: NamedEntry | null;
}

interface Contents<R extends Ranking> {
  /** One, or for the fastest times, buttons, typing and live. The hall of fame has none. */
  readonly rankings: readonly R[];
  /** How the daily's points were counted. */
  readonly scoring?: Scoring;
  /** On the first page of a season that has ended. */
  readonly podium?: Podium;
  readonly hall?: { readonly honours: readonly Honours[]; readonly count: number };
}

export interface Leaderboard extends LeaderboardQuery, Contents<NamedRanking> {
  readonly board: BoardName;
  /** Null on a board that has no periods, levels or modes. */
  readonly period: Period | null;
  readonly pages: number;
}

interface BoardRow {
  /** Null if it has no periods, levels or modes. */
  readonly opensOn: Period | null;
  readonly read: (
    db: Db,
    selection: Selection,
    period: Period,
    today: string,
  ) => Promise<Contents<Ranking>>;
}

const BOARDS: Readonly<Record<BoardName, BoardRow>> = {
  wins: {
    opensOn: 'all',
    read: async (db, selection) => ({ rankings: [await mostWins(db, selection)] }),
  },
  daily: { opensOn: 'week', read: readDaily },
  fastest: { opensOn: 'all', read: readFastest },
  rating: {
    opensOn: null,
    read: async (db, selection) => ({ rankings: [await highestRatings(db, selection)] }),
  },
  champions: {
    opensOn: null,
    read: async (db, selection) => ({
      rankings: [],
      hall: await hallOfFame(db, selection.scopeId, selection),
    }),
  },
};

export async function loadLeaderboard(
  play: Play,
  actor: Actor,
  query: LeaderboardQuery,
): Promise<Leaderboard> {
  await followRename(play, actor);
  const found = await play.store.report(async (db) => {
    const calendar = await settingsOf(db, actor.scopeId);
    const isDecided = query.board !== null && (query.board !== 'fastest' || query.level !== null);
    const activity = isDecided ? [] : await activityBehind(db, calendar, actor, query);
    const show = (board: BoardName): Promise<Leaderboard> => {
      const level = board === 'fastest' ? (query.level ?? busiestLevel(activity)) : query.level;
      return readBoard(db, calendar, actor, { ...query, board, level });
    };
    if (query.board) return show(query.board);
    // Hints and deleted data can leave the board of a much-played kind empty. A new week is no reason to pass it over.
    const played = boardsPlayed(activity);
    for (const board of played) {
      const shown = await show(board);
      if (
        shown.period !== (query.period ?? 'all') ||
        shown.rankings.some(({ players }) => players > 0)
      )
        return shown;
    }
    return show(played[0] ?? 'wins');
  });
  // An old button can point past the end, once a new week has emptied the board.
  return found.page < found.pages
    ? found
    : loadLeaderboard(play, actor, { ...query, page: found.pages - 1 });
}

/** What was played in the period, or if nothing was, at any time. */
async function activityBehind(
  db: Db,
  calendar: Calendar,
  actor: Actor,
  query: LeaderboardQuery,
): Promise<Activity[]> {
  const activity = await activityOf(db, selectionOf(calendar, actor, query), actor.at - LATELY);
  if (activity.length > 0 || query.period === null) return activity;
  return activityBehind(db, calendar, actor, { ...query, period: null });
}

function selectionOf(
  calendar: Calendar,
  { scopeId, playerId, at }: Actor,
  query: LeaderboardQuery,
): Selection {
  const { period, level, mode, page } = query;
  const bounds = periodBounds(calendar, period ?? 'all', at);
  return { scopeId, playerId, ...bounds, level, mode, offset: page * PAGE_SIZE, limit: PAGE_SIZE };
}

async function readBoard(
  db: Db,
  calendar: Calendar,
  actor: Actor,
  asked: LeaderboardQuery & { readonly board: BoardName },
): Promise<Leaderboard> {
  const { opensOn, read } = BOARDS[asked.board];
  const query = opensOn
    ? { ...asked, period: asked.period ?? opensOn }
    : { ...asked, period: null, level: null, mode: null };
  const contents = await read(
    db,
    selectionOf(calendar, actor, query),
    query.period ?? 'all',
    dayAt(calendar, actor.at),
  );
  const rankings: NamedRanking[] = [];
  for (const { entries, own, players } of contents.rankings) {
    const all = await underLatestNames(db, actor.scopeId, own ? [...entries, own] : entries);
    rankings.push({
      entries: all.slice(0, entries.length),
      own: all[entries.length] ?? null,
      players,
    });
  }
  const rows = Math.max(1, contents.hall?.count ?? 0, ...rankings.map(({ players }) => players));
  return { ...query, ...contents, rankings, pages: Math.ceil(rows / PAGE_SIZE) };
}

async function readFastest(db: Db, selection: Selection): Promise<Contents<Ranking>> {
  const rankings: Ranking[] = [];
  for (const input of INPUTS) rankings.push(await fastest(db, selection, input));
  return { rankings };
}

async function readDaily(
  db: Db,
  selection: Selection,
  period: Period,
  today: string,
): Promise<Contents<Ranking>> {
  if (!PERIODS[period])
    return { rankings: [await mostDailyPoints(db, selection, null)], scoring: ALL_TIME };
  const { span, ago } = PERIODS[period];
  const seasons = (await seasonsOf(db, selection.scopeId)).filter((season) => season.span === span);
  const firstDay = addSpans(presentFirstDay(seasons.at(0), firstDayOf(span, today)), span, -ago);
  const season = seasons.find((each) => each.firstDay === firstDay);
  if (!season) return { rankings: [NOBODY] };
  const hasPodium =
    season.isSettled &&
    selection.offset === 0 &&
    selection.level === null &&
    selection.mode === null;
  return {
    rankings: [await mostDailyPoints(db, selection, season)],
    scoring: scoringOf(season),
    podium: hasPodium ? await podiumOf(db, season) : undefined,
  };
}

/** After a change of time zone, the calendar can be ahead of the daily that is open, or behind it. */
function presentFirstDay(latest: StoredSeason | undefined, byCalendar: string): string {
  if (!latest) return byCalendar;
  const hasOpenDaily = latest.dueAt === null && !latest.isSettled;
  return hasOpenDaily || latest.firstDay > byCalendar ? latest.firstDay : byCalendar;
}

/** The fastest times come last, since every finish has a time. */
function boardsPlayed(activity: readonly Activity[]): BoardName[] {
  const shared = busiestFirst(activity, 'board').filter((board) => board !== 'fastest');
  return activity.length > 0 ? [...shared, 'fastest'] : [];
}

function busiestLevel(activity: readonly Activity[]): number {
  return busiestFirst(activity, 'level')[0] ?? DEFAULT_LEVEL;
}

function busiestFirst<K extends 'board' | 'level'>(
  activity: readonly Activity[],
  key: K,
): Activity[K][] {
  const total = (value: Activity[K], span: 'lately' | 'ever'): number =>
    activity.reduce((sum, each) => sum + (each[key] === value ? each[span] : 0), 0);
  return [...new Set(activity.map((each) => each[key]))].sort(
    (a, b) => total(b, 'lately') - total(a, 'lately') || total(b, 'ever') - total(a, 'ever'),
  );
}
