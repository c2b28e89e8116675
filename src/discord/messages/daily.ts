// The daily maze: the invitation, the shared result and the morning post.

import type { Streak } from '../../game/daily.js';
import type { DailyResult, Invitation } from '../../play/dailies.js';
import type { Morning } from '../../play/outbox-messages.js';
import type { Picture } from '../../render/picture.js';
import type { Catalogue } from '../../text/catalogue.js';
import { type Message, upload } from '../send/payload.js';
import { dotted, lines, mention, relative, small } from './markdown.js';
import { dailyButton, playButton } from './shared-buttons.js';
import { standingsEmbed } from './standings.js';
import { boldTitle, sizeOf, titleOf } from './titles.js';

const STANDINGS_SHOWN = 10;

function streakLine(say: (days: number) => string, { current }: Streak): string | false {
  return current > 0 && say(current);
}

export function invitationMessage(text: Catalogue, invitation: Invitation): Message {
  const { daily, games } = text;
  const { game, streak, serverStreak } = invitation;
  return {
    content: lines(
      `### ☀️ ${titleOf(text, game)}`,
      dotted(sizeOf(text, game), games.ends(relative(game.endsAt ?? 0))),
      daily.invitation,
      dotted(streakLine(daily.yourStreak, streak), streakLine(daily.serverStreak, serverStreak)),
    ),
    buttons: [[playButton(text, game.id)]],
  };
}

export function shareMessage(text: Catalogue, result: DailyResult): Message {
  const { daily, games, format } = text;
  const { game, standing, review, streak } = result;
  const { forksRight } = review;
  return {
    content: lines(
      daily.solved(mention(standing), boldTitle(text, game)),
      dotted(
        format.duration(standing.time),
        standing.medal ? games.medals[standing.medal] : daily.noMedal,
        streakLine(daily.theirStreak, streak),
      ),
      forksRight.map((isRight) => (isRight ? '🟩' : '🟥')).join(''),
      small(daily.forksRight(forksRight.filter(Boolean).length, forksRight.length)),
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
        games.ends(relative(today.endsAt ?? 0)),
        streakLine(daily.serverStreak, serverStreak),
      ),
      winner ? daily.lastWinner(mention(winner), winner.time) : daily.lastUnsolved,
      heat && small(daily.heatMap),
    ),
    embeds: results && standings.length > 0 ? [results] : [],
    buttons: [[dailyButton(text)]],
    file: heat ? upload('heat-map', heat) : undefined,
  };
}
