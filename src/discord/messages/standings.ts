// Who is running and who has finished.

import type { APIEmbed } from 'discord.js';
import { hasStarted } from '../../game/game.js';
import type { MatchScore, Standing } from '../../game/standings.js';
import { fewestMovesWin } from '../../game/standings.js';
import type { GameView } from '../../game/view.js';
import type { Catalogue } from '../../text/catalogue.js';
import { ACCENT_COLOUR, dotted, fitLines, mention } from './markdown.js';
import { countOf } from './titles.js';

/** Fifty racers fit in each, and together they stay under a message's 6,000 characters. */
const STANDINGS_LENGTH = 3600;
const TABLE_LENGTH = 2050;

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
    footer: tieNote(text, game, standings),
    color: ACCENT_COLOUR,
  };
}

function tieNote(
  text: Catalogue,
  game: GameView,
  standings: readonly Standing[],
): APIEmbed['footer'] {
  const placed = standings.filter(({ place }) => place !== null);
  if (fewestMovesWin(game, game.mode)) return { text: text.cards.fewestMovesWin };
  return hasRepeats(placed.map(({ time }) => text.format.duration(time)))
    ? { text: text.cards.tie }
    : undefined;
}

export function hasRepeats(values: readonly unknown[]): boolean {
  return new Set(values).size < values.length;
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
    steps !== null && countOf(text, game, steps),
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
  const points = table.map((score) => score.points).filter(Boolean);
  const footer = hasRepeats(points) ? { text: races.tie } : undefined;
  return { title, description: fitLines(text, all, TABLE_LENGTH), footer, color: ACCENT_COLOUR };
}

export function winnerLine({ cards }: Catalogue, standings: readonly Standing[]): string | null {
  const winner = standings.find(({ place }) => place === 1);
  return winner ? cards.winner(mention(winner), winner.time) : null;
}
