// The button that leads to the live page. It lets its holder play as the one who asked, so it
// belongs only on a private message.

import { allowsInput } from '../../../game/kinds/race.js';
import type { GameView } from '../../../game/seeing/view.js';
import { playersLink } from '../../../play/live/visits.js';
import type { Request } from '../../receive/request.js';
import { type Button, linkButton } from '../../send/payload.js';

/** Whom a private message is for. */
export type Reader = Pick<Request, 'play' | 'actor' | 'text'>;

/** A row, which is empty if the bot has no page or the game is not to be played on it. */
export function playLive({ play, actor, text }: Reader, game: GameView): Button[] {
  const url = allowsInput(game, 'live') ? playersLink(play, actor, game.id) : undefined;
  return liveRow(url, text.buttons.playLive);
}

export function liveRow(url: string | undefined, label: string): Button[] {
  return url ? [linkButton(url, label, '⚡')] : [];
}
