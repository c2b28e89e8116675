// The buttons that play a board.

import type { Move } from '../../../game/moves.js';
import { isRefusal } from '../../../game/refusal.js';
import { parseRoute } from '../../../game/route/parse.js';
import { press } from '../../../play/board.js';
import type { BoardArguments } from '../../button-ids.js';
import { boardMessage, giveUpQuestion, ROUTE_FIELD, routeModal } from '../../messages/board.js';
import { moveNote, routeProblemMessage } from '../../messages/moves.js';
import { NOTICES } from '../../messages/notices.js';
import type { Handled, Request } from '../../receive/request.js';
import type { Handlers } from './handlers.js';

export const boardHandlers: Handlers<
  'arrow' | 'undo' | 'steps' | 'type' | 'route' | 'askGiveUp' | 'giveUp'
> = {
  arrow: (request, game, owner, revision, direction) =>
    move(request, [game, owner, revision], { type: 'arrow', direction }),
  undo: (request, ...stamp) => move(request, stamp, { type: 'undo' }),
  steps: (request, ...stamp) => move(request, stamp, { type: 'toggleSteps' }),
  giveUp: (request, ...stamp) => move(request, stamp, { type: 'giveUp' }),

  askGiveUp: (request, ...stamp) =>
    ifOwner(request, stamp, () => request.respond.inPlace(giveUpQuestion(stamp))),
  type: (request, ...stamp) =>
    ifOwner(request, stamp, () => request.respond.modal(routeModal(stamp))),

  route(request, ...stamp) {
    const { interaction, respond } = request;
    if (!interaction.isModalSubmit()) return respond.privately(NOTICES.outdated);
    const text = interaction.fields.getTextInputValue(ROUTE_FIELD);
    const strides = parseRoute(text);
    if ('problem' in strides) return respond.privately(routeProblemMessage(strides, text));
    return move(request, stamp, { type: 'route', strides });
  },
};

function ifOwner(
  { actor, respond }: Request,
  [, owner]: BoardArguments,
  then: () => Handled,
): Handled {
  return owner === actor.playerId ? then() : respond.privately(NOTICES.notYourBoard);
}

function move(request: Request, stamp: BoardArguments, made: Move): Handled {
  const { play, actor, respond } = request;
  const [gameId, , revision] = stamp;
  return ifOwner(request, stamp, async () => {
    const result = await press(play, actor, { gameId, revision }, made);
    if (isRefusal(result)) return result;
    return respond.inPlace(boardMessage(result.board, moveNote(made, result)));
  });
}
