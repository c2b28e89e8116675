// A server's settings, as /settings shows them.

import { channelMention } from 'discord.js';
import type { Settings } from '../../game/kinds/daily.js';
import { suggestTimeZones, timeZonesNamed } from '../../game/time/time-zones.js';
import type { SettingsView } from '../../play/kinds/dailies.js';
import type { Catalogue } from '../../text/catalogue.js';
import { catalogueFor } from '../../text/languages.js';
import { POSTING_PERMISSIONS } from '../connect/permissions.js';
import type { Request } from '../receive/request.js';
import type { Message } from '../send/payload.js';
import { rolesStatus } from './roles.js';
import { dateAndTime, lines, quoted, relative, small } from './shared/markdown.js';

const ZONES_OFFERED = 5;

export function settingsMessage(
  request: Request,
  { settings, roles, nextMazeAt }: SettingsView,
  canPost: boolean,
): Message {
  const { text } = request;
  const say = text.settings;
  const ofRoles = canPost ? rolesStatus(request, roles) : undefined;
  const hour = String(settings.resetHour).padStart(2, '0');
  return {
    content: lines(
      `### ⚙️ ${say.title}`,
      say.turn(`${hour}:00`, quoted(settings.timeZone)),
      say.next(dateAndTime(nextMazeAt), relative(nextMazeAt)),
      say.weeks[settings.daily],
      settings.hasDailyCard ? say.cardOn : say.cardOff,
      say.language(catalogueFor(settings.language ?? settings.serverLocale).language.name),
      canPost && morningStatus(text, settings),
      small(canPost ? say.howToChange : text.posting.howToChangeWithoutPosts),
      ofRoles && `\n${ofRoles.content}`,
    ),
    buttons: ofRoles?.buttons,
  };
}

/** For text that names no time zone, or several. */
export function whichZoneMessage({ settings: say }: Catalogue, typed: string): Message {
  const meant = suggestTimeZones(typed)
    .slice(0, ZONES_OFFERED)
    .map((zone) => quoted(zone));
  const named = timeZonesNamed(typed).map((zone) => quoted(zone));
  const offered = named.length > 0 ? named : meant;
  return {
    content:
      offered.length > 0 ? say.whichZone(quoted(typed), offered) : say.unknownZone(quoted(typed)),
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
