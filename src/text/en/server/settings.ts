// A server's settings, and what keeps the bot from posting in a channel.

import { eitherOf, listed } from '../format.js';

export const settings = {
  title: 'Daily maze settings',
  turn: (time: string, zone: string) => `A new maze comes at **${time}**, time zone ${zone}.`,
  next: (date: string, when: string) => `The next one comes on ${date}, ${when}.`,
  weeks: {
    mixed: 'The week goes through classic mazes, fog, ice, twins, crates and the Minotaur.',
    classic:
      'Every day is a classic maze. `daily:mixed` adds fog, ice, twins, crates and the Minotaur.',
  },
  cardOn: 'The day’s first finish posts a card with everyone’s results.',
  cardOff: 'There’s no card of the day’s results. `daily_card:true` brings it back.',
  language: (name: string) => `Public messages are in ${name}.`,
  howToChange:
    'To change these, use `/settings` with `timezone`, `hour`, `daily`, `daily_card`, `language`, `channel` or `stop_posts`.',

  noPosts: 'There’s no morning post. Choose a `channel` to get one.',
  posts: (channel: string, needed: readonly string[]) =>
    `The morning post goes to ${channel}, where I need ${listed(needed)}.`,
  channelDeleted:
    '⚠️ Morning posts have stopped, because their channel was deleted. Choose another `channel`.',
  postsRefused: (channel: string, needed: readonly string[]) =>
    `⚠️ Morning posts have stopped, because I lack permission to post in ${channel}. ` +
    `Allow me ${listed(needed)} there, then choose the \`channel\` again.`,
  whichZone: (typed: string, zones: readonly string[]) =>
    `I’m not sure which time zone ${typed} is, so nothing was changed. Did you mean ${eitherOf(zones)}?`,
  unknownZone: (typed: string) =>
    `I don’t know the time zone ${typed}, so nothing was changed. Type a region, such as Europe or America, and pick from the list.`,
};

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
