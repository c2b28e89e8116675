// A leaderboard, and turning its pages.

import type { APIEmbed } from 'discord.js';
import type { Player } from '../../../game/runs/run.js';
import {
  type Leaderboard,
  loadLeaderboard,
  type NamedEntry,
  type NamedRanking,
} from '../../../play/records/leaderboard.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { makeButtonId } from '../../buttons.js';
import { type Handlers, publicText } from '../../receive/request.js';
import { type Button, button, type Message } from '../../send/payload.js';
import { ACCENT_COLOUR, dotted, lines, nameOf, sentences, small } from '../shared/markdown.js';
import { hasRepeats } from '../shared/standings.js';
import { modeName } from '../shared/titles.js';

export const leaderboardHandlers: Handlers<'page'> = {
  /** Whoever asked for a leaderboard turns its pages. Anyone else gets a copy of their own. */
  async page(request, owner, board, period, level, page, mode) {
    const { play, actor, respond, text } = request;
    const query = { board, period, level: level || null, page, mode: mode === 'all' ? null : mode };
    const found = await loadLeaderboard(play, actor, query);
    if (owner !== actor.playerId) return respond.privately(leaderboardMessage(text, found, actor));
    const words = respond.isOnPublicMessage ? await publicText(request) : text;
    return respond.update(leaderboardMessage(words, found, actor));
  },
};

export function leaderboardMessage(
  text: Catalogue,
  leaderboard: Leaderboard,
  player: Player,
): Message {
  const { scores, games, buttons } = text;
  const { board, period, level, mode, page, pages, rankings } = leaderboard;
  const turnTo = (to: number, label: string): Button =>
    button(
      makeButtonId(
        'page',
        player.playerId,
        board,
        period,
        level ?? 0,
        Math.max(to, 0),
        mode ?? 'all',
      ),
      {
        label,
        disabled: to < 0 || to >= pages,
      },
    );
  const isEmpty = rankings.every(({ players }) => players === 0);
  return {
    content: lines(
      `### 🏆 ${scores.boards[board].title}`,
      dotted(
        scores.periods[period],
        mode ? modeName(text, mode) : scores.allModes,
        level === null ? scores.allLevels : games.level(level),
        pages > 1 && scores.page(page + 1, pages),
      ),
      small(sentences(!isEmpty && scores.boards[board].counts, scores.otherBoards)),
    ),
    embeds: rankings
      .map((ranking, index) => ({
        ...rankingEmbed(text, board, ranking, player),
        title: board === 'fastest' ? Object.values(scores.inputs)[index] : undefined,
      }))
      .filter((_, index) => (isEmpty ? index === 0 : rankings[index].players > 0)),
    buttons:
      pages > 1 ? [[turnTo(page - 1, buttons.previous), turnTo(page + 1, buttons.next)]] : [],
  };
}

function rankingEmbed(
  text: Catalogue,
  board: Leaderboard['board'],
  { entries, own, players }: NamedRanking,
  player: Player,
): APIEmbed {
  const { scores, format } = text;
  const wording = scores.boards[board];
  if (players === 0) return { description: wording.empty, color: ACCENT_COLOUR };
  const scoreOf = ({ score, finishes, mode }: NamedEntry): string =>
    dotted(wording.score(score, finishes), mode && modeName(text, mode));
  const isSplitByTime = (entry: NamedEntry): boolean =>
    board === 'daily' && entries.some((it) => it !== entry && scoreOf(it) === scoreOf(entry));
  const rows = entries.map((entry) =>
    dotted(
      `**${format.ordinal(entry.rank)}** ${nameOf(text, entry)}`,
      scoreOf(entry),
      isSplitByTime(entry) && format.duration(entry.time),
    ),
  );
  const who = nameOf(text, own ?? player);
  const place = own
    ? dotted(scores.ownPlace(who, own.rank, players), scoreOf(own))
    : scores.absent(who);
  const isTied = board === 'daily' && hasRepeats(entries.map(({ score }) => score));
  const footer = isTied ? { text: scores.dailyTie } : undefined;
  return { description: lines(...rows, `\n${place}`), footer, color: ACCENT_COLOUR };
}
