// The daily maze: the invitation, the shared result and the morning post.

import type { Streak } from '../../game/daily.js';
import { medalFor } from '../../game/standings.js';
import type { DailyResult, Invitation } from '../../play/dailies.js';
import type { Morning } from '../../play/outbox.js';
import type { Picture } from '../../render/picture.js';
import { type Message, upload } from '../send/payload.js';
import { counted, dotted, duration, lines, MEDAL_NAMES, mention, relative } from './markdown.js';
import { dailyButton, playButton } from './shared-buttons.js';
import { standingsEmbed } from './standings.js';
import { boldTitle, sizeOf, titleOf } from './titles.js';

const STANDINGS_SHOWN = 10;

function streakLine(whose: string, { current }: Streak): string | false {
  return current > 0 && `🔥 ${whose} streak: ${counted(current, 'day')}`;
}

export function invitationMessage({ game, streak, serverStreak }: Invitation): Message {
  return {
    content: lines(
      `### ☀️ ${titleOf(game)}`,
      dotted(sizeOf(game), `Ends ${relative(game.endsAt ?? 0)}`),
      'Everyone here gets the same maze, and one attempt. **Play** reveals it and starts your clock.',
      dotted(streakLine('Your', streak), streakLine('Server', serverStreak)),
    ),
    buttons: [[playButton(game.id)]],
  };
}

export function shareMessage({ game, run, review, streak }: DailyResult): Message {
  const medal = medalFor(run, game.par);
  const { forksRight } = review;
  const right = forksRight.filter(Boolean).length;
  return {
    content: lines(
      `☀️ ${mention(run)} solved ${boldTitle(game)}`,
      dotted(
        duration(run.time),
        medal ? MEDAL_NAMES[medal] : 'No medal',
        streakLine('Their', streak),
      ),
      forksRight.map((isRight) => (isRight ? '🟩' : '🟥')).join(''),
      `-# ${right} of ${counted(forksRight.length, 'fork')} without a slip`,
    ),
    buttons: [[dailyButton()]],
  };
}

export function morningMessage(morning: Morning, heatMap: Picture | null): Message {
  const { today, yesterday, serverStreak } = morning;
  const winner = yesterday?.standings.find((run) => run.place === 1);
  const leaders = yesterday?.standings.slice(0, STANDINGS_SHOWN) ?? [];
  const title = `${yesterday && titleOf(yesterday.game)}: ${counted(yesterday?.standings.length ?? 0, 'player')}`;
  return {
    content: lines(
      `### ☀️ ${titleOf(today)} is ready`,
      dotted(
        sizeOf(today),
        `Ends ${relative(today.endsAt ?? 0)}`,
        streakLine('Server', serverStreak),
      ),
      winner
        ? `🏆 ${mention(winner)} won the last one, in ${duration(winner.time)}.`
        : 'Nobody solved the last one. Today’s is there for the taking!',
      heatMap && '-# The map shows where players went wrong in it.',
    ),
    embeds:
      yesterday && leaders.length > 0
        ? [{ ...standingsEmbed(yesterday.game, leaders), title }]
        : [],
    buttons: [[dailyButton()]],
    file: heatMap ? upload('heat-map', heatMap) : undefined,
  };
}
