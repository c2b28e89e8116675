// Moving a co-op team's token, from the card or from one player's copy of it as text.

import type { TeamMove } from '../../../game/kinds/coop.js';
import { isRefusal } from '../../../game/refusal.js';
import { hasPlayer } from '../../../game/seeing/description.js';
import { readTeamCard } from '../../../play/as-text.js';
import type { Card } from '../../../play/cards.js';
import { moveTeam } from '../../../play/kinds/coop.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { description } from '../../../text/description.js';
import { makeButtonId } from '../../buttons.js';
import { type Handlers, publicText } from '../../receive/request.js';
import { button, type Message } from '../../send/payload.js';
import { answerWithCard, cardMessage } from '../card.js';
import { mapButton } from '../shared/buttons.js';
import { dotted, lines, nameOf } from '../shared/markdown.js';
import { refusalSentence } from '../shared/refusals.js';
import { boldTitle, countOf } from '../shared/titles.js';
import { proposals, teamArrows } from './messages.js';

export const coopHandlers: Handlers<'team' | 'teamText'> = {
  async team(request, gameId, revision, choice) {
    const { play, actor, respond, text } = request;
    const move: TeamMove = choice === 'undo' ? { type: choice } : { type: 'arrow', move: choice };
    const isOnCard = respond.isOnPublicMessage;
    const { card, refusal } = await moveTeam(play, actor, { gameId, revision }, move, isOnCard);
    if (card && !isOnCard) {
      const note = refusal && refusalSentence(text, refusal, actor.at);
      return respond.inPlace(teamBoardMessage(text, card, note));
    }
    if (card?.team?.isOut && !refusal) await answerWithCard(request, card);
    else if (card) await respond.update(cardMessage(await publicText(request), card));
    else if (!refusal) await respond.playForTime();
    return refusal ?? undefined;
  },

  async teamText({ play, actor, respond, text }, gameId) {
    const card = await readTeamCard(play, actor, gameId);
    return isRefusal(card) ? card : respond.inPlace(teamBoardMessage(text, card));
  },
};

export function teamBoardMessage(text: Catalogue, card: Card, note: string | null = null): Message {
  const { boardText, coop } = text;
  const { game, scene, team } = card;
  if (game.phase === 'closed' || !team || !scene || !hasPlayer(scene)) {
    const closed = cardMessage(text, card);
    return { ...closed, content: lines(note, closed.content) };
  }
  const last = team.lastMover;
  const refresh = button(makeButtonId('teamText', game.id), { label: boardText.refreshButton });
  const [ways, others] = teamArrows(text, card, team, true);
  return {
    content: lines(
      dotted(boldTitle(text, game), countOf(text, game, team.steps)),
      note,
      scene.player.isCaught && boardText.teamCaught,
      team.hasNoWayOut && boardText.teamNoWayOut,
      description(text, scene, false),
      last ? boardText.movedLast(nameOf(text, last)) : coop.anyone,
      proposals(text, team, true),
    ),
    buttons: [ways, [...others, refresh, mapButton(text, game.id)]],
  };
}
