// A player's private board.

import { hasRivals, traitsOf } from '../../game/kinds.js';
import { allowsInput } from '../../game/moves.js';
import { timedDrawing } from '../../ops/metrics.js';
import type { Board } from '../../play/board.js';
import { drawBoard } from '../../render/pictures/board.js';
import type { Catalogue } from '../../text/catalogue.js';
import { type Message, upload } from '../send/payload.js';
import { controls, whatNext } from './board-buttons.js';
import { dotted, lines, relative, sentences, small } from './markdown.js';
import { boldTitle, seedLine, sizeOf } from './titles.js';

export function boardMessage(text: Catalogue, board: Board, note: string | null = null): Message {
  const { game, standing, steps, scene, isLive } = board;
  const heading = dotted(
    boldTitle(text, game),
    sizeOf(text, game),
    text.games.steps(steps),
    game.rating && text.games.par(game.rating.par),
    standing.assisted && text.board.assisted,
  );
  const picture = timedDrawing('board', () => drawBoard(scene));
  return {
    content: lines(heading, note, isLive ? small(guidance(text, board)) : ending(text, board)),
    buttons: isLive ? controls(text, board) : whatNext(text, board),
    file: upload('board', picture),
  };
}

function guidance({ board }: Catalogue, { game, singleSteps }: Board): string {
  const arrows = singleSteps ? board.arrowsStep : board.arrowsRun;
  return sentences(
    allowsInput(game, 'buttons') ? arrows : board.typingOnly,
    game.options.fog && !game.isFromFile && board.exitOnTheRight,
    game.endsAt !== null && board.ends(relative(game.endsAt)),
  );
}

function ending(text: Catalogue, board: Board): string {
  const { game, standing } = board;
  const isWaiting = traitsOf(game).spoilers === 'afterClose' && game.phase !== 'closed';
  const next = isWaiting ? small(text.board.afterTheRound) : seedLine(text, game);
  if (standing.state === 'finished') return lines(result(text, board), next);
  return lines(standing.state === 'running' ? text.board.closed : text.board.gaveUp, next);
}

function result(
  { board, games }: Catalogue,
  { game, standing, placeSoFar, streak }: Board,
): string {
  const { time, medal, place, assisted } = standing;
  return lines(
    board.finished(time),
    dotted(
      medal && games.medals[medal],
      placeSoFar !== null && board.placeSoFar(placeSoFar),
      place !== null && hasRivals(game) && board.place(place),
      assisted && board.assistedNoPlace,
      !!streak && board.streak(streak),
    ),
  );
}
