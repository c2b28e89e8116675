// What keeps the bot from posting, and what to do about it.

import { listed } from './format.js';

export const posting = {
  /** As Discord's own settings name them. */
  permissions: {
    ViewChannel: 'View Channel',
    Connect: 'Connect',
    SendMessages: 'Send Messages',
    SendMessagesInThreads: 'Send Messages in Threads',
    EmbedLinks: 'Embed Links',
    AttachFiles: 'Attach Files',
  },

  lacking: (permissions: readonly string[], channel: string): string =>
    `I lack ${listed(permissions)} in ${channel}. Ask a moderator to allow that.`,
  privateThread:
    'This thread is private, so I can post here by myself only once someone has mentioned me in it.',
  lockedThread: 'This thread is locked, so I can’t post here by myself until it is unlocked.',
  raceMayFallBehind:
    'The race works all the same, but Discord then lets me post for only 15 minutes after a press, so a long round may lose its replay.',
  settingsUnchanged: 'Nothing was changed, so choose the `channel` again afterwards.',
  howToChangeWithoutPosts: 'To change these, use `/settings` with `timezone` or `hour`.',

  uploadsLimited:
    '⚠️ Discord has limited uploads in this server, so I can’t show pictures or files here. They still work in a DM with me.',

  trialCard: 'This is a test of posting here. It goes away in a moment.',
  trialCardEdited: 'This is a test of editing here. It goes away in a moment.',
  trialButton: 'Test',
};
