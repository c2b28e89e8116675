// A leaderboard, and turning its pages.

import type { APIEmbed } from 'discord.js';
import type { Player } from '../../../game/runs/run.js';
import type { Scoring } from '../../../game/seasons.js';
import { PERIODS } from '../../../game/time/calendar.js';
import {
  type Leaderboard,
  type LeaderboardQuery,
  loadLeaderboard,
  type NamedEntry,
  type NamedRanking,
} from '../../../play/records/leaderboard.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { makeButtonId } from '../../buttons.js';
import {
  type Handled,
  type Handlers,
  publicText,
  type Request,
  withWorkerPlace,
} from '../../receive/request.js';
import { type Button, button, type Message, upload } from '../../send/payload.js';
import { ACCENT_COLOUR, dotted, lines, nameOf, sentences, small } from '../shared/markdown.js';
import { hasRepeats } from '../shared/standings.js';
import { modeName } from '../shared/titles.js';
import { hallOfFameEmbed, holderLines } from './honours.js';

export const leaderboardHandlers: Handlers<'page'> = {
  /** Whoever asked for a leaderboard turns its pages. Anyone else gets a copy of their own. */
  async page(request, owner, board, period, level, page, mode) {
    const { actor, respond, text } = request;
    const query = { board, period, level: level || null, page, mode: mode === 'all' ? null : mode };
    if (owner !== actor.playerId) return showLeaderboard(request, query, text, 'privately');
    return showLeaderboard(
      request,
      query,
      respond.isOnPublicMessage ? await publicText(request) : text,
      'update',
    );
  },
};

export async function showLeaderboard(
  request: Request,
  query: LeaderboardQuery,
  text: Catalogue,
  how: 'publicly' | 'privately' | 'update',
): Handled {
  const { play, actor, respond, worker } = request;
  const found = await loadLeaderboard(play, actor, query);
  const { podium } = found;
  const message = leaderboardMessage(text, found, actor);
  if (!podium?.top.length) return respond[how](message);
  return withWorkerPlace(request, async () =>
    respond[how]({ ...message, file: upload('podium', await worker.run('podium', podium, text)) }),
  );
}

function leaderboardMessage(text: Catalogue, leaderboard: Leaderboard, player: Player): Message {
  const { scores, seasons, games, buttons } = text;
  const { board, period, level, mode, page, pages, rankings, scoring, podium, hall } = leaderboard;
  const turnTo = (to: number, label: string): Button => {
    const id = makeButtonId(
      'page',
      player.playerId,
      board,
      period ?? 'all',
      level ?? 0,
      Math.max(to, 0),
      mode ?? 'all',
    );
    return button(id, { label, disabled: to < 0 || to >= pages });
  };
  const isEmpty = !hall?.count && rankings.every(({ players }) => players === 0);
  const { title, counts } = board === 'champions' ? seasons.hall : scores.boards[board];
  // It is too late to tell anyone how to get on the board of a past period.
  const emptyPast = period && PERIODS[period]?.ago ? { empty: seasons.noResults } : {};
  const bestDays = scoring?.bestDays ? seasons.bestDays(scoring.bestDays) : null;
  const filters =
    period &&
    dotted(
      scores.periods[period],
      mode ? modeName(text, mode) : scores.allModes,
      level === null ? scores.allLevels : games.level(level),
    );
  return {
    content: lines(
      `### 🏆 ${title}`,
      dotted(filters, pages > 1 && scores.page(page + 1, pages)),
      podium && holderLines(text, podium),
      small(sentences(!isEmpty && counts, bestDays, scores.otherBoards)),
    ),
    embeds:
      board === 'champions'
        ? [hallOfFameEmbed(text, hall?.honours ?? [])]
        : rankings
            .map((ranking, index) => ({
              ...rankingEmbed(
                text,
                { ...scores.boards[board], ...emptyPast },
                ranking,
                player,
                scoring,
              ),
              title: rankings.length > 1 ? Object.values(scores.inputs)[index] : undefined,
            }))
            .filter((_, index) => (isEmpty ? index === 0 : rankings[index].players > 0)),
    buttons:
      pages > 1 ? [[turnTo(page - 1, buttons.previous), turnTo(page + 1, buttons.next)]] : [],
  };
}

function rankingEmbed(
  text: Catalogue,
  wording: Catalogue['scores']['boards']['daily'],
  { entries, own, players }: NamedRanking,
  player: Player,
  scoring: Scoring | undefined,
): APIEmbed {
  const { scores, format } = text;
  if (players === 0) return { description: wording.empty, color: ACCENT_COLOUR };
  const scoreOf = ({ score, finishes, mode }: NamedEntry): string =>
    dotted(wording.score(score, finishes), mode && modeName(text, mode));
  /** What splits the entry from those with the same points. Its score already tells its days. */
  const tieBreaksOf = (entry: NamedEntry): string | false => {
    const level = entries.filter((other) => other !== entry && other.score === entry.score);
    if (!scoring || level.length === 0) return false;
    const { tieBreak } = scoring;
    return dotted(
      tieBreak === 'firstTries' && `✨ ${entry.firstTries}`,
      level.some((other) => other[tieBreak] === entry[tieBreak]) && format.duration(entry.time),
    );
  };
  const rows = entries.map((entry) =>
    dotted(
      `**${format.ordinal(entry.rank)}** ${nameOf(text, entry)}`,
      scoreOf(entry),
      tieBreaksOf(entry),
    ),
  );
  const who = nameOf(text, own ?? player);
  const place = own
    ? dotted(scores.ownPlace(who, own.rank, players), scoreOf(own))
    : scores.absent(who);
  const isTied = scoring && hasRepeats(entries.map(({ score }) => score));
  const footer = isTied ? { text: text.seasons.ties[scoring.tieBreak] } : undefined;
  return { description: lines(...rows, `\n${place}`), footer, color: ACCENT_COLOUR };
}
