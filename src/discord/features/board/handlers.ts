// Opening a board and playing on it.

import { traitsOf } from '../../../game/kinds/traits.js';
import { isRefusal, type Refusal } from '../../../game/refusal.js';
import type { MoveRequest } from '../../../game/runs/moves.js';
import { parseRoute } from '../../../game/runs/route.js';
import { type Board, type MoveResult, openBoard, press, typeRoute } from '../../../play/board.js';
import type { MazeRequest } from '../../../play/puzzles.js';
import { playAgain, practise, startOpenMaze, startSoloMaze } from '../../../play/start.js';
import { routeInEnglish } from '../../../text/route-words.js';
import type { BoardArguments } from '../../buttons.js';
import { type Handled, type Handlers, notify, type Request } from '../../receive/request.js';
import { postCard, refreshPressedCard } from '../card.js';
import { sendReplay } from '../replays.js';
import { boardMessage, giveUpQuestion } from './messages.js';
import {
  mendMessage,
  moveNote,
  quotedRoute,
  ROUTE_FIELD,
  routeBox,
  routeProblemMessage,
  whichMazeMessage,
} from './notes.js';

export const playHandlers: Handlers<
  'new' | 'tryMode' | 'play' | 'begin' | 'again' | 'harder' | 'practise'
> = {
  play: openPressed,
  begin: openPressed,

  async new(request) {
    return showBoard(request, await startSoloMaze(request.play, request.actor, { recipe: {} }));
  },

  async tryMode(request, mode) {
    const recipe = { mode, level: 1 };
    return showBeside(request, await startSoloMaze(request.play, request.actor, { recipe }));
  },

  async again(request, gameId) {
    return showBeside(request, await playAgain(request.play, request.actor, gameId, 'same'));
  },

  async harder(request, gameId) {
    return showBeside(request, await playAgain(request.play, request.actor, gameId, 'harder'));
  },

  async practise(request, gameId) {
    return showBeside(request, await practise(request.play, request.actor, gameId));
  },
};

async function openPressed(request: Request, gameId: string): Handled {
  const board = await openBoard(request.play, request.actor, { gameId });
  await refreshPressedCard(request, gameId);
  return showBoard(request, board);
}

/**
 * The board gets a message of its own, since nothing would lead back to a result that it replaced.
 */
export async function showBeside(request: Request, board: Board | Refusal): Handled {
  return isRefusal(board) ? board : request.respond.privately(boardMessage(request, board));
}

export async function showBoard(request: Request, board: Board | Refusal): Handled {
  return isRefusal(board) ? board : request.respond.inPlace(boardMessage(request, board));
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
    : postCard(request, await startOpenMaze(play, actor, maze));
}

export const boardHandlers: Handlers<
  | 'arrow'
  | 'wait'
  | 'undo'
  | 'restart'
  | 'steps'
  | 'type'
  | 'route'
  | 'mend'
  | 'walk'
  | 'askGiveUp'
  | 'giveUp'
> = {
  arrow: (request, game, owner, revision, direction) =>
    move(request, [game, owner, revision], { type: 'arrow', move: direction }),
  wait: (request, ...shown) => move(request, shown, { type: 'arrow', move: 'wait' }),
  restart: (request, ...shown) => move(request, shown, { type: 'restart' }),
  undo: (request, ...shown) => move(request, shown, { type: 'undo' }),
  steps: (request, ...shown) => move(request, shown, { type: 'toggleSteps' }),
  giveUp: (request, ...shown) => move(request, shown, { type: 'giveUp' }),

  askGiveUp: (request, ...shown) =>
    ifOwner(request, shown, () => request.respond.inPlace(giveUpQuestion(request.text, shown))),
  type: (request, ...shown) =>
    ifOwner(request, shown, () => request.respond.modal(routeBox(request.text, shown))),

  mend: (request, ...shown) =>
    ifOwner(request, shown, () =>
      request.respond.modal(routeBox(request.text, shown, routeOnPressed(request))),
    ),
  walk: (request, gameId) => walkTypedRoute(request, routeOnPressed(request), gameId),

  route(request, ...shown) {
    const { interaction, respond, text } = request;
    if (!interaction.isModalSubmit()) return notify(request, 'outdated');
    const typed = interaction.fields.getTextInputValue(ROUTE_FIELD);
    const strides = parseRoute(routeInEnglish(typed));
    if ('problem' in strides) return respond.privately(mendMessage(text, strides, typed, shown));
    return move(request, shown, { type: 'route', strides });
  },
};

function ifOwner(request: Request, [, owner]: BoardArguments, then: () => Handled): Handled {
  return owner === request.actor.playerId ? then() : notify(request, 'notYourBoard');
}

function move(request: Request, shown: BoardArguments, made: MoveRequest): Handled {
  const { play, actor } = request;
  const [gameId, , revision] = shown;
  return ifOwner(request, shown, async () => {
    const result = await press(play, actor, { gameId, revision }, made);
    if (isRefusal(result)) return result;
    return showMove(request, made, result);
  });
}

function routeOnPressed({ interaction }: Request): string {
  return interaction.isButton() ? quotedRoute(interaction.message.embeds) : '';
}

export async function walkTypedRoute(request: Request, typed: string, gameId?: string): Handled {
  const { play, actor, respond, text } = request;
  const strides = parseRoute(routeInEnglish(typed));
  if ('problem' in strides) return respond.privately(routeProblemMessage(text, strides, typed));
  const result = await typeRoute(play, actor, strides, gameId);
  if (isRefusal(result)) return result;
  if ('between' in result) return respond.privately(whichMazeMessage(text, result, typed));
  return showMove(request, { type: 'route', strides }, result);
}

/** Answers a move with its board, and the move that finishes a challenge with a head-to-head too. */
export async function showMove(request: Request, move: MoveRequest, result: MoveResult): Handled {
  const { respond, text } = request;
  const { board, outcome } = result;
  await respond.inPlace(boardMessage(request, board, moveNote(text, move, result)));
  const hasFinished = !isRefusal(outcome) && outcome.outcome === 'exit';
  const hasRival = traitsOf(board.game).earlyReplay === 'headToHead' && board.game.finishers > 1;
  return hasFinished && hasRival ? sendReplay(request, board.game.id) : undefined;
}
