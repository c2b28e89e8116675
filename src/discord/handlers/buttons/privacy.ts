import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { isRefusal } from '../../../game/refusal.js';
import { eraseData, exportData } from '../../../play/privacy.js';
import { DELETE_QUESTION, erasedMessage, exportMessage, PRIVACY } from '../../messages/privacy.js';
import { uploadLimit } from '../../receive/request.js';
import type { Handlers } from './handlers.js';

export const privacyHandlers: Handlers<'export' | 'askErase' | 'erase' | 'privacy'> = {
  async export({ play, actor, interaction, respond }) {
    const json = Buffer.from(JSON.stringify(await exportData(play, actor), null, 2));
    const message =
      json.length <= uploadLimit(interaction)
        ? exportMessage(json, 'json')
        : exportMessage(await promisify(gzip)(json), 'json.gz');
    return respond.privately(message);
  },

  askErase: ({ respond }) => respond.inPlace(DELETE_QUESTION),
  privacy: ({ respond }) => respond.inPlace(PRIVACY),

  async erase({ play, actor, respond }) {
    const erasure = await eraseData(play, actor);
    return isRefusal(erasure) ? erasure : respond.inPlace(erasedMessage(erasure));
  },
};
