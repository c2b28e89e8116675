import { channelMention } from 'discord.js';
import type { Settings } from '../../game/daily.js';
import type { SettingsView } from '../../play/dailies.js';
import type { Catalogue } from '../../text/catalogue.js';
import { POSTING_PERMISSIONS } from '../connect/permissions.js';
import type { Message } from '../send/payload.js';
import { lines, quoted, relative, small } from './markdown.js';

export function settingsMessage(
  text: Catalogue,
  { settings, resetsAt }: SettingsView,
  canPost: boolean,
): Message {
  const say = text.settings;
  const hour = String(settings.resetHour).padStart(2, '0');
  return {
    content: lines(
      `### ⚙️ ${say.title}`,
      say.turn(`${hour}:00`, quoted(settings.timeZone)),
      resetsAt !== null && say.todayEnds(relative(resetsAt)),
      canPost && morningStatus(text, settings),
      small(canPost ? say.howToChange : text.posting.howToChangeWithoutPosts),
    ),
  };
}

function morningStatus(
  { settings: say, posting }: Catalogue,
  { channelId, problem }: Settings,
): string {
  if (channelId === null) return say.noPosts;
  if (problem === 'deleted') return say.channelDeleted;
  const status = problem === 'permission' ? say.postsRefused : say.posts;
  return status(
    channelMention(channelId),
    POSTING_PERMISSIONS.map((name) => posting.permissions[name]),
  );
}
