import type { APIEmbed } from 'discord.js';
import type { Entry, Leaderboard, Ranking } from '../../play/standings.js';
import { makeButtonId } from '../button-ids.js';
import { type Button, button, type Message } from '../send/payload.js';
import { ACCENT_COLOUR, counted, dotted, duration, lines, mention, ordinal } from './markdown.js';

interface Wording {
  readonly title: string;
  readonly score: (entry: Entry) => string;
  readonly empty: string;
}

const BOARDS: Readonly<Record<Leaderboard['board'], Wording>> = {
  wins: {
    title: 'Most wins',
    score: ({ score }) => counted(score, 'win'),
    empty: 'No wins yet. Beat a rival to the exit of a `/maze` or a `/race`.',
  },
  daily: {
    title: 'Daily maze',
    score: ({ score, finishes }) => `${counted(score, 'point')} from ${counted(finishes, 'day')}`,
    empty: 'No results yet. Play `/daily`: gold earns 3 points, silver 2 and bronze 1.',
  },
  fastest: {
    title: 'Fastest times',
    score: ({ score }) => duration(score),
    empty: 'No times at this level yet. Finish a `/maze`, or ask for another `level`.',
  },
};

const PERIODS = { week: 'This week', month: 'This month', all: 'All time' } as const;
const INPUTS = ['Buttons', 'Typing'];

export function leaderboardMessage(leaderboard: Leaderboard, playerId: string): Message {
  const { board, period, level, page, pages, rankings } = leaderboard;
  const wording = BOARDS[board];
  const turnTo = (to: number, label: string): Button =>
    button(makeButtonId('page', playerId, board, period, level ?? 0, Math.max(to, 0)), {
      label,
      disabled: to < 0 || to >= pages,
    });
  return {
    content: lines(
      `### 🏆 ${wording.title}`,
      dotted(
        PERIODS[period],
        level !== null && `Level ${level}`,
        pages > 1 && `Page ${page + 1} of ${pages}`,
      ),
    ),
    embeds: rankings.map((ranking, index) => ({
      ...rankingEmbed(ranking, wording, playerId),
      title: board === 'fastest' ? INPUTS[index] : undefined,
    })),
    buttons: pages > 1 ? [[turnTo(page - 1, 'Previous'), turnTo(page + 1, 'Next')]] : [],
  };
}

function rankingEmbed(ranking: Ranking, wording: Wording, playerId: string): APIEmbed {
  const { entries, own, players } = ranking;
  if (players === 0) return { description: wording.empty, color: ACCENT_COLOUR };
  const rows = entries.map(
    (entry) => `**${ordinal(entry.rank)}** ${mention(entry)} · ${wording.score(entry)}`,
  );
  const place = own
    ? `is ${ordinal(own.rank)} of ${players} · ${wording.score(own)}`
    : 'isn’t on this board yet.';
  return {
    description: lines(...rows, `\n${mention({ playerId })} ${place}`),
    color: ACCENT_COLOUR,
  };
}
