import { LOG_RETENTION } from '../../game/deadlines.js';
import { DAY } from '../../game/time.js';
import type { Erasure } from '../../play/records/privacy.js';
import type { Catalogue } from '../../text/catalogue.js';
import { makeButtonId } from '../button-ids.js';
import { button, type Message } from '../send/payload.js';
import { lines, small } from './markdown.js';

export function privacyMessage({ privacy, buttons }: Catalogue): Message {
  return {
    content: lines(
      `### 🔒 ${privacy.title}`,
      ...privacy.stored(LOG_RETENTION / DAY).map((item) => `- ${item}`),
      `\n${privacy.rights}`,
      small(privacy.marker),
    ),
    buttons: [
      [
        button(makeButtonId('export'), { label: buttons.exportData, style: 'primary' }),
        button(makeButtonId('askErase'), { label: buttons.deleteData, style: 'danger' }),
      ],
    ],
  };
}

export function exportMessage(
  { privacy }: Catalogue,
  data: Uint8Array,
  extension: string,
): Message {
  return {
    content: privacy.exported,
    file: { name: `mazebot-data.${extension}`, data, description: privacy.exportDescription },
  };
}

export function erasedMessage({ privacy }: Catalogue, { markers }: Erasure): Message {
  return { content: lines(privacy.deleted, markers > 0 && privacy.markersLeft(markers)) };
}
