// Under the board while a run goes on: the rule, the latest note, the buttons, and for a screen
// reader the board in words.

import { stakesIn } from '../../../game/kinds/puzzler.js';
import { hasPlayer } from '../../../game/seeing/description.js';
import { isExitHiddenOnTheRight } from '../../../game/seeing/view.js';
import { DIRECTIONS } from '../../../maze/maze.js';
import { modeOf } from '../../../maze/puzzle.js';
import { type Catalogue, modeWords } from '../../../text/catalogue.js';
import { description, pieceNote } from '../../../text/description.js';
import { sentences } from '../../../text/joining.js';
import { titleOf } from '../../../text/names.js';
import { legSentence, whatWins } from '../../../text/ratings.js';
import type { View } from '../../protocol.js';
import { byId, element, marked, refill } from '../dom.js';
import { ZOOM_STEP } from '../input.js';
import type { Prediction } from '../prediction.js';
import type { Session } from '../session.js';
import type { Moment } from './moment.js';

const MOVE_BUTTONS = [...DIRECTIONS, 'wait', 'undo', 'restart'] as const;

export function listenToButtons(session: Session): void {
  for (const move of MOVE_BUTTONS) {
    const press = (event: Event): void => {
      event.preventDefault();
      session.press({ move, runs: true });
    };
    // A tap's click comes late, and could fall behind the next swipe. A touch that is taken has none.
    for (const type of ['touchstart', 'click']) byId(move).addEventListener(type, press);
  }
  byId('zoom-in').onclick = () => session.stage.zoom(ZOOM_STEP);
  byId('zoom-out').onclick = () => session.stage.zoom(1 / ZOOM_STEP);
  byId('ask').onclick = () => byId<HTMLDialogElement>('question').showModal();
  byId('give-up').onclick = () => session.choose('giveUp');
  // A button that took the focus from the board would take Space from Wait.
  byId('buttons').onmousedown = (event) => event.preventDefault();
}

export function showControls({ text, session, hasEnded }: Moment): void {
  const { view, own, stage } = session;
  byId('controls').hidden = !own || hasEnded;
  for (const id of ['zoom-in', 'zoom-out']) byId(id).hidden = !stage.camera.isMazeLarge;
  byId('ask').hidden = !view?.offers.includes('giveUp');
  showLabels(text, !!view && stakesIn(view.game) !== null);
  if (!view || !own) return;

  const { game } = view;
  const { progress } = own;
  byId('wait').hidden = !modeOf(game).canWait;
  byId('undo').ariaDisabled = String(!progress.canUndo);
  byId('restart').ariaDisabled = String(!progress.canRestart);
  refill(byId('guide'), game.id, () => {
    // A screen reader hands the arrows to the page only while the board has the focus.
    byId('board').focus();
    return guide(text, view);
  });

  // What a move led to is told once it has been seen.
  if (stage.isMoving) return;
  const { run, isInFog, canMove } = own;
  const facts = [game.id, run.revision, progress.state, isInFog, canMove];
  const trouble = troubleOf(text, own);
  document.body.classList.toggle('stuck', trouble !== null);
  refill(byId('note'), [facts, session.link, view.refused], () => {
    const note = trouble ?? noteOf(text, session, view, own);
    return [note && element('span', '', ...marked(note))];
  });
  refill(byId('said'), facts, () => {
    const { scene } = own;
    return [canMove && !isInFog && hasPlayer(scene) && description(text, scene, false)];
  });
}

function showLabels(
  { page, boardText, buttons, board, puzzles }: Catalogue,
  isRated: boolean,
): void {
  const labels = {
    ...boardText.arrows,
    undo: boardText.undoButton,
    restart: buttons.restart,
    ask: buttons.giveUp,
    'zoom-in': page.zoomIn,
    'zoom-out': page.zoomOut,
    'give-up': buttons.giveUp,
    'keep-going': buttons.keepGoing,
    asked: (isRated ? puzzles : board).giveUpQuestion,
    board: page.board,
  };
  for (const [id, label] of Object.entries(labels)) {
    refill(byId(`${id}-label`), label, () => [label]);
  }
}

/** The style shows one of the two ways to move, by what the device has. */
function guide(text: Catalogue, { game }: View): HTMLElement[] {
  const { page } = text;
  const { hasCorridors, canWait } = modeOf(game);
  const { rule, title } = modeWords(text, game);
  return [
    element(
      'p',
      'rule',
      legSentence(text, game) ??
        rule ??
        whatWins(text, game, 0) ??
        (isExitHiddenOnTheRight(game) ? text.board.exitOnTheRight : title),
    ),
    element('p', 'by-touch', hasCorridors ? page.swipeOrDrag : page.swipe),
    element('p', 'by-keys', ...marked(sentences(page.keys, canWait && page.spaceWaits))),
  ];
}

/** What only an undo or a restart can mend. */
function troubleOf({ boardText }: Catalogue, own: Prediction): string | null {
  const { rules, state } = own.progress;
  if (!own.canMove) return null;
  if (rules.isCaught(state)) return boardText.caught;
  return own.hasNoWayOut ? boardText.noWayOut : null;
}

function noteOf(text: Catalogue, { link, isPaused }: Session, view: View, own: Prediction): string {
  const { refused, game, run } = view;
  if (link === 'offline') return isPaused ? text.page.waitToPlay : text.page.keepPlaying;
  const isNews = refused && refused !== 'stale' && run?.revision === own.run.revision;
  if (isNews) return text.refusals[refused](titleOf(text, game), 1);
  const isPastWinning =
    !own.run.assisted && own.run.tried > (stakesIn(game)?.mostTried ?? Infinity);
  return pieceNote(text, own.scene) || (isPastWinning ? text.puzzles.onlyADraw : '');
}
