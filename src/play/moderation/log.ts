// What moderators have done in a server, and the results that they may want to look into.

import type { Player } from '../../game/runs/run.js';
import { type GameView, viewOf } from '../../game/seeing/view.js';
import { type Standing, standingOf } from '../../game/standings.js';
import { DAY } from '../../game/time/time.js';
import type { Db } from '../../store/db.js';
import { findGame, findRun } from '../../store/queries/locked-game.js';
import { namesOf } from '../../store/queries/names.js';
import {
  countModerations,
  type LogFilter,
  moderationsOf,
  tooFastResults,
} from '../../store/queries/records/moderation.js';
import type { ModerationRow } from '../../store/schema.js';
import type { Actor, Play } from '../play.js';

const PAGE_SIZE = 10;
export const TOO_FAST = { days: 30, shown: 5 };

export interface LogEntry extends Pick<ModerationRow, 'at' | 'moderatorId' | 'action'> {
  /** The name is empty for someone who has none in this server. */
  readonly player: Player | null;
  readonly game: GameView | null;
}

export interface ModerationLog {
  readonly entries: readonly LogEntry[];
  /** From 1. */
  readonly page: number;
  readonly pages: number;
  readonly tooFast: readonly { readonly game: GameView; readonly standing: Standing }[];
  /** With those that are not shown. */
  readonly tooFastInAll: number;
}

/** With a `playerId`, only what concerns that player. A page past either end is the nearest one. */
export function loadLog(
  { store }: Play,
  { scopeId, at }: Actor,
  playerId: string | null,
  wanted: number,
): Promise<ModerationLog> {
  const filter = { scopeId, playerId };
  return store.report(async (db) => {
    const pages = Math.max(1, Math.ceil((await countModerations(db, filter)) / PAGE_SIZE));
    const page = Math.min(Math.max(1, wanted), pages);
    const rows = await moderationsOf(db, filter, (page - 1) * PAGE_SIZE, PAGE_SIZE);
    const names = await namesOf(
      db,
      scopeId,
      rows.flatMap((row) => row.playerId ?? []),
    );
    const entries: LogEntry[] = [];
    for (const { at, moderatorId, action, playerId, gameId } of rows) {
      const game = gameId === null ? null : await findGame(db, gameId);
      const player = playerId === null ? null : { playerId, name: names.get(playerId) ?? '' };
      entries.push({ at, moderatorId, action, player, game: game && viewOf(game) });
    }
    return { entries, page, pages, ...(await tooFastSince(db, filter, at - TOO_FAST.days * DAY)) };
  });
}

async function tooFastSince(
  db: Db,
  filter: LogFilter,
  since: number,
): Promise<Pick<ModerationLog, 'tooFast' | 'tooFastInAll'>> {
  const found = await tooFastResults(db, filter, since, TOO_FAST.shown);
  const tooFast = [];
  for (const { gameId, playerId } of found) {
    const [game, run] = [await findGame(db, gameId), await findRun(db, gameId, playerId)];
    if (game && run) tooFast.push({ game: viewOf(game), standing: standingOf(game, run) });
  }
  return { tooFast, tooFastInAll: found[0]?.total ?? 0 };
}
