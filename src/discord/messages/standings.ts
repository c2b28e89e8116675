// Who is running and who has finished. Never where anyone is, which would give the route away.

import type { APIEmbed } from 'discord.js';
import { type Game, hasStarted } from '../../game/game.js';
import type { Run } from '../../game/run.js';
import { type MatchScore, medalFor } from '../../game/standings.js';
import {
  ACCENT_COLOUR,
  counted,
  dotted,
  duration,
  fitLines,
  MEDAL_NAMES,
  mention,
  ordinal,
} from './markdown.js';
import { showsRouteFacts } from './titles.js';

/** Fifty racers fit in each, and together they stay under a message's 6,000 characters. */
const STANDINGS_LENGTH = 3800;
const TABLE_LENGTH = 2100;

const INPUT_NAMES = { buttons: 'buttons', typing: 'typing', both: 'mixed' } as const;

export function standingsEmbed(game: Game, runs: readonly Run[]): APIEmbed {
  const title = !hasStarted(game)
    ? `Racers (${runs.length})`
    : game.phase === 'closed'
      ? 'Results'
      : 'Standings';
  const all = runs.map((run) => standingLine(game, run));
  return { title, description: fitLines(all, STANDINGS_LENGTH), color: ACCENT_COLOUR };
}

function standingLine(game: Game, run: Run): string {
  const who = mention(run);
  if (!hasStarted(game)) return dotted(who, run.playerId === game.hostId && 'host');
  const assisted = run.assisted && 'assisted';
  if (run.state !== 'finished') return dotted(progressLine(game, run), assisted);

  const medal = game.kind === 'daily' && medalFor(run, game.par);
  return dotted(
    `${run.place === null ? '🏁' : `**${ordinal(run.place)}**`} ${who}`,
    duration(run.time),
    showsRouteFacts(game) && counted(run.steps, 'step'),
    medal ? MEDAL_NAMES[medal] : run.input && INPUT_NAMES[run.input],
    assisted,
  );
}

function progressLine(game: Game, run: Run): string {
  const who = mention(run);
  if (run.state === 'left') return `👋 ${who} · left`;
  if (run.state === 'gaveUp') return `🏳️ ${who} · gave up`;
  return game.phase === 'closed' ? `⌛ ${who} · didn’t finish` : `🏃 ${who} · running`;
}

export function tableEmbed(table: readonly MatchScore[], isFinal: boolean): APIEmbed {
  const all = table.map(
    (score, index) => `${ordinal(index + 1)} ${mention(score)} · ${counted(score.points, 'point')}`,
  );
  const title = isFinal ? 'Final table' : 'Points so far';
  return { title, description: fitLines(all, TABLE_LENGTH), color: ACCENT_COLOUR };
}

export function winnerLine(runs: readonly Run[]): string | null {
  const winner = runs.find((run) => run.place === 1);
  return winner
    ? `🏆 ${mention(winner)} reached the exit first, in ${duration(winner.time)}!`
    : null;
}
