// A game's public card: what every kind's card has in common, and posting it.

import { isRefusal, type Refusal } from '../../game/refusal.js';
import type { GameView } from '../../game/seeing/view.js';
import { timedDrawing } from '../../ops/metrics.js';
import { type Card, cardAnswered, cardOutOfReach, cardPosted } from '../../play/cards.js';
import { drawBoard } from '../../render/board/board-picture.js';
import { type Catalogue, modeWords } from '../../text/catalogue.js';
import { titleOf } from '../../text/names.js';
import { type Handled, publicText, type Request } from '../receive/request.js';
import { type Message, type Upload, upload } from '../send/payload.js';
import { challengeFace } from './challenge/messages.js';
import { coopFace } from './coop/messages.js';
import { dailyCard } from './daily/messages.js';
import { championLine, raceFace, scoreEmbeds } from './race/messages.js';
import { anotherMazeButton, playButton, replayButton, solutionButton } from './shared/buttons.js';
import { dotted, lines } from './shared/markdown.js';
import { standingsEmbed, winnerLine } from './shared/standings.js';
import { type CardFace, factsOf, seedLine } from './shared/titles.js';

/** An edit that `keepsPicture` does not flicker for those who are solving from the card. */
export function cardMessage(text: Catalogue, card: Card, keepsPicture = false): Message {
  const { game, standings, day } = card;
  const file = keepsPicture ? 'keep' : picture(text, card);
  if (day) return dailyCard(text, card, day);
  const { emoji, facts, status, buttons } = faceOf(text, card);
  return {
    content: lines(
      `### ${emoji} ${titleOf(text, game)}`,
      dotted(factsOf(text, game), facts),
      winnerLine(text, game, standings),
      championLine(text, card),
      game.phase !== 'closed' && modeWords(text, game).rule,
      status,
      seedLine(text, game),
    ),
    embeds: [
      ...(standings.length > 0 ? [standingsEmbed(text, game, standings)] : []),
      ...scoreEmbeds(text, card),
    ],
    buttons,
    file,
  };
}

function faceOf(text: Catalogue, card: Card): CardFace {
  const { game, team } = card;
  if (team) return coopFace(text, card, team);
  switch (game.kind) {
    case 'race':
      return raceFace(text, game);
    case 'challenge':
      return challengeFace(text, card);
    // Of these, only an open maze comes this far.
    case 'open':
    case 'solo':
    case 'practice':
    case 'daily':
    case 'coop':
    case 'journey':
    case 'rated':
      return openFace(text, game);
  }
}

function openFace(text: Catalogue, game: GameView): CardFace {
  const { cards } = text;
  const { id, ending, placesGiven, finishers } = game;
  const closed = ending === 'revealed' ? cards.closedRevealed : cards.closedIdle;
  const first = ending ? anotherMazeButton(text, id) : playButton(text, id);
  return {
    emoji: '🧩',
    status: ending ? closed : placesGiven > 0 ? cards.stillOpen : cards.firstWins,
    buttons: [
      [first, solutionButton(text, id), ...(finishers > 1 ? [replayButton(text, id)] : [])],
    ],
  };
}

function picture(text: Catalogue, { scene }: Card): Upload | undefined {
  if (!scene) return undefined;
  const drawn = timedDrawing('card', () => drawBoard(scene, text));
  return upload('maze', drawn);
}

/** `pings` is the id of someone whom the card names, and who is to be notified. */
export async function postCard(request: Request, card: Card | Refusal, pings?: string): Handled {
  if (isRefusal(card)) return card;
  const message = { ...cardMessage(await publicText(request), card), pings };
  return request.respond.publicly(message, (id, isPublicReply) =>
    cardPosted(request.play, card.game.id, id, isPublicReply),
  );
}

/** Where the bot cannot edit a card by itself, a press on it is answered with the card first. */
export async function refreshPressedCard(request: Request, gameId: string): Promise<void> {
  const { play, actor, interaction, respond } = request;
  if (!interaction.isButton() || !respond.isOnPublicMessage) return;
  const card = await cardOutOfReach(play, actor, gameId, interaction.message.id);
  if (card) await answerWithCard(request, card);
}

/** For a press on the card itself, whose token from then on edits it and posts its replay. */
export async function answerWithCard(request: Request, card: Card): Promise<void> {
  const { play, actor, interaction, respond } = request;
  await respond.update(cardMessage(await publicText(request), card));
  if (interaction.isButton()) await cardAnswered(play, actor, card, interaction.message.id);
}
