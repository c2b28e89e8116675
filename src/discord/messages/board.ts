// A player's private board.

import {
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import { isFogged } from '../../game/game.js';
import { allowsInput } from '../../game/moves.js';
import { hasRoundsToCome } from '../../game/race.js';
import { medalFor } from '../../game/standings.js';
import { TOP_LEVEL } from '../../maze/levels.js';
import { type Direction, isOpen } from '../../maze/maze.js';
import { timedDrawing } from '../../ops/metrics.js';
import type { Board } from '../../play/board.js';
import { drawBoard } from '../../render/pictures/board.js';
import { type BoardArguments, makeButtonId } from '../button-ids.js';
import { type Button, button, type Message, upload } from '../send/payload.js';
import {
  ARROWS,
  counted,
  dotted,
  duration,
  lines,
  MEDAL_NAMES,
  ordinal,
  relative,
} from './markdown.js';
import {
  anotherMazeButton,
  dailyButton,
  playButton,
  reviewButton,
  solutionButton,
} from './shared-buttons.js';
import { boldTitle, seedLine, showsRouteFacts, sizeOf } from './titles.js';

export const ROUTE_FIELD = 'path';

export function boardMessage(board: Board, note: string | null = null): Message {
  const { game, run, scene, isLive } = board;
  const heading = dotted(
    boldTitle(game),
    sizeOf(game),
    counted(run.steps, 'step'),
    showsRouteFacts(game) && `Par ${game.par}`,
    run.assisted && 'Assisted',
  );
  return {
    content: lines(heading, note, isLive ? guidance(board) : ending(board)),
    buttons: isLive ? controls(board) : whatNext(board),
    file: upload(
      'board',
      timedDrawing('board', () => drawBoard(scene)),
    ),
  };
}

function guidance({ game, run }: Board): string {
  const arrows = run.singleSteps ? 'Arrows take one step.' : 'Arrows run to the next junction.';
  const tips = [
    allowsInput(game, 'buttons') ? `${arrows} ↩️ undoes a move.` : 'This race is typing only.',
    isFogged(game) && game.seed !== null && 'The exit is on the right edge.',
    game.endsAt !== null && `Ends ${relative(game.endsAt)}.`,
  ];
  return `-# ${tips.filter(Boolean).join(' ')}`;
}

function controls({ game, run, scene, canUndo }: Board): Button[][] {
  const stamp: BoardArguments = [game.id, run.playerId, run.revision];
  const hasButtons = allowsInput(game, 'buttons');
  const position = scene.player?.position ?? scene.maze.start;
  const arrow = (direction: Direction): Button => {
    const isUsable = hasButtons && isOpen(scene.maze, position, direction);
    return button(makeButtonId('arrow', ...stamp, direction), {
      emoji: ARROWS[direction],
      style: isUsable ? 'primary' : undefined,
      disabled: !isUsable,
    });
  };
  return [
    [
      // Without a label it is as wide as an arrow, which keeps up above down.
      button(makeButtonId('undo', ...stamp), { emoji: '↩️', disabled: !hasButtons || !canUndo }),
      arrow('up'),
      button(makeButtonId('steps', ...stamp), {
        label: run.singleSteps ? 'Single steps: on' : 'Single steps: off',
        style: run.singleSteps ? 'success' : undefined,
        disabled: !hasButtons,
      }),
    ],
    [arrow('left'), arrow('down'), arrow('right')],
    [
      button(makeButtonId('type', ...stamp), {
        label: 'Type a route',
        disabled: !allowsInput(game, 'typing'),
      }),
      button(makeButtonId('askGiveUp', ...stamp), { label: 'Give up' }),
    ],
  ];
}

function ending(board: Board): string {
  const { game, run } = board;
  const isWaiting = game.kind === 'race' && game.phase !== 'closed';
  const next = isWaiting
    ? '-# The replay, review and solution come when the round ends.'
    : seedLine(game);
  if (run.state === 'finished') return lines(result(board), next);
  if (run.state !== 'running') return lines('🏳️ You gave up this maze.', next);
  return lines('⌛ This maze has closed.', next);
}

function result({ game, run, placeSoFar, streak }: Board): string {
  const medal = showsRouteFacts(game) ? medalFor(run, game.par) : null;
  return lines(
    `🎉 **You reached the exit in ${duration(run.time)}!**`,
    dotted(
      medal && MEDAL_NAMES[medal],
      placeSoFar !== null && `${ordinal(placeSoFar)} so far`,
      run.place !== null && game.kind !== 'solo' && `${ordinal(run.place)} place`,
      run.assisted && 'An assisted run takes no place.',
      !!streak && `🔥 ${counted(streak, 'day')} in a row`,
    ),
  );
}

function whatNext({ game, run }: Board): Button[][] {
  const { id, level } = game;
  const finished = run.state === 'finished';
  const lookBack = [finished && reviewButton(id), solutionButton(id)];
  const onward = [
    game.kind === 'daily' && game.phase === 'closed' && dailyButton(),
    finished &&
      game.kind === 'daily' &&
      button(makeButtonId('share', id), { label: 'Share', emoji: '📣', style: 'success' }),
    anotherMazeButton(id),
    level !== null &&
      level < TOP_LEVEL &&
      button(makeButtonId('harder', id), { label: 'Next level', style: 'primary' }),
  ];
  const nextRound = button(makeButtonId('round', game.series), {
    label: 'Next round',
    style: 'success',
  });
  const rows = [hasRoundsToCome(game) ? [nextRound] : onward, lookBack];
  return rows.map((row) => row.filter((each) => each !== false));
}

/** Asked first, because the button sits a thumb's width from the arrows. */
export function giveUpQuestion(stamp: BoardArguments): Message {
  return {
    content: 'Give up this maze? There’s one run a maze, so you can’t come back to it.',
    buttons: [
      [
        playButton(stamp[0], 'Keep going'),
        button(makeButtonId('giveUp', ...stamp), { label: 'Give up', style: 'danger' }),
      ],
    ],
    file: 'keep',
  };
}

export function routeModal(stamp: BoardArguments): APIModalInteractionResponseCallbackData {
  const input = {
    type: ComponentType.TextInput,
    custom_id: ROUTE_FIELD,
    style: TextInputStyle.Short,
    label: 'From where you stand, cell by cell',
    placeholder: 'rrdd, or r2 d3, or right 3, down 2',
    required: true,
  } as const;
  return {
    custom_id: makeButtonId('route', ...stamp),
    title: 'Type a route',
    components: [{ type: ComponentType.ActionRow, components: [input] }],
  };
}
