// Buttons that appear on several kinds of message, and look the same on each.

import type { Game } from '../../game/game.js';
import { makeButtonId } from '../button-ids.js';
import { type Button, button } from '../send/payload.js';

export function playButton(gameId: string, label = 'Play'): Button {
  return button(makeButtonId('play', gameId), { label, style: 'success' });
}

export function joinButton({ id, phase }: Game): Button {
  const disabled = phase === 'running';
  return button(makeButtonId('join', id), { label: 'Join', style: 'primary', disabled });
}

export function solutionButton(gameId: string): Button {
  return button(makeButtonId('solution', gameId), { label: 'Solution' });
}

export function reviewButton(gameId: string): Button {
  return button(makeButtonId('review', gameId), { label: 'Review', emoji: '🔍' });
}

export function anotherMazeButton(gameId: string): Button {
  return button(makeButtonId('again', gameId), { label: 'Another maze', style: 'primary' });
}

export function newMazeButton(): Button {
  return button(makeButtonId('new'), { label: 'Play a maze', emoji: '🧩', style: 'success' });
}

export function dailyButton(): Button {
  return button(makeButtonId('daily'), { label: 'Today’s maze', emoji: '☀️', style: 'primary' });
}
