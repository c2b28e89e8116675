// Who is running and who has finished.

import type { APIEmbed } from 'discord.js';
import { hasStarted, isInGrace } from '../../../game/game.js';
import { traitsOf } from '../../../game/kinds/traits.js';
import type { GameView } from '../../../game/seeing/view.js';
import {
  fewestMovesWin,
  isFairFinish,
  type MatchScore,
  type Standing,
} from '../../../game/standings.js';
import type { Card } from '../../../play/cards.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { ACCENT_COLOUR, dotted, fitLines, lines, nameOf } from './markdown.js';
import { countOf } from './titles.js';

/** Fifty racers fit in each of these two embeds, and both fit in a message's 6,000 characters. */
const STANDINGS_LENGTH = 3600;
const TABLE_LENGTH = 2050;
const MOST_LISTED = 100;
/** The rows of a match's table that have room for what split a tie: the podium, and the next. */
const TIES_SHOWN = 4;

/** With `squares`, each finisher's stand under their result. Only the first `most` are listed. */
export function standingsEmbed(
  text: Catalogue,
  game: GameView,
  standings: readonly Standing[],
  { squares, most }: { squares?: ReadonlyMap<string, readonly boolean[]>; most?: number } = {},
): APIEmbed {
  const { cards } = text;
  const started = game.phase === 'closed' ? cards.results : cards.standings;
  const listed = standings.slice(0, most ?? MOST_LISTED);
  const all = listed.map((standing, index) =>
    lines(
      standingLine(text, game, standing, index),
      squaresOf(squares?.get(standing.playerId) ?? []),
    ),
  );
  return {
    title: hasStarted(game) ? started : cards.racers(standings.length),
    description: fitLines(text, all, STANDINGS_LENGTH, standings.length),
    footer: tieNote(text, game, listed),
    color: ACCENT_COLOUR,
  };
}

/** Right and wrong squares differ in shape as well as colour. */
export function squaresOf(squares: readonly boolean[]): string {
  return squares.map((isRight) => (isRight ? '🟩' : '❌')).join('');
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

function standingLine(text: Catalogue, game: GameView, standing: Standing, index: number): string {
  const { cards, games, format } = text;
  const { playerId, state, time, steps, medal, input } = standing;
  const who = nameOf(text, standing);
  if (!hasStarted(game)) return dotted(who, playerId === game.hostId && cards.host);
  const assisted = standing.isLate ? text.pastDays.late : standing.assisted && cards.assisted;
  if (state !== 'finished') {
    const [emoji, status] = progressOf(text, game, standing);
    return dotted(`${emoji} ${who}`, status, assisted);
  }
  const hasOwnClock = traitsOf(game).clock === 'own';
  const place = standing.place ?? (hasOwnClock && !standing.assisted ? index + 1 : null);
  return dotted(
    `${place === null ? '🏁' : `**${format.ordinal(place)}**`} ${who}`,
    format.duration(time),
    steps !== null && countOf(text, game, steps),
    hasOwnClock && medal ? games.medals[medal] : input && cards.inputs[input],
    standing.isFirstTry && games.firstTry,
    assisted,
  );
}

/** An emoji and words for a run that has not reached the exit. */
export function progressOf(
  text: Catalogue,
  game: GameView,
  { state, moves }: Standing,
): [string, string] {
  const { cards, games } = text;
  if (state === 'left') return ['👋', cards.left];
  if (state === 'gaveUp') return ['🏳️', cards.gaveUp];
  if (game.phase === 'closed' && !isInGrace(game)) return ['⌛', cards.unfinished];
  // Only a race's card is edited as its players move.
  if (!traitsOf(game).isBrief) return ['🏃', cards.running];
  return moves > 0 ? ['🏃', games.moves(moves)] : ['🤔', cards.thinking];
}

export function tableEmbed(
  text: Catalogue,
  table: readonly MatchScore[],
  isFinal: boolean,
): APIEmbed {
  const { races, scores, format } = text;
  const isTied = ({ points }: MatchScore): boolean =>
    points > 0 && table.filter((other) => other.points === points).length > 1;
  const all = table.map((score, index) =>
    dotted(
      `${format.ordinal(index + 1)} ${nameOf(text, score)}`,
      races.points(score.points),
      index < TIES_SHOWN &&
        isTied(score) &&
        dotted(scores.wins(score.wins), format.duration(score.time)),
    ),
  );
  const title = isFinal ? races.finalTable : races.pointsSoFar;
  const footer = table.some(isTied) ? { text: races.tie } : undefined;
  return { title, description: fitLines(text, all, TABLE_LENGTH), footer, color: ACCENT_COLOUR };
}

export function winnerLine(
  text: Catalogue,
  game: GameView,
  standings: readonly Standing[],
): string | null {
  const winner = standings.find(({ place }) => place === 1);
  if (!winner) return null;
  const who = nameOf(text, winner);
  if (traitsOf(game).clock === 'shared') return text.cards.winner(who, winner.time);
  return text.cards.wonWith(who, resultOf(text, game, winner));
}

/** For a game in which everyone has their own clock. The leader comes first in the standings. */
export function toBeatLine(
  text: Catalogue,
  game: GameView,
  standings: readonly Standing[],
): string | false {
  const finishers = standings.filter(isFairFinish);
  const leader = finishers.find(({ isTooFast }) => !isTooFast);
  if (!leader) return finishers.length === 0 && text.cards.nobodyYet;
  return text.cards.toBeat(nameOf(text, leader), resultOf(text, game, leader));
}

/** How to win must be known before pressing Play. Once there are standings, their footer says it. */
export function howToWinLine(text: Catalogue, { game, standings }: Card): string | false {
  return standings.length === 0 && fewestMovesWin(game, game.mode) && text.cards.fewestMovesWin;
}

export function resultOf(text: Catalogue, game: GameView, { time, steps }: Standing): string {
  const isByMoves = steps !== null && fewestMovesWin(game, game.mode);
  return isByMoves ? text.cards.movesIn(steps, time) : text.format.duration(time);
}
