import { isRefusal } from '../../../game/refusal.js';
import { dailyResult } from '../../../play/dailies.js';
import { shareMessage } from '../../messages/daily.js';
import { publicText } from '../../receive/request.js';
import { showDaily } from '../answers.js';
import type { Handlers } from './handlers.js';

export const dailyHandlers: Handlers<'daily' | 'share'> = {
  daily: showDaily,

  async share(request, gameId) {
    const { play, actor, respond } = request;
    const result = await dailyResult(play, actor, gameId);
    if (isRefusal(result)) return result;
    return respond.publicly(shareMessage(await publicText(request), result));
  },
};
