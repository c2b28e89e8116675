// Replays: the one that the channel gets, and the one that a player asks for.

import { isMatchOver } from '../../game/kinds/race.js';
import { traitsOf } from '../../game/kinds/traits.js';
import { isRefusal } from '../../game/refusal.js';
import type { GameView } from '../../game/seeing/view.js';
import type { Card } from '../../play/cards.js';
import { showReplay } from '../../play/replays.js';
import type { Picture } from '../../render/picture.js';
import type { Catalogue } from '../../text/catalogue.js';
import { type Handled, type Request, uploadLimit, withWorkerPlace } from '../receive/request.js';
import { type Message, upload } from '../send/payload.js';
import { teamResult, withTeamNamed } from './coop/messages.js';
import { afterwards, championLine, scoreEmbeds } from './race/messages.js';
import { solutionButton } from './shared/buttons.js';
import { lines } from './shared/markdown.js';
import { winnerLine } from './shared/standings.js';
import { boldTitle } from './shared/titles.js';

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
  const isHeadToHead = traitsOf(game).earlyReplay === 'headToHead' && game.phase !== 'closed';
  const say = isHeadToHead ? text.challenges.headToHead : text.cards.replay;
  return { content: say(boldTitle(text, game)), file: upload('replay', replay) };
}

export function sendReplay(request: Request, gameId: string): Handled {
  const { play, actor, interaction, respond, worker, text } = request;
  async function send(): Handled {
    const replay = await showReplay(play, actor, gameId);
    if (isRefusal(replay)) return replay;
    await respond.think('private');
    const logs = withTeamNamed(text, replay.game, replay.logs);
    const picture = await worker.run('replay', logs, { maxBytes: uploadLimit(interaction) }, text);
    return respond.privately(privateReplayMessage(text, replay.game, picture));
  }
  return withWorkerPlace(request, send);
}
