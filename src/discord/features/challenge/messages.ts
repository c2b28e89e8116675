// A challenge's card, and the message that tells a challenger how their duel ended.

import { userMention } from 'discord.js';
import type { Grade } from '../../../game/recipe.js';
import type { GameView } from '../../../game/seeing/view.js';
import { isFairFinish, type Standing } from '../../../game/standings.js';
import type { Card } from '../../../play/cards.js';
import type { Duel } from '../../../play/kinds/duels.js';
import type { Catalogue } from '../../../text/catalogue.js';
import type { Message } from '../../send/payload.js';
import { beginButton, lookBackButtons, replayButton } from '../shared/buttons.js';
import { dotted, lines, nameOf, relative, small } from '../shared/markdown.js';
import { howToWinLine, progressOf, resultOf, toBeatLine } from '../shared/standings.js';
import { boldTitle, type CardFace, starsAndPar } from '../shared/titles.js';

export function challengeFace(text: Catalogue, card: Card): CardFace {
  const { game, standings, awaited, author } = card;
  const { challenges, games } = text;
  const { id, endsAt } = game;
  const byline = author && challenges.author(nameOf(text, author));
  if (game.phase === 'closed') {
    const over = game.ending === 'stopped' ? text.moderation.stopped : challenges.over;
    return { emoji: '⚔️', status: lines(byline, over), buttons: [lookBackButtons(text, game)] };
  }
  const status = lines(
    byline,
    // The bot mentions someone only to notify them.
    awaited && challenges.named(userMention(awaited)),
    toBeatLine(text, game, standings),
    challenges.rules,
    howToWinLine(text, card),
  );
  return {
    emoji: '⚔️',
    facts: games.ends(relative(endsAt ?? 0)),
    status,
    buttons: [[beginButton(text, id)]],
  };
}

/** The card hides the stars and the par, so the author hears them in private. */
export function authorMessage(text: Catalogue, grade: Grade): Message {
  return { content: lines(text.challenges.yours, starsAndPar(text, grade)) };
}

export function duelMessage(text: Catalogue, { game, challengerId, standings }: Duel): Message {
  const { duel } = text.challenges;
  const [leader, other] = standings;
  const isWon = other && isFairFinish(leader);
  const noWinner = other ? duel.unsolved : duel.unanswered;
  return {
    content: lines(
      `⚔️ ${duel.over(userMention(challengerId), boldTitle(text, game))}`,
      isWon ? duel.won(nameOf(text, leader)) : noWinner,
      ...standings.map((each) => dotted(nameOf(text, each), outcomeOf(text, game, each))),
      game.phase !== 'closed' && small(duel.stillOpen),
    ),
    buttons: [game.finishers > 1 ? [replayButton(text, game.id)] : []],
    pings: challengerId,
  };
}

function outcomeOf(text: Catalogue, game: GameView, standing: Standing): string {
  if (standing.state === 'finished') return resultOf(text, game, standing);
  if (standing.state === 'watching') return text.challenges.duel.didNotPlay;
  return progressOf(text, game, standing)[1];
}
