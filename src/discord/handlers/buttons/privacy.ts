import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { isRefusal } from '../../../game/refusal.js';
import { eraseData, exportData } from '../../../play/privacy.js';
import { erasedMessage, exportMessage, privacyMessage } from '../../messages/privacy.js';
import { deleteQuestion } from '../../messages/questions.js';
import { uploadLimit } from '../../receive/request.js';
import type { Handlers } from './handlers.js';

export const privacyHandlers: Handlers<'export' | 'askErase' | 'erase' | 'privacy'> = {
  async export({ play, actor, interaction, respond, text }) {
    const json = Buffer.from(JSON.stringify(await exportData(play, actor), null, 2));
    const message =
      json.length <= uploadLimit(interaction)
        ? exportMessage(text, json, 'json')
        : exportMessage(text, await promisify(gzip)(json), 'json.gz');
    return respond.privately(message);
  },

  askErase: ({ respond, text }) => respond.inPlace(deleteQuestion(text)),
  privacy: ({ respond, text }) => respond.inPlace(privacyMessage(text)),

  async erase({ play, actor, respond, text }) {
    const erasure = await eraseData(play, actor);
    return isRefusal(erasure) ? erasure : respond.inPlace(erasedMessage(text, erasure));
  },
};
