// Messages, users, channels and interactions, in the shapes that Discord sends them.

import {
  ApplicationIntegrationType,
  ComponentType,
  MessageFlags,
  MessageReferenceType,
  MessageType,
  PollLayoutType,
  ThreadAutoArchiveDuration,
} from 'discord-api-types/v10';
import type { Button } from './people/controls.js';
import { isoTimeOf } from './snowflakes.js';
import { type Attachment, attachmentAt } from './state/attachments.js';
import { contextOf } from './state/commands.js';
import type { Action } from './state/interactions.js';
import type { Cause, ForeignParts, Message } from './state/messages.js';
import type { Role, Roles } from './state/roles.js';
import type { State } from './state/state.js';
import {
  APPLICATION_ID,
  BOT,
  channelPayload,
  type Place,
  type Server,
  type User,
  userPayload,
} from './state/world.js';

export function attachmentPayload(attachment: Attachment): object {
  const { id, name, description, data, url, contentType } = attachment;
  const size = data.length;
  return { id, filename: name, description, size, url, proxy_url: url, content_type: contentType };
}

export function messagePayload(message: Message, author: User = BOT): object {
  const { id, cause, poll, forwarded, thread } = message;
  return {
    ...shownPayload(message),
    id,
    channel_id: message.channelId,
    author: userPayload(author),
    application_id: cause && APPLICATION_ID,
    webhook_id: cause && APPLICATION_ID,
    mention_everyone: false,
    pinned: false,
    tts: false,
    poll: poll && pollPayload(poll, id),
    thread: thread && threadPayload(thread, author),
    message_snapshots: forwarded && [{ message: shownPayload(forwarded) }],
    message_reference: forwarded && {
      type: MessageReferenceType.Forward,
      message_id: forwarded.id,
      channel_id: forwarded.channelId,
    },
    ...message.verbatim,
  };
}

/** The part of a message that a forward keeps. */
function shownPayload(message: Message): object {
  const { id, cause, attachments, editedAt, proxied } = message;
  const components = message.components ?? rowsPayload(message.buttons);
  // Discord moves a file that an embed or a component shows out of the message's attachments.
  const loose = new Set(attachments);
  function resolve(media: { url: string }): object {
    const upload = attachmentAt(media.url, attachments);
    if (!upload) return { ...media, proxy_url: proxied?.[media.url]?.url };
    loose.delete(upload);
    return { url: upload.url, proxy_url: upload.url };
  }
  const embeds = message.embeds.map(({ image, thumbnail, ...embed }) => ({
    type: 'rich',
    ...embed,
    fields: embed.fields?.map((field) => ({ inline: false, ...field })),
    image: image && resolve(image),
    thumbnail: thumbnail && resolve(thumbnail),
  }));
  let componentsNumbered = 0;
  /** Discord numbers each component, and says where it keeps each picture or file. */
  function completed(part: unknown, key: string): unknown {
    if (typeof part !== 'object' || part === null) return part;
    if (Array.isArray(part)) return part.map((it) => completed(it, key));
    if (key === 'media' || key === 'file') return { id, ...resolve(part as { url: string }) };
    const fields = Object.entries(part).map(([name, value]) => [name, completed(value, name)]);
    return { ...('type' in part && { id: ++componentsNumbered }), ...Object.fromEntries(fields) };
  }
  return {
    type: typeOf(cause),
    content: message.content,
    embeds,
    components: completed(components, 'components'),
    attachments: [...loose].map(attachmentPayload),
    flags: flagsOf(message),
    timestamp: isoTimeOf(id),
    edited_timestamp: editedAt === undefined ? null : new Date(editedAt).toISOString(),
    mentions: [],
    mention_roles: message.pinged.filter((id) => message.content.includes(`<@&${id}>`)),
  };
}

function flagsOf({ ephemeral, loading, forwarded, thread, components = [] }: Message): number {
  const isVersion2 = components.some(({ type }) => type !== ComponentType.ActionRow);
  return (
    (ephemeral ? MessageFlags.Ephemeral : 0) |
    (loading ? MessageFlags.Loading : 0) |
    (forwarded ? MessageFlags.HasSnapshot : 0) |
    (thread ? MessageFlags.HasThread : 0) |
    (isVersion2 ? MessageFlags.IsComponentsV2 : 0)
  );
}

