import { listed } from './format.js';

export const settings = {
  title: 'Daily maze settings',
  turn: (time: string, zone: string) => `A new maze comes at **${time}**, time zone ${zone}.`,
  todayEnds: (when: string) => `Today’s ends ${when}.`,
  howToChange:
    'To change these, use `/settings` with `timezone`, `hour`, `channel` or `stop_posts`.',

  noPosts: 'There’s no morning post. Choose a `channel` to get one.',
  posts: (channel: string, needed: readonly string[]) =>
    `The morning post goes to ${channel}, where I need ${listed(needed)}.`,
  channelDeleted:
    '⚠️ Morning posts have stopped, because their channel was deleted. Choose another `channel`.',
  postsRefused: (channel: string, needed: readonly string[]) =>
    `⚠️ Morning posts have stopped, because I lack permission to post in ${channel}. Allow me ${listed(needed)} there, then choose the \`channel\` again.`,
  unknownZone: (typed: string) =>
    `I don’t know the time zone ${typed}, so nothing was changed. Type a region, such as Europe or America, and pick from the list.`,
};
