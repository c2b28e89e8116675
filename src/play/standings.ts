// Leaderboards and a player's statistics.

import { type Period, periodStart } from '../game/calendar.js';
import type { Streak } from '../game/daily.js';
import { DEFAULT_LEVEL } from '../maze/levels.js';
import type { Mode } from '../maze/puzzle.js';
import {
  fastest,
  type LevelRecord,
  mostDailyPoints,
  mostWins,
  playerRecord,
  type Ranking,
} from '../store/leaderboards.js';
import { settingsOf } from '../store/settings.js';
import { streakIn } from './dailies.js';
import type { Actor, Play } from './play.js';

export type { Entry, Ranking } from '../store/leaderboards.js';

const PAGE_SIZE = 10;

export interface LeaderboardQuery {
  readonly board: 'wins' | 'daily' | 'fastest';
  readonly period: Period;
  readonly level: number | null;
  /** By default classic, or for the daily, whose mode changes, all of them. */
  readonly mode: Mode | null;
  /** From 0. */
  readonly page: number;
}

export interface Leaderboard extends LeaderboardQuery {
  /** One ranking, or for the fastest times, buttons and then typing. */
  readonly rankings: readonly Ranking[];
  readonly pages: number;
}

export interface Stats {
  readonly playerId: string;
  readonly levels: readonly LevelRecord[];
  readonly streak: Streak;
}

export async function loadLeaderboard(
  play: Play,
  actor: Actor,
  query: LeaderboardQuery,
): Promise<Leaderboard> {
  const { scopeId, playerId } = actor;
  const { board, period, page } = query;
  const level = board === 'fastest' ? (query.level ?? DEFAULT_LEVEL) : query.level;
  const mode = query.mode ?? (board === 'daily' ? null : 'classic');
  const rankings = await play.store.report(async (db) => {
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
    if (board === 'wins') return [await mostWins(db, rows)];
    if (board === 'daily') return [await mostDailyPoints(db, rows)];
    return [await fastest(db, rows, 'buttons'), await fastest(db, rows, 'typing')];
  });
  const pages = Math.max(1, ...rankings.map(({ players }) => Math.ceil(players / PAGE_SIZE)));
  // An old button can point past the end, once a new week has emptied the board.
  if (page >= pages) return loadLeaderboard(play, actor, { ...query, page: pages - 1 });
  return { ...query, level, rankings, pages };
}

export function loadStats(play: Play, actor: Actor, playerId: string): Promise<Stats> {
  return play.store.report(async (db) => ({
    playerId,
    levels: await playerRecord(db, actor.scopeId, playerId),
    streak: await streakIn(db, actor.scopeId, playerId),
  }));
}
