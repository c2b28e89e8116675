// Replays, and a watcher's view of a running race.

import { isMatchOver } from '../../../game/kinds/race.js';
import type { GameView } from '../../../game/view.js';
import type { Card } from '../../../play/cards.js';
import type { RaceView } from '../../../play/replays.js';
import type { Picture } from '../../../render/picture.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { type Message, upload } from '../../send/payload.js';
import { clockTime, lines, small } from '../markdown.js';
import { standingsEmbed, winnerLine } from '../scores/standings.js';
import { solutionButton } from '../shared-buttons.js';
import { boldTitle } from '../titles.js';
import { teamResult } from './coop.js';
import { afterwards, championLine, scoreEmbeds } from './race.js';

export function replayMessage(text: Catalogue, card: Card, replay: Picture): Message {
  const { game, standings, team } = card;
  return {
    content: lines(
      text.cards.replay(boldTitle(text, game)),
      winnerLine(text, game, standings),
      championLine(text, card),
      team?.isOut && teamResult(text, game, team),
    ),
    embeds: isMatchOver(game) ? scoreEmbeds(text, card) : [],
    buttons: [team ? [solutionButton(text, game.id)] : afterwards(text, game)],
    file: upload('replay', replay),
  };
}

export function privateReplayMessage(text: Catalogue, game: GameView, replay: Picture): Message {
  const isHeadToHead = game.kind === 'challenge' && game.phase !== 'closed';
  const say = isHeadToHead ? text.challenges.headToHead : text.cards.replay;
  return { content: say(boldTitle(text, game)), file: upload('replay', replay) };
}

export function watchMessage(
  text: Catalogue,
  { game, standings }: RaceView,
  picture: Picture,
  until: number,
): Message {
  const { watching } = text;
  return {
    content: lines(
      watching.title(boldTitle(text, game)),
      game.phase === 'closed' ? watching.over : small(watching.until(clockTime(until))),
    ),
    embeds: [standingsEmbed(text, game, standings)],
    file: upload('race', picture),
  };
}
