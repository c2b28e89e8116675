// What a moderator is told.

import { counted } from '../format.js';

/** Each answer is given the player's name and the game's. */
export const moderation = {
  voided: (who: string, game: string) =>
    `The result of ${who} in ${game} no longer counts. \`action:restore\` brings it back.`,
  excluded: (who: string) =>
    `${who} is off this server’s boards, cards and titles, which follow in a moment. They can still play. ` +
    '`action:restore` undoes this.',
  restored: (who: string, game: string) => `The result of ${who} in ${game} is no longer void.`,
  readmitted: (who: string) =>
    `${who} is no longer excluded. Boards, cards and titles follow in a moment.`,
  ended: (_: string, game: string) => `${game} is closed. Whoever had finished keeps their result.`,

  alreadyVoid: (who: string, game: string) => `The result of ${who} in ${game} is void already.`,
  alreadyExcluded: (who: string) => `${who} is excluded already.`,
  noResult: (who: string, game: string) =>
    `${who} has no result in ${game}, so nothing was changed.`,
  notVoid: (who: string, game: string) =>
    `${who} has no void result in ${game}, so nothing was changed.`,
  nothingToRestore: (who: string) =>
    `${who} isn’t excluded and has no void result here, so nothing was changed.`,
  noGame:
    'I can’t find a result to go by, in the daily maze or in this channel, so nothing was changed.',
  noSuchDaily: 'This server has had no daily maze with that `number`, so nothing was changed.',
  nothingToEnd: 'This channel has no open lobby, race, challenge or co-op game.',
  otherGame:
    'For another daily maze, add its `number`. For this channel’s latest game, add `number:0`.',

  needsPlayer: 'Choose a `player` for that. For someone who has left, paste their id.',
  takesNoNumber:
    'An exclusion covers every game, so it takes no `number`. For one result, use `action:void`.',
  takesNothing:
    'That closes this channel’s game for everyone, so it takes no `player` or `number`.',
  notAllowed: 'Only members who may manage this server can use `/moderate`.',

  log: {
    title: 'Moderation log',
    empty: 'Nothing has been moderated yet.',
    more: 'For another page, add its `number`.',
    /** Stands for a player who has deleted their data. */
    someone: 'a former player',
    voided: (name: string, who: string, game: string) =>
      `${name} voided the result of ${who} in ${game}`,
    excluded: (name: string, who: string) => `${name} excluded ${who}`,
    restored: (name: string, who: string, game: string) =>
      `${name} restored the result of ${who} in ${game}`,
    readmitted: (name: string, who: string) => `${name} lifted the exclusion of ${who}`,
    ended: (name: string, game: string) => `${name} ended ${game}`,
    tooFast: '⚠️ Faster than a person could manage',
    tooFastNote: (days: number) =>
      `From the last ${counted(days, 'day')}. These count until you void them or exclude the player.`,
  },

  /** What players see. */
  stopped: 'A moderator ended this game.',
  notCounted: 'A moderator has kept this result off the server’s boards.',
  logged: 'I also log what moderators have done about you, and what you have done as one.',
  outlastsDeletion:
    'Deleting your data doesn’t lift an exclusion: your id stays with it, and with your own actions in a server’s log.',
};
