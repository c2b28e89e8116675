import type { Input, Player } from '../../game/runs/run.js';
import { type Period, periodStart } from '../../game/time/calendar.js';
import { DAY } from '../../game/time/time.js';
import { DEFAULT_LEVEL } from '../../maze/levels.js';
import type { Mode } from '../../maze/puzzle.js';
import type { Db } from '../../store/db.js';
import {
  type Activity,
  activityOf,
  type BoardName,
  type Entry,
  fastest,
  mostDailyPoints,
  mostWins,
  type Ranking,
  type Selection,
} from '../../store/queries/leaderboards.js';
import { settingsOf } from '../../store/queries/servers.js';
import { followRename, underLatestNames } from '../names.js';
import type { Actor, Play } from '../play.js';

const PAGE_SIZE = 10;
/** What a scope has played in this long says more about it than all that came before. */
const LATELY = 30 * DAY;

export interface LeaderboardQuery {
  /** Null for the one that the scope plays most. */
  readonly board: BoardName | null;
  readonly period: Period;
  /** Null for all, or for the fastest times, the one that the scope plays most. */
  readonly level: number | null;
  /** Null for all. */
  readonly mode: Mode | null;
  /** From 0. */
  readonly page: number;
}

export type NamedEntry = Entry & Player;

export interface NamedRanking {
  readonly entries: readonly NamedEntry[];
  readonly own: NamedEntry | null;
  readonly players: number;
}

export interface Leaderboard extends LeaderboardQuery {
  readonly board: BoardName;
  /** One ranking, or for the fastest times, buttons, typing and live. */
  readonly rankings: readonly NamedRanking[];
  readonly pages: number;
}

type Shown = Pick<Leaderboard, 'board' | 'level' | 'rankings'>;

export async function loadLeaderboard(
  play: Play,
  actor: Actor,
  query: LeaderboardQuery,
): Promise<Leaderboard> {
  const { scopeId, playerId } = actor;
  const { period, level, mode, page } = query;
  await followRename(play, actor);
  const found = await play.store.report(async (db) => {
    const since = periodStart(await settingsOf(db, scopeId), period, actor.at);
    const rows = {
      scopeId,
      playerId,
      since,
      level,
      mode,
      offset: page * PAGE_SIZE,
      limit: PAGE_SIZE,
    };
    const isDecided = query.board !== null && (query.board !== 'fastest' || level !== null);
    const activity = isDecided ? [] : await activityOf(db, rows, actor.at - LATELY);
    const show = async (board: BoardName): Promise<Shown> => {
      const shown = board === 'fastest' ? (level ?? busiestLevel(activity)) : level;
      return {
        board,
        level: shown,
        rankings: await rankingsOf(db, board, { ...rows, level: shown }),
      };
    };
    if (query.board) return show(query.board);
    // Hints and deleted data can leave the board of a much-played kind empty.
    for (const board of boardsPlayed(activity)) {
      const shown = await show(board);
      if (shown.rankings.some(({ players }) => players > 0)) return shown;
    }
    return show('wins');
  });
  const pages = Math.max(1, ...found.rankings.map(({ players }) => Math.ceil(players / PAGE_SIZE)));
  // An old button can point past the end, once a new week has emptied the board.
  if (page >= pages) return loadLeaderboard(play, actor, { ...query, page: pages - 1 });
  return { ...query, ...found, pages };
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

async function rankingsOf(db: Db, board: BoardName, rows: Selection): Promise<NamedRanking[]> {
  const named = async (found: Promise<Ranking>): Promise<NamedRanking> => {
    const { entries, own, players } = await found;
    const all = await underLatestNames(db, rows.scopeId, own ? [...entries, own] : entries);
    return { entries: all.slice(0, entries.length), own: all[entries.length] ?? null, players };
  };
  if (board === 'wins') return [await named(mostWins(db, rows))];
  if (board === 'daily') return [await named(mostDailyPoints(db, rows))];
  const by = (input: Input): Promise<NamedRanking> => named(fastest(db, rows, input));
  return [await by('buttons'), await by('typing'), await by('live')];
}
