// The buttons under a board: its controls, or once the run is over, what to do next.

import { allowsInput } from '../../game/moves.js';
import { hasRoundsToCome } from '../../game/race.js';
import { TOP_LEVEL } from '../../maze/levels.js';
import type { Direction } from '../../maze/maze.js';
import type { Board } from '../../play/board.js';
import type { Catalogue } from '../../text/catalogue.js';
import type { BoardArguments } from '../button-ids.js';
import { makeButtonId } from '../button-ids.js';
import { type Button, button } from '../send/payload.js';
import { EMOJI } from './markdown.js';
import { anotherMazeButton, dailyButton, reviewButton, solutionButton } from './shared-buttons.js';

export function controls({ buttons }: Catalogue, board: Board): Button[][] {
  const { game, standing, revision, singleSteps, scene, canUndo } = board;
  const shown: BoardArguments = [game.id, standing.playerId, revision];
  const hasButtons = allowsInput(game, 'buttons');
  const arrow = (direction: Direction): Button => {
    const isUsable = hasButtons && !!scene.player?.moves.includes(direction);
    return button(makeButtonId('arrow', ...shown, direction), {
      emoji: EMOJI[direction],
      style: isUsable ? 'primary' : undefined,
      disabled: !isUsable,
    });
  };
  return [
    [
      // Without a label it is as wide as an arrow, which keeps up above down.
      button(makeButtonId('undo', ...shown), { emoji: '↩️', disabled: !hasButtons || !canUndo }),
      arrow('up'),
      button(makeButtonId('steps', ...shown), {
        label: singleSteps ? buttons.singleStepsOn : buttons.singleStepsOff,
        style: singleSteps ? 'success' : undefined,
        disabled: !hasButtons,
      }),
    ],
    [arrow('left'), arrow('down'), arrow('right')],
    [
      button(makeButtonId('type', ...shown), {
        label: buttons.typeRoute,
        disabled: !allowsInput(game, 'typing'),
      }),
      button(makeButtonId('askGiveUp', ...shown), { label: buttons.giveUp }),
    ],
  ];
}

export function whatNext(text: Catalogue, { game, standing }: Board): Button[][] {
  const { buttons } = text;
  const { id, level } = game;
  const finished = standing.state === 'finished';
  const lookBack = [finished && reviewButton(text, id), solutionButton(text, id)];
  const onward = [
    game.kind === 'daily' && game.phase === 'closed' && dailyButton(text),
    finished &&
      game.kind === 'daily' &&
      button(makeButtonId('share', id), { label: buttons.share, emoji: '📣', style: 'success' }),
    anotherMazeButton(text, id),
    level !== null &&
      level < TOP_LEVEL &&
      button(makeButtonId('harder', id), { label: buttons.nextLevel, style: 'primary' }),
  ];
  const nextRound = button(makeButtonId('round', game.series), {
    label: buttons.nextRound,
    style: 'success',
  });
  const rows = [hasRoundsToCome(game) ? [nextRound] : onward, lookBack];
  return rows.map((row) => row.filter((each) => each !== false));
}
