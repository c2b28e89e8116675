// The public card of an open maze or a race.

import type { Ending, Game } from '../../game/game.js';
import { cardScene } from '../../game/sight.js';
import { timedDrawing } from '../../ops/metrics.js';
import type { Card } from '../../play/cards.js';
import { drawBoard } from '../../render/pictures/board.js';
import { type Button, type Message, type Upload, upload } from '../send/payload.js';
import { dotted, lines } from './markdown.js';
import { championLine, raceButtons, raceFacts, raceStatus, scoreEmbeds } from './race.js';
import { anotherMazeButton, playButton, solutionButton } from './shared-buttons.js';
import { standingsEmbed, winnerLine } from './standings.js';
import { factsOf, seedLine, titleOf } from './titles.js';

const ENDINGS: Readonly<Partial<Record<Ending, string>>> = {
  idle: 'Closed after a day without moves.',
  revealed: 'Closed: the solution has been revealed.',
};

/** Keeping the picture spares a flicker to those who are solving from it. */
export function cardMessage(card: Card, keepsPicture = false): Message {
  const { game, standings } = card;
  const isRace = game.kind === 'race';
  return {
    content: lines(
      `### ${isRace ? '🏁' : '🧩'} ${titleOf(game)}`,
      dotted(factsOf(game), isRace && raceFacts(game)),
      winnerLine(standings),
      championLine(card),
      isRace ? raceStatus(game) : openStatus(card),
      seedLine(game),
    ),
    embeds: [
      ...(standings.length > 0 ? [standingsEmbed(game, standings)] : []),
      ...scoreEmbeds(card),
    ],
    buttons: [isRace ? raceButtons(game) : openButtons(game)],
    file: keepsPicture ? 'keep' : picture(game),
  };
}

function picture(game: Game): Upload | undefined {
  const scene = cardScene(game);
  if (!scene) return undefined;
  return upload(
    'maze',
    timedDrawing('card', () => drawBoard(scene)),
  );
}

function openStatus({ game }: Card): string | undefined {
  if (game.ending) return ENDINGS[game.ending];
  const goal = game.placesGiven > 0 ? 'You can still finish!' : 'First to the exit wins!';
  return `${goal} Press **Play**, or type a route with \`/move\`.`;
}

function openButtons({ id, phase }: Game): Button[] {
  return [phase === 'closed' ? anotherMazeButton(id) : playButton(id), solutionButton(id)];
}
