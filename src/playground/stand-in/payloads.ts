/** The stand-in's users, places and messages in the shapes that Discord sends. */
import { ChannelType, ComponentType, MessageFlags, MessageType } from 'discord-api-types/v10';
import type { Button } from './people/controls.js';
import { timeOf } from './snowflakes.js';
import { type Attachment, attachmentAt } from './state/attachments.js';
import type { Message } from './state/messages.js';
import { APPLICATION_ID, BOT, memberPermissions, type Place, type User } from './state/world.js';

const CHANNEL_TYPES = {
  server: ChannelType.GuildText,
  dm: ChannelType.DM,
  group: ChannelType.GroupDM,
} as const;

export function channelTypeOf(place: Place): ChannelType {
  return place.isThread ? ChannelType.PublicThread : CHANNEL_TYPES[place.kind];
}

export function userPayload(user: User): object {
  const { id, username, name } = user;
  return { id, username, global_name: name, discriminator: '0', avatar: null, bot: user === BOT };
}

export function memberPayload(user: User): object {
  return {
    nick: null,
    roles: [],
    flags: 0,
    joined_at: isoTimeOf(user.id),
    permissions: String(memberPermissions(user)),
  };
}

export function channelPayload(place: Place): object {
  const name = place.kind === 'dm' ? undefined : place.name;
  return { id: place.channelId, type: channelTypeOf(place), name, guild_id: place.server?.id };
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

export function attachmentPayload(attachment: Attachment): object {
  const { id, name, description, data, url, contentType } = attachment;
  const size = data.length;
  return { id, filename: name, description, size, url, proxy_url: url, content_type: contentType };
}

export function messagePayload(message: Message): object {
  const { id, cause, attachments } = message;
  // Discord moves a file that an embed shows out of the message's attachments.
  const loose = new Set(attachments);
  function resolve(picture: { url: string } | undefined): object | undefined {
    const attachment = picture && attachmentAt(picture.url, attachments);
    if (!attachment) return picture;
    loose.delete(attachment);
    return { url: attachment.url, proxy_url: attachment.url };
  }
  const embeds = message.embeds.map((embed) => {
    const { image, thumbnail } = embed;
    return { type: 'rich', ...embed, image: resolve(image), thumbnail: resolve(thumbnail) };
  });
  return {
    id,
    type: cause?.commandName ? MessageType.ChatInputCommand : MessageType.Default,
    channel_id: message.channelId,
    author: userPayload(BOT),
    application_id: cause && APPLICATION_ID,
    webhook_id: cause && APPLICATION_ID,
    content: message.content,
    embeds,
    attachments: [...loose].map(attachmentPayload),
    components: rowsPayload(message.buttons),
    flags:
      (message.ephemeral ? MessageFlags.Ephemeral : 0) |
      (message.loading ? MessageFlags.Loading : 0),
    timestamp: isoTimeOf(id),
    edited_timestamp: null,
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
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

function isoTimeOf(id: string): string {
  return new Date(timeOf(id)).toISOString();
}
