// The buttons that answer in words what a picture shows.

import { isRefusal } from '../../../game/refusal.js';
import { readMap, readTeamCard } from '../../../play/reading.js';
import { mapMessage } from '../../messages/board/map.js';
import { teamBoardMessage } from '../../messages/board/team-board.js';
import type { Handlers } from './handlers.js';

export const readingHandlers: Handlers<'map' | 'mapPage' | 'teamText'> = {
  async map({ play, actor, respond, text }, gameId) {
    const map = await readMap(play, actor, gameId);
    if (isRefusal(map)) return map;
    return respond.privately(mapMessage(text, map, { turn: 'from', cell: 0 }));
  },

  async mapPage({ play, actor, respond, text }, gameId, turn, cell) {
    const map = await readMap(play, actor, gameId);
    return isRefusal(map) ? map : respond.inPlace(mapMessage(text, map, { turn, cell }));
  },

  async teamText({ play, actor, respond, text }, gameId) {
    const card = await readTeamCard(play, actor, gameId);
    return isRefusal(card) ? card : respond.inPlace(teamBoardMessage(text, card));
  },
};
