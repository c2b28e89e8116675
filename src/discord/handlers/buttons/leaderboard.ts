import { loadLeaderboard } from '../../../play/standings.js';
import { leaderboardMessage } from '../../messages/leaderboard.js';
import type { Handlers } from './handlers.js';

export const leaderboardHandlers: Handlers<'page'> = {
  /** Whoever asked for a leaderboard turns its pages. Anyone else gets a copy of their own. */
  async page({ play, actor, respond, text }, owner, board, period, level, page, mode) {
    const found = await loadLeaderboard(play, actor, {
      board,
      period,
      level: level || null,
      page,
      mode: mode ?? null,
    });
    const message = leaderboardMessage(text, found, actor.playerId);
    return owner === actor.playerId ? respond.update(message) : respond.privately(message);
  },
};
