// Who is running and who has finished.

import type { APIEmbed } from 'discord.js';
import { hasStarted } from '../../game/game.js';
import type { MatchScore, Standing } from '../../game/standings.js';
import type { GameView } from '../../game/view.js';
import type { Catalogue } from '../../text/catalogue.js';
import { ACCENT_COLOUR, dotted, fitLines, mention } from './markdown.js';

/** Fifty racers fit in each, and together they stay under a message's 6,000 characters. */
const STANDINGS_LENGTH = 3800;
const TABLE_LENGTH = 2100;

export function standingsEmbed(
  text: Catalogue,
  game: GameView,
  standings: readonly Standing[],
): APIEmbed {
  const { cards } = text;
  const started = game.phase === 'closed' ? cards.results : cards.standings;
  const all = standings.map((standing) => standingLine(text, game, standing));
  return {
    title: hasStarted(game) ? started : cards.racers(standings.length),
    description: fitLines(text, all, STANDINGS_LENGTH),
    color: ACCENT_COLOUR,
  };
}

function standingLine(text: Catalogue, game: GameView, standing: Standing): string {
  const { cards, games, format } = text;
  const { playerId, state, place, time, steps, medal, input } = standing;
  const who = mention(standing);
  if (!hasStarted(game)) return dotted(who, playerId === game.hostId && cards.host);
  const assisted = standing.assisted && cards.assisted;
  if (state !== 'finished') {
    const [emoji, status] = progressOf(text, game, standing);
    return dotted(`${emoji} ${who}`, status, assisted);
  }
  return dotted(
    `${place === null ? '🏁' : `**${format.ordinal(place)}**`} ${who}`,
    format.duration(time),
    steps !== null && games.steps(steps),
    game.kind === 'daily' && medal ? games.medals[medal] : input && cards.inputs[input],
    assisted,
  );
}

function progressOf({ cards }: Catalogue, game: GameView, { state }: Standing): [string, string] {
  if (state === 'left') return ['👋', cards.left];
  if (state === 'gaveUp') return ['🏳️', cards.gaveUp];
  return game.phase === 'closed' ? ['⌛', cards.unfinished] : ['🏃', cards.running];
}

export function tableEmbed(
  text: Catalogue,
  table: readonly MatchScore[],
  isFinal: boolean,
): APIEmbed {
  const { races, format } = text;
  const all = table.map((score, index) =>
    dotted(`${format.ordinal(index + 1)} ${mention(score)}`, races.points(score.points)),
  );
  const title = isFinal ? races.finalTable : races.pointsSoFar;
  return { title, description: fitLines(text, all, TABLE_LENGTH), color: ACCENT_COLOUR };
}

export function winnerLine({ cards }: Catalogue, standings: readonly Standing[]): string | null {
  const winner = standings.find(({ place }) => place === 1);
  return winner ? cards.winner(mention(winner), winner.time) : null;
}
