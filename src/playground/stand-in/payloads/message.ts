// Messages, in the shape that Discord sends them.

import { ComponentType, MessageFlags, MessageType } from 'discord-api-types/v10';
import type { Button } from '../people/controls.js';
import { isoTimeOf } from '../snowflakes.js';
import { type Attachment, attachmentAt } from '../state/attachments.js';
import type { Cause, Message } from '../state/message.js';
import { APPLICATION_ID, BOT, type User } from '../state/world.js';
import { userPayload } from './world.js';

export function attachmentPayload(attachment: Attachment): object {
  const { id, name, description, data, url, contentType } = attachment;
  const size = data.length;
  return { id, filename: name, description, size, url, proxy_url: url, content_type: contentType };
}

export function messagePayload(message: Message, author: User = BOT): object {
  const { id, cause, attachments, editedAt } = message;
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
    type: typeOf(cause),
    channel_id: message.channelId,
    author: userPayload(author),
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
    edited_timestamp: editedAt === undefined ? null : new Date(editedAt).toISOString(),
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

function typeOf(cause: Cause | undefined): MessageType {
  if (cause?.targetId) return MessageType.ContextMenuCommand;
  return cause?.commandName ? MessageType.ChatInputCommand : MessageType.Default;
}
