import type { APIEmbed } from 'discord.js';
import type { Entry, Leaderboard, Ranking } from '../../play/standings.js';
import type { Catalogue } from '../../text/catalogue.js';
import { makeButtonId } from '../button-ids.js';
import { type Button, button, type Message } from '../send/payload.js';
import { ACCENT_COLOUR, dotted, lines, mention } from './markdown.js';
import { hasRepeats } from './standings.js';
import { modeName } from './titles.js';

export function leaderboardMessage(
  text: Catalogue,
  leaderboard: Leaderboard,
  playerId: string,
): Message {
  const { scores, games, buttons } = text;
  const { board, period, level, mode, page, pages, rankings } = leaderboard;
  const turnTo = (to: number, label: string): Button =>
    button(
      makeButtonId('page', playerId, board, period, level ?? 0, Math.max(to, 0), mode ?? undefined),
      {
        label,
        disabled: to < 0 || to >= pages,
      },
    );
  return {
    content: lines(
      `### 🏆 ${scores.boards[board].title}`,
      dotted(
        scores.periods[period],
        mode && modeName(games, mode),
        level !== null && games.level(level),
        pages > 1 && scores.page(page + 1, pages),
      ),
    ),
    embeds: rankings.map((ranking, index) => ({
      ...rankingEmbed(text, board, ranking, playerId),
      title: board === 'fastest' ? Object.values(scores.inputs)[index] : undefined,
    })),
    buttons:
      pages > 1 ? [[turnTo(page - 1, buttons.previous), turnTo(page + 1, buttons.next)]] : [],
  };
}

function rankingEmbed(
  { scores, format }: Catalogue,
  board: Leaderboard['board'],
  { entries, own, players }: Ranking,
  playerId: string,
): APIEmbed {
  const wording = scores.boards[board];
  if (players === 0) return { description: wording.empty, color: ACCENT_COLOUR };
  const scoreOf = ({ score, finishes }: Entry): string => wording.score(score, finishes);
  const rows = entries.map((entry) =>
    dotted(`**${format.ordinal(entry.rank)}** ${mention(entry)}`, scoreOf(entry)),
  );
  const who = mention({ playerId });
  const place = own
    ? dotted(scores.ownPlace(who, own.rank, players), scoreOf(own))
    : scores.absent(who);
  const isTied = board === 'daily' && hasRepeats(entries.map(({ score }) => score));
  const footer = isTied ? { text: scores.dailyTie } : undefined;
  return { description: lines(...rows, `\n${place}`), footer, color: ACCENT_COLOUR };
}
