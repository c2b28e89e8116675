// Answers that both commands and buttons give.

import { isRefusal, type Refusal } from '../../game/refusal.js';
import { parseRoute } from '../../game/route/parse.js';
import type { Board } from '../../play/board.js';
import { typeRoute } from '../../play/board.js';
import { type Card, cardPosted, cardPressed } from '../../play/cards.js';
import { openDaily } from '../../play/dailies.js';
import type { MazeRequest } from '../../play/start.js';
import { startOpenMaze, startSoloMaze } from '../../play/start.js';
import { boardMessage } from '../messages/board.js';
import { cardMessage } from '../messages/card.js';
import { invitationMessage } from '../messages/daily.js';
import { moveNote } from '../messages/moves.js';
import { routeProblemMessage, whichMazeMessage } from '../messages/route-box.js';
import { cardAccess, type Handled, type Request } from '../receive/request.js';

export async function showBoard({ respond, text }: Request, board: Board | Refusal): Handled {
  return isRefusal(board) ? board : respond.inPlace(boardMessage(text, board));
}

export async function showDaily(request: Request): Handled {
  const daily = await openDaily(request.play, request.actor);
  if (isRefusal(daily) || 'scene' in daily) return showBoard(request, daily);
  return request.respond.inPlace(invitationMessage(request.text, daily));
}

export async function postCard({ play, respond, text }: Request, card: Card | Refusal): Handled {
  if (isRefusal(card)) return card;
  return respond.publicly(cardMessage(text, card), (id, isPublicReply) =>
    cardPosted(play, card.game.id, id, isPublicReply),
  );
}

/** Where the bot cannot edit a card by itself, a press on it is answered with the card first. */
export async function refreshPressedCard(request: Request, gameId: string): Promise<void> {
  const { play, actor, interaction, respond, text } = request;
  if (!interaction.isButton() || !respond.isOnPublicMessage) return;
  const card = await cardPressed(play, actor, gameId, interaction.message.id, cardAccess(request));
  if (card) await respond.update(cardMessage(text, card));
}

export async function walkTypedRoute(request: Request, typed: string, gameId?: string): Handled {
  const { play, actor, respond, text } = request;
  const strides = parseRoute(typed);
  if ('problem' in strides) return respond.privately(routeProblemMessage(text, strides, typed));
  const result = await typeRoute(play, actor, strides, gameId);
  if (isRefusal(result)) return result;
  if ('between' in result) return respond.privately(whichMazeMessage(text, result, typed));
  const note = moveNote(text, { type: 'route', strides }, result);
  return respond.inPlace(boardMessage(text, result.board, note));
}

/** Outside a server a maze is private unless the player says otherwise. */
export async function startMaze(
  request: Request,
  maze: MazeRequest,
  isPrivate: boolean | null,
): Handled {
  const { play, actor, interaction } = request;
  return (isPrivate ?? interaction.guildId === null)
    ? showBoard(request, await startSoloMaze(play, actor, maze))
    : postCard(request, await startOpenMaze(play, actor, maze, cardAccess(request)));
}
