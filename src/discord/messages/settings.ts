import { channelMention } from 'discord.js';
import type { Settings } from '../../game/daily.js';
import type { SettingsView } from '../../play/dailies.js';
import { POSTING_PERMISSIONS } from '../connect/permissions.js';
import type { Message } from '../send/payload.js';
import { lines, quoted, relative } from './markdown.js';

const NEEDED = new Intl.ListFormat('en-GB').format(POSTING_PERMISSIONS);

export function settingsMessage({ settings, resetsAt }: SettingsView): Message {
  const hour = String(settings.resetHour).padStart(2, '0');
  return {
    content: lines(
      '### ⚙️ Daily maze settings',
      `A new maze comes at **${hour}:00**, time zone ${quoted(settings.timeZone)}.`,
      resetsAt !== null && `Today’s ends ${relative(resetsAt)}.`,
      morningStatus(settings),
      '-# To change these, use `/settings` with `timezone`, `hour`, `channel` or `stop_posts`.',
    ),
  };
}

function morningStatus({ channelId, problem }: Settings): string {
  if (channelId === null) return 'There’s no morning post. Choose a `channel` to get one.';
  const channel = channelMention(channelId);
  if (problem === 'deleted') {
    return '⚠️ Morning posts have stopped, because their channel was deleted. Choose another `channel`.';
  }
  if (problem === 'permission') {
    return (
      `⚠️ Morning posts have stopped, because I lack permission to post in ${channel}. ` +
      `Allow me ${NEEDED} there, then choose the \`channel\` again.`
    );
  }
  return `The morning post goes to ${channel}, where I need ${NEEDED}.`;
}

export function unknownTimeZoneMessage(text: string): Message {
  return {
    content:
      `I don’t know the time zone ${quoted(text)}, so nothing was changed. ` +
      'Type a region, such as Europe or America, and pick from the list.',
  };
}
