import { LOG_RETENTION } from '../../game/deadlines.js';
import { DAY } from '../../game/time.js';
import type { Erasure } from '../../play/privacy.js';
import { makeButtonId } from '../button-ids.js';
import { button, type Message } from '../send/payload.js';
import { counted, lines } from './markdown.js';

const MARKER =
  'In a game that’s still open, a marker with only your id stays until the game closes, so that nobody gets a second attempt.';

export const PRIVACY: Message = {
  content: lines(
    '### 🔒 What I store about you',
    '- Your Discord id and display name, and the server and channel of each maze that you play.',
    '- Each run’s result: time, steps, place, and whether you used buttons or typing.',
    `- Each run’s moves, until ${LOG_RETENTION / DAY} days after its game closes.`,
    '- The mazes that you start, with any seed that you chose or maze that you attached.',
    '\nI can’t read your messages. You can export or delete your data, across every server. Mazes that you shared stay, without your id.',
    `-# ${MARKER}`,
  ),
  buttons: [
    [
      button(makeButtonId('export'), { label: 'Export my data', style: 'primary' }),
      button(makeButtonId('askErase'), { label: 'Delete my data', style: 'danger' }),
    ],
  ],
};

export const DELETE_QUESTION: Message = {
  content: lines(
    'Delete your runs, results and streaks in **every server**? This can’t be undone, and it ends any run in progress.',
    `-# Other players’ results stay, and so do messages already posted. ${MARKER}`,
  ),
  buttons: [
    [
      button(makeButtonId('privacy'), { label: 'Cancel' }),
      button(makeButtonId('erase'), { label: 'Yes, delete everything', style: 'danger' }),
    ],
  ],
};

export function exportMessage(data: Buffer, extension: string): Message {
  return {
    content: 'Here’s everything that I store about you. It leaves out the mazes themselves.',
    file: { name: `mazebot-data.${extension}`, data, description: 'Your mazebot data, as JSON' },
  };
}

export function erasedMessage({ markers }: Erasure): Message {
  return {
    content: lines(
      'Your data is deleted.',
      markers > 0 &&
        'A marker of your attempt, with only your id, ' +
          `stays in ${counted(markers, 'open game')} until ${markers === 1 ? 'it closes' : 'they close'}.`,
    ),
  };
}
