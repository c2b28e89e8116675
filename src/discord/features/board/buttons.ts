// The buttons under a board: its controls, or once the run is over, what to do next.

import { isPastDaily } from '../../../game/kinds/daily.js';
import { legIn, stakesIn } from '../../../game/kinds/puzzler.js';
import { allowsInput, hasRoundsToCome, onlyInput } from '../../../game/kinds/race.js';
import { canBecomeChallenge, traitsOf } from '../../../game/kinds/traits.js';
import type { BoardScene } from '../../../game/seeing/scenes.js';
import type { GameView } from '../../../game/seeing/view.js';
import { isFairFinish } from '../../../game/standings.js';
import { TOP_LEVEL } from '../../../maze/levels.js';
import { DIRECTIONS } from '../../../maze/maze.js';
import { modeOf } from '../../../maze/puzzle.js';
import type { Move } from '../../../maze/rule.js';
import type { Board } from '../../../play/board.js';
import { playersLink } from '../../../play/live/visits.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { type BoardArguments, makeButtonId } from '../../buttons.js';
import { type Button, button } from '../../send/payload.js';
import {
  anotherMazeButton,
  dailyButton,
  mapButton,
  modeButtons,
  nextPuzzleButton,
  puzzleButton,
  replayButton,
  reviewButton,
  solutionButton,
  watchButton,
} from '../shared/buttons.js';
import { liveRow, playLive, type Reader } from '../shared/live-link.js';
import { EMOJI } from '../shared/markdown.js';

/** Three rows, since a fourth would push the top of the picture off a phone's screen. */
export function controls(text: Catalogue, board: Board, livePage: readonly Button[]): Button[][] {
  const { buttons } = text;
  const { game, standing, revision, singleSteps, asText, scene, canUndo, canRestart } = board;
  const shown: BoardArguments = [game.id, standing.playerId, revision];
  const { isPlain, hasCorridors } = modeOf(game);
  const hasButtons = allowsInput(game, 'buttons');
  const isPageOnly = onlyInput(game) === 'live';
  const [first, second] = arrowPad(text, game, {
    scene: hasButtons ? scene : null,
    asText,
    canUndo: canUndo && (hasButtons || !isPlain) && !isPageOnly,
    idOf: (choice) =>
      choice === 'undo' || choice === 'wait'
        ? makeButtonId(choice, ...shown)
        : makeButtonId('arrow', ...shown, choice),
  });
  const restart = button(makeButtonId('restart', ...shown), {
    label: buttons.restart,
    disabled: !canRestart || isPageOnly,
  });
  const steps = button(makeButtonId('steps', ...shown), {
    label: singleSteps ? buttons.singleStepsOn : buttons.singleStepsOff,
    style: singleSteps ? 'success' : undefined,
    disabled: !hasButtons,
  });
  const type = button(makeButtonId('type', ...shown), {
    label: buttons.typeRoute,
    disabled: !allowsInput(game, 'typing'),
  });
  const giveUp = button(
    makeButtonId(stakesIn(game) && !board.ratingChange ? 'askLose' : 'askGiveUp', ...shown),
    { label: buttons.giveUp },
  );
  const skip = legIn(game)
    ? [button(makeButtonId('askSkip', game.id), { label: text.puzzles.skip })]
    : [];

  if (asText) {
    return [
      first,
      [...second, ...(isPlain ? [] : [restart]), mapButton(text, game.id)],
      [type, ...(hasCorridors ? [steps] : []), giveUp, ...skip, ...livePage],
    ];
  }
  return [
    [...first, isPlain ? steps : restart],
    [...second, ...(hasCorridors && !isPlain ? [steps] : [])],
    [type, giveUp, ...skip, ...livePage],
  ];
}

interface Pad {
  /** With no scene, no arrow can be pressed. */
  readonly scene: BoardScene | null;
  readonly asText: boolean;
  readonly canUndo: boolean;
  readonly idOf: (choice: Move | 'undo') => string;
}

