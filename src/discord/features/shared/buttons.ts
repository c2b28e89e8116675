// Buttons that appear on several kinds of message, and look the same on each.

import type { GameView } from '../../../game/seeing/view.js';
import { MODES, type Mode } from '../../../maze/puzzle.js';
import { lookOf } from '../../../render/modes/looks.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { makeButtonId } from '../../buttons.js';
import { type Button, button, type Message } from '../../send/payload.js';

export function playButton(text: Catalogue, gameId: string, label = text.buttons.play): Button {
  return button(makeButtonId('play', gameId), { label, style: 'success' });
}

export function joinButton({ buttons }: Catalogue, { id, phase }: GameView): Button {
  const disabled = phase === 'running';
  return button(makeButtonId('join', id), { label: buttons.join, style: 'primary', disabled });
}

export function solutionButton({ buttons }: Catalogue, gameId: string): Button {
  return button(makeButtonId('solution', gameId), { label: buttons.solution });
}

export function reviewButton({ buttons }: Catalogue, gameId: string): Button {
  return button(makeButtonId('review', gameId), { label: buttons.review, emoji: '🔍' });
}

export function anotherMazeButton({ buttons }: Catalogue, gameId: string): Button {
  return button(makeButtonId('again', gameId), { label: buttons.anotherMaze, style: 'primary' });
}

export function newMazeButton({ buttons }: Catalogue): Button {
  return button(makeButtonId('new'), { label: buttons.newMaze, emoji: '🧩', style: 'success' });
}

/** It does what `/puzzle` does. */
export function puzzleButton(text: Catalogue, label = text.puzzles.begin): Button {
  return button(makeButtonId('puzzle'), { label, emoji: '🧭', style: 'success' });
}

export function nextPuzzleButton({ puzzles }: Catalogue): Button {
  return button(makeButtonId('nextPuzzle'), { label: puzzles.next, style: 'success' });
}

export function dailyButton({ buttons }: Catalogue): Button {
  return button(makeButtonId('daily'), { label: buttons.daily, emoji: '☀️', style: 'primary' });
}

export function pastDayButton(
  text: Catalogue,
  { number }: GameView,
  label = text.pastDays.play,
): Button {
  return button(makeButtonId('day', number), { label, style: 'success' });
}

/** Each starts a private maze at level 1, which teaches the rule. */
export function modeButtons({ modes }: Catalogue, except: Mode): Button[] {
  return MODES.filter((mode) => mode !== except).map((mode) =>
    button(makeButtonId('tryMode', mode), {
      label: modes[mode].name,
      emoji: lookOf({ mode }).emoji,
    }),
  );
}

/** Play, where that starts a player's only attempt. */
export function beginButton({ buttons }: Catalogue, gameId: string): Button {
  return button(makeButtonId('begin', gameId), { label: buttons.play, style: 'success' });
}

export function replayButton({ buttons }: Catalogue, gameId: string): Button {
  return button(makeButtonId('replay', gameId), { label: buttons.replay, emoji: '🎬' });
}

export function watchButton({ buttons }: Catalogue, gameId: string): Button {
  return button(makeButtonId('watch', gameId), { label: buttons.watch, emoji: '👀' });
}

export function mapButton({ boardText }: Catalogue, gameId: string): Button {
  return button(makeButtonId('map', gameId), { label: boardText.mapButton });
}

/** A closed card offers the replay, in case the bot could not post it to the channel. */
export function lookBackButtons(text: Catalogue, { id, movers }: GameView): Button[] {
  return [...(movers > 0 ? [replayButton(text, id)] : []), solutionButton(text, id)];
}

/**
 * The safe answer stands last, where the button that asked was, so that a double tap lands on it.
 */
export function question(content: string, safe: Button, id: string, label: string): Message {
  return { content, buttons: [[button(id, { label, style: 'danger' }), safe]] };
}
