// Opening the daily maze, and sharing a result.

import { isRefusal } from '../../../game/refusal.js';
import { type DailyResult, openDaily, shareResult } from '../../../play/kinds/dailies.js';
import {
  type Handled,
  type Handlers,
  publicText,
  type Request,
  withWorkerPlace,
} from '../../receive/request.js';
import { showBoard } from '../board/handlers.js';
import { invitationMessage, shareMessage } from './messages.js';

export const dailyHandlers: Handlers<'daily' | 'day' | 'share'> = {
  daily: showDaily,
  day: showDaily,

  share(request, gameId) {
    const { play, actor, respond, worker } = request;
    async function post(result: DailyResult): Handled {
      // A late answer would otherwise be deferred in private.
      await respond.think('public');
      const squares = await worker.run('squares', result.run);
      return respond.publicly(shareMessage(await publicText(request), result, squares));
    }
    return withWorkerPlace(request, () => shareResult(play, actor, gameId, post));
  },
};

export async function showDaily(request: Request, number?: number): Handled {
  const daily = await openDaily(request.play, request.actor, number);
  if (isRefusal(daily) || 'scene' in daily) return showBoard(request, daily);
  return request.respond.inPlace(invitationMessage(request.text, daily));
}
