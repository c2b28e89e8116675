// Each refusal in words, with the button that is the obvious next thing to press.

import type { Reason, Refusal } from '../../game/refusal.js';
import { SECOND } from '../../game/time.js';
import type { Catalogue } from '../../text/catalogue.js';
import type { Button, Message } from '../send/payload.js';
import {
  beginButton,
  dailyButton,
  joinButton,
  newMazeButton,
  playButton,
  solutionButton,
  watchButton,
} from './shared-buttons.js';
import { boldTitle } from './titles.js';

const ENDS_THE_ROAD: readonly Reason[] = [
  'noMaze',
  'unknownGame',
  'neverStarted',
  'finished',
  'gaveUp',
  'erased',
  'notRacing',
];

export function refusalSentence(
  text: Catalogue,
  { refused, game, until = 0 }: Refusal,
  now = 0,
): string {
  const secondsToGo = Math.max(1, Math.ceil((until - now) / SECOND));
  return text.refusals[refused](game ? boldTitle(text, game) : '', secondsToGo);
}

export function refusalMessage(text: Catalogue, refusal: Refusal, now: number): Message {
  return { content: refusalSentence(text, refusal, now), buttons: [waysOn(text, refusal)] };
}

function waysOn(text: Catalogue, { refused, game }: Refusal): Button[] {
  const isPastDaily = game?.kind === 'daily' && game.phase === 'closed';
  const another = isPastDaily ? dailyButton(text) : newMazeButton(text);
  if (ENDS_THE_ROAD.includes(refused)) return [another];
  if (!game) return [];
  // A button, because by now `/solve` may mean another maze and forfeit that one.
  if (refused === 'closed') return [another, solutionButton(text, game.id)];
  if (refused === 'notBegun') return [beginButton(text, game.id)];
  if (refused === 'roundStillOn') return [watchButton(text, game.id)];
  if (refused === 'notJoined') return [joinButton(text, game)];
  return refused === 'countingDown' ? [playButton(text, game.id)] : [];
}