/** A poll that closed as it was posted, with no votes. */
function pollPayload({ question, answers }: NonNullable<ForeignParts['poll']>, id: string): object {
  return {
    question: { text: question },
    answers: answers.map((text, index) => ({ answer_id: index + 1, poll_media: { text } })),
    expiry: isoTimeOf(id),
    allow_multiselect: false,
    layout_type: PollLayoutType.Default,
    results: { answer_counts: [], is_finalized: true },
  };
}

function threadPayload({ channelId, type, name, server }: Place, owner: User): object {
  return {
    id: channelId,
    type,
    name,
    guild_id: server?.id,
    owner_id: owner.id,
    flags: 0,
    message_count: 0,
    member_count: 1,
    total_message_sent: 0,
    thread_metadata: {
      archived: false,
      locked: false,
      archive_timestamp: isoTimeOf(channelId),
      auto_archive_duration: ThreadAutoArchiveDuration.OneDay,
    },
  };
}

function rowsPayload(buttons: readonly Button[]): object[] {
  const rows: { type: ComponentType; components: object[] }[] = [];
  for (const { row, customId, label, emoji, style, url, disabled } of buttons) {
    rows[row] ??= { type: ComponentType.ActionRow, components: [] };
    rows[row].components.push({
      type: ComponentType.Button,
      custom_id: customId || undefined,
      emoji: emoji && { name: emoji },
      disabled: disabled || undefined,
      label,
      style,
      url,
    });
  }
  return rows;
}

function typeOf(cause: Cause | undefined): MessageType {
  if (cause?.targetId) return MessageType.ContextMenuCommand;
  return cause?.commandName ? MessageType.ChatInputCommand : MessageType.Default;
}

export function memberPayload(user: User, server: Server, roles: Roles): object {
  const held = roles.heldBy(user, server).flatMap(({ id }) => (id === server.id ? [] : id));
  return { nick: null, roles: held, flags: 0, joined_at: isoTimeOf(user.id) };
}

export function rolePayload(role: Role): object {
  const { id, name, permissions, position, isManaged: managed, isMentionable: mentionable } = role;
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  const plain = { color: 0, colors, hoist: false, icon: null, unicode_emoji: null, flags: 0 };
  return { id, name, permissions: String(permissions), position, managed, mentionable, ...plain };
}

export function applicationPayload(): object {
  return {
    id: APPLICATION_ID,
    name: BOT.name,
    description: '',
    icon: null,
    flags: 0,
    bot: userPayload(BOT),
    bot_public: true,
    bot_require_code_grant: false,
    integration_types_config: { 0: {}, 1: {} },
  };
}

/** The event that tells the bot of an action, but for its id and token. */
export function interactionPayload(action: Action, { world, roles, permissions }: State): object {
  const { type, user, place, data, message } = action;
  const { server } = place;
  const { byPlace, byUser } = world.installationsFor(user, place);
  const caller = server
    ? {
        guild_id: server.id,
        guild: { id: server.id, locale: server.locale, features: [] },
        guild_locale: server.locale,
        member: {
          ...memberPayload(user, server, roles),
          permissions: String(permissions.ofMember(user, place)),
          user: userPayload(user),
        },
      }
    : { user: userPayload(user) };
  return {
    version: 1,
    type,
    application_id: APPLICATION_ID,
    data,
    message: message && messagePayload(message),
    ...caller,
    channel_id: place.channelId,
    channel: channelPayload(place, world),
    context: contextOf(place),
    authorizing_integration_owners: {
      ...(byPlace && { [ApplicationIntegrationType.GuildInstall]: server?.id ?? '0' }),
      ...(byUser && { [ApplicationIntegrationType.UserInstall]: user.id }),
    },
    app_permissions: String(permissions.ofApp(place)),
    attachment_size_limit: world.attachmentSizeLimit,
    entitlements: [],
    locale: user.locale,
  };
}