/** Two rows with the arrows and Undo, for a board or a co-op card. The arrow that leads back is grey. */
export function arrowPad(
  { boardText }: Catalogue,
  game: GameView,
  { scene, asText, canUndo, idOf }: Pad,
): [Button[], Button[]] {
  function arrow(move: Move): Button {
    const isUsable = !!scene?.player?.moves.includes(move);
    return button(idOf(move), {
      emoji: EMOJI[move],
      label: asText || move === 'wait' ? boardText.arrows[move] : undefined,
      style: isUsable && move !== scene?.player?.back ? 'primary' : undefined,
      disabled: !isUsable,
    });
  }
  const [left, right, up, down] = DIRECTIONS.map(arrow);
  const waits = modeOf(game).canWait ? [arrow('wait')] : [];
  // Without a label, Undo is as wide as an arrow, which keeps the up arrow above the down arrow.
  const label = asText ? boardText.undoButton : undefined;
  const undo = button(idOf('undo'), { emoji: '↩️', label, disabled: !canUndo });

  // A screen reader goes through the buttons in a line, so they come in the order of the text.
  if (asText) return [[left, right, up, down, ...waits], [undo]];
  return [
    [undo, up],
    [left, down, right, ...waits],
  ];
}

export function whatNext(
  text: Catalogue,
  { game, standing, canShare, canPractise, leadsToJourney }: Board,
): Button[][] {
  const { buttons } = text;
  const { id, level, series } = game;
  const finished = standing.state === 'finished';
  const { followsPlayer, earlyReplay, canBeWatched, hasStreak } = traitsOf(game);
  const share = button(makeButtonId('share', id), {
    label: buttons.share,
    emoji: '📣',
    style: 'success',
  });
  const harder = button(makeButtonId('harder', id), { label: buttons.nextLevel, style: 'primary' });
  const practise = button(makeButtonId('practise', id), { label: buttons.tryAgain, emoji: '🔁' });
  const nextRound = button(makeButtonId('round', series), {
    label: buttons.nextRound,
    style: 'success',
  });

  const challenge = button(makeButtonId('challenge', id), { label: buttons.challenge, emoji: '⚔️' });
  const isInServer = game.scopeId !== game.channelId;
  const mayChallenge = canBecomeChallenge(game) && isInServer && isFairFinish(standing);
  const hasReplay =
    earlyReplay === 'headToHead' || (earlyReplay === 'finishers' && game.finishers > 1);
  const lookBack = [
    canPractise && practise,
    finished && reviewButton(text, id),
    solutionButton(text, id),
    canShare && share,
    finished && hasReplay && replayButton(text, id),
    finished && canBeWatched && game.phase === 'running' && watchButton(text, id),
  ];
  if (followsPlayer) return [[nextPuzzleButton(text)], lookBack.filter((each) => each !== false)];
  const onward = [
    leadsToJourney ? puzzleButton(text, text.journey.beginButton) : hasStreak && puzzleButton(text),
    isPastDaily(game) && dailyButton(text),
    anotherMazeButton(text, id),
    level !== null && level < TOP_LEVEL && harder,
  ];
  const rows =
    hasRoundsToCome(game) && standing.state !== 'left'
      ? [lookBack, [nextRound]]
      : [
          lookBack,
          onward,
          finished ? modeButtons(text, game.mode) : [],
          [mayChallenge && challenge],
        ];
  return rows.map((row) => row.filter((each) => each !== false));
}

/** A racer whose run is over can still watch the others there, and wait for the next round. */
export function livePageRow(reader: Reader, { game, standing, isLive }: Board): Button[] {
  if (isLive) return playLive(reader, game);
  const { play, actor, text } = reader;
  if (traitsOf(game).canBeWatched && game.phase === 'running' && standing.state === 'finished') {
    return liveRow(playersLink(play, actor, game.id), text.buttons.watchLive);
  }
  return hasRoundsToCome(game) && standing.state !== 'left' ? playLive(reader, game) : [];
}
