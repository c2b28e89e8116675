// The daily maze: its public card, a player's invitation, and their shared result. Where a server
// has a morning post, that post is the card.

import { type APIEmbed, roleMention } from 'discord.js';
import { graceEnd } from '../../../game/game.js';
import type { Streak } from '../../../game/kinds/daily.js';
import type { GameView } from '../../../game/seeing/view.js';
import { fewestMovesWin, type Standing } from '../../../game/standings.js';
import { modeOf } from '../../../maze/puzzle.js';
import type { Card } from '../../../play/cards.js';
import type { DailyResult, Invitation } from '../../../play/kinds/dailies.js';
import { type Day, LEADERS_SHOWN, type Yesterday } from '../../../play/kinds/daily-card.js';
import { type Catalogue, modeWords } from '../../../text/catalogue.js';
import { titleOf } from '../../../text/names.js';
import type { Squares } from '../../../worker/jobs.js';
import type { Message } from '../../send/payload.js';
import { remindButton } from '../roles.js';
import { beginButton, dailyButton, pastDayButton, replayButton } from '../shared/buttons.js';
import { clockTime, dotted, lines, nameOf, relative, small } from '../shared/markdown.js';
import {
  howToWinLine,
  resultOf,
  squaresOf,
  standingsEmbed,
  toBeatLine,
  winnerLine,
} from '../shared/standings.js';
import { boldTitle, sizeOf } from '../shared/titles.js';

const YESTERDAYS_SHOWN = 10;

export function dailyCard(text: Catalogue, card: Card, day: Day): Message {
  const { game, standings } = card;
  const { daily } = text;
  const { serverStreak, squares, yesterday, reminderRoleId } = day;
  const isOpen = game.phase !== 'closed';
  const title = titleOf(text, game);
  const today = {
    ...standingsEmbed(text, game, standings, { squares, most: LEADERS_SHOWN }),
    title: daily.players(title, standings.length),
  };
  const lookBack = game.movers > 0 ? [replayButton(text, game.id)] : [];
  return {
    content: lines(
      `### ☀️ ${yesterday ? daily.ready(title) : title}`,
      dotted(dailyFacts(text, game), streakLine(daily.serverStreak, serverStreak)),
      reminderRoleId && `🔔 ${roleMention(reminderRoleId)}`,
      yesterday && lastResult(text, yesterday),
      isOpen
        ? standings.length > 0 && toBeatLine(text, game, standings)
        : ending(text, game, standings),
      isOpen && modeWords(text, game).rule,
      isOpen && howToWinLine(text, card),
      isOpen && small(daily.invitation),
      !!yesterday?.game.movers && small(daily.heatMap(titleOf(text, yesterday.game))),
    ),
    embeds: [
      ...(standings.length > 0 ? [today] : []),
      ...(yesterday ? lastStandings(text, yesterday) : []),
    ],
    buttons: [
      isOpen
        ? [beginButton(text, game.id), ...(reminderRoleId ? [remindButton(text)] : [])]
        : [...lookBack, pastDayButton(text, game), dailyButton(text)],
    ],
    // A morning post's picture is the day before's heat map.
    file: yesterday ? 'keep' : undefined,
  };
}

function dailyFacts(text: Catalogue, game: GameView): string {
  const ends = game.phase !== 'closed' && text.games.ends(relative(game.endsAt ?? 0));
  return dotted(sizeOf(text, game), game.options.fog && text.games.fog, ends);
}

function ending(text: Catalogue, game: GameView, standings: readonly Standing[]): string {
  const unplaced = standings.some(({ isLate }) => isLate)
    ? text.pastDays.solvedLate
    : text.daily.unsolved;
  const noWinner = game.placesGiven > 0 ? text.daily.winnerGone : unplaced;
  return winnerLine(text, game, standings) ?? noWinner;
}

function lastResult(text: Catalogue, { game, standings }: Yesterday): string {
  const { daily } = text;
  const winner = standings.find(({ place }) => place === 1);
  if (winner) return daily.lastWinner(nameOf(text, winner), resultOf(text, game, winner));
  if (game.placesGiven > 0) return daily.lastWinnerGone;
  return standings.some(({ isLate }) => isLate) ? text.pastDays.lastSolvedLate : daily.lastUnsolved;
}

function lastStandings(text: Catalogue, { game, standings }: Yesterday): APIEmbed[] {
  if (standings.length === 0) return [];
  const title = text.daily.players(titleOf(text, game), standings.length);
  return [{ ...standingsEmbed(text, game, standings, { most: YESTERDAYS_SHOWN }), title }];
}

export function streakLine(say: (days: number) => string, { current }: Streak): string | false {
  return current > 0 && say(current);
}

export function invitationMessage(text: Catalogue, invitation: Invitation): Message {
  const { daily, pastDays } = text;
  const { game, streak, serverStreak, toBeat, unfinished } = invitation;
  const finish = unfinished ? [pastDayButton(text, unfinished, titleOf(text, unfinished))] : [];
  return {
    content: lines(
      `### ☀️ ${titleOf(text, game)}`,
      dailyFacts(text, game),
      modeWords(text, game).rule,
      toBeat && toBeatLine(text, game, [toBeat]),
      daily.invitation,
      fewestMovesWin(game, game.mode) && text.cards.fewestMovesWin,
      dotted(streakLine(daily.yourStreak, streak), streakLine(daily.serverStreak, serverStreak)),
      unfinished &&
        pastDays.unfinished(boldTitle(text, unfinished), clockTime(graceEnd(unfinished) ?? 0)),
    ),
    buttons: [[beginButton(text, game.id), ...finish]],
  };
}

export function shareMessage(
  text: Catalogue,
  result: DailyResult,
  { squares, squaresAre }: Squares,
): Message {
  const { daily, games, format } = text;
  const { game, standing, run, streak } = result;
  return {
    content: lines(
      daily.solved(nameOf(text, standing), boldTitle(text, game)),
      dotted(
        !modeOf(game).isPlain && games.moves(run.steps),
        format.duration(standing.time),
        standing.medal ? games.medals[standing.medal] : daily.noMedal,
        standing.isLate && text.pastDays.late,
        standing.isFirstTry && games.firstTry,
        streakLine(daily.theirStreak, streak),
      ),
      squaresOf(squares),
      small(daily.squares[squaresAre](squares.filter(Boolean).length, squares.length)),
    ),
    buttons: [[dailyButton(text)]],
  };
}
