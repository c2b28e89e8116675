// The daily maze: the invitation, the shared result and the morning post.

import type { Streak } from '../../game/daily.js';
import { isClassic } from '../../game/recipe.js';
import { fewestMovesWin } from '../../game/standings.js';
import type { DailyResult, Invitation } from '../../play/dailies.js';
import type { Morning } from '../../play/outbox-messages.js';
import type { Picture } from '../../render/picture.js';
import type { Catalogue } from '../../text/catalogue.js';
import { type Message, upload } from '../send/payload.js';
import { dotted, lines, mention, relative, small } from './markdown.js';
import { beginButton, dailyButton } from './shared-buttons.js';
import { standingsEmbed } from './standings.js';
import { boldTitle, sizeOf, titleOf } from './titles.js';

const STANDINGS_SHOWN = 10;

function streakLine(say: (days: number) => string, { current }: Streak): string | false {
  return current > 0 && say(current);
}

/** They differ in shape as well as colour. */
export function squaresOf(squares: readonly boolean[]): string {
  return squares.map((isRight) => (isRight ? '🟩' : '❌')).join('');
}

export function invitationMessage(text: Catalogue, invitation: Invitation): Message {
  const { daily, games } = text;
  const { game, streak, serverStreak } = invitation;
  return {
    content: lines(
      `### ☀️ ${titleOf(text, game)}`,
      dotted(
        sizeOf(text, game),
        game.options.fog && games.fog,
        games.ends(relative(game.endsAt ?? 0)),
      ),
      game.mode !== 'classic' && text.board.rules[game.mode],
      daily.invitation,
      fewestMovesWin(game, game.mode) && text.cards.fewestMovesWin,
      dotted(streakLine(daily.yourStreak, streak), streakLine(daily.serverStreak, serverStreak)),
    ),
    buttons: [[beginButton(text, game.id)]],
  };
}

export function shareMessage(text: Catalogue, result: DailyResult): Message {
  const { daily, games, format } = text;
  const { game, standing, review, streak } = result;
  const { squares, squaresAre } = review;
  return {
    content: lines(
      daily.solved(mention(standing), boldTitle(text, game)),
      dotted(
        !isClassic(game) && games.moves(review.steps),
        format.duration(standing.time),
        standing.medal ? games.medals[standing.medal] : daily.noMedal,
        streakLine(daily.theirStreak, streak),
      ),
      squaresOf(squares),
      small(daily.squares[squaresAre](squares.filter(Boolean).length, squares.length)),
    ),
    buttons: [[dailyButton(text)]],
  };
}

export function morningMessage(text: Catalogue, morning: Morning, heat: Picture | null): Message {
  const { daily, games } = text;
  const { today, yesterday, serverStreak } = morning;
  const standings = yesterday?.standings ?? [];
  const winner = standings.find(({ place }) => place === 1);
  const results = yesterday && {
    ...standingsEmbed(text, yesterday.game, standings.slice(0, STANDINGS_SHOWN)),
    title: daily.lastPlayers(titleOf(text, yesterday.game), standings.length),
  };
  return {
    content: lines(
      `### ☀️ ${daily.ready(titleOf(text, today))}`,
      dotted(
        sizeOf(text, today),
        today.options.fog && games.fog,
        games.ends(relative(today.endsAt ?? 0)),
        streakLine(daily.serverStreak, serverStreak),
      ),
      winner
        ? daily.lastWinner(mention(winner), winner.time)
        : yesterday?.game.finishers
          ? daily.lastWinnerGone
          : daily.lastUnsolved,
      heat && small(daily.heatMap),
    ),
    embeds: results && standings.length > 0 ? [results] : [],
    buttons: [[dailyButton(text)]],
    file: heat ? upload('heat-map', heat) : undefined,
  };
}
