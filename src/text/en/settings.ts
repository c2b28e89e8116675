import { eitherOf, listed } from './format.js';

export const settings = {
  title: 'Daily maze settings',
  turn: (time: string, zone: string) => `A new maze comes at **${time}**, time zone ${zone}.`,
  next: (date: string, when: string) => `The next one comes on ${date}, ${when}.`,
  weeks: {
    mixed: 'The week goes through classic mazes, fog, ice, keys and the Minotaur.',
    classic: 'Every day is a classic maze. `daily:mixed` adds fog, ice, keys and the Minotaur.',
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
    `⚠️ Morning posts have stopped, because I lack permission to post in ${channel}. Allow me ${listed(needed)} there, then choose the \`channel\` again.`,
  whichZone: (typed: string, zones: readonly string[]) =>
    `I’m not sure which time zone ${typed} is, so nothing was changed. Did you mean ${eitherOf(zones)}?`,
  unknownZone: (typed: string) =>
    `I don’t know the time zone ${typed}, so nothing was changed. Type a region, such as Europe or America, and pick from the list.`,
};
