// The public card of an open maze or a race.

import type { GameView } from '../../game/view.js';
import { timedDrawing } from '../../ops/metrics.js';
import type { Card } from '../../play/cards.js';
import { drawBoard } from '../../render/pictures/board.js';
import type { Catalogue } from '../../text/catalogue.js';
import { type Button, type Message, type Upload, upload } from '../send/payload.js';
import { dotted, lines } from './markdown.js';
import { championLine, raceButtons, raceFacts, raceStatus, scoreEmbeds } from './race.js';
import { anotherMazeButton, playButton, solutionButton } from './shared-buttons.js';
import { standingsEmbed, winnerLine } from './standings.js';
import { factsOf, seedLine, titleOf } from './titles.js';

/** What is particular to the card of one kind of game. */
interface Face {
  readonly emoji: string;
  readonly facts?: string;
  readonly status: string;
  readonly buttons: readonly Button[];
}

/** Keeping the picture spares a flicker to those who are solving from it. */
export function cardMessage(text: Catalogue, card: Card, keepsPicture = false): Message {
  const { game, standings } = card;
  const { emoji, facts, status, buttons } = faceOf(text, game);
  return {
    content: lines(
      `### ${emoji} ${titleOf(text, game)}`,
      dotted(factsOf(text, game), facts),
      winnerLine(text, standings),
      championLine(text, card),
      game.mode !== 'classic' && game.phase !== 'closed' && text.board.rules[game.mode],
      status,
      seedLine(text, game),
    ),
    embeds: [
      ...(standings.length > 0 ? [standingsEmbed(text, game, standings)] : []),
      ...scoreEmbeds(text, card),
    ],
    buttons: [buttons],
    file: keepsPicture ? 'keep' : picture(card),
  };
}

function faceOf(text: Catalogue, game: GameView): Face {
  if (game.kind === 'race') {
    const [facts, status] = [raceFacts(text, game), raceStatus(text, game)];
    return { emoji: '🏁', facts, status, buttons: raceButtons(text, game) };
  }
  const { id, phase } = game;
  const first = phase === 'closed' ? anotherMazeButton(text, id) : playButton(text, id);
  return {
    emoji: '🧩',
    status: openStatus(text, game),
    buttons: [first, solutionButton(text, id)],
  };
}

function picture({ scene }: Card): Upload | undefined {
  if (!scene) return undefined;
  const drawn = timedDrawing('card', () => drawBoard(scene));
  return upload('maze', drawn);
}

function openStatus({ cards }: Catalogue, { ending, placesGiven }: GameView): string {
  if (ending) return ending === 'revealed' ? cards.closedRevealed : cards.closedIdle;
  return placesGiven > 0 ? cards.stillOpen : cards.firstWins;
}
