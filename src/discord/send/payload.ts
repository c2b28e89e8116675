// A message as the rest of the bot writes it, and as Discord's API takes it.

import { randomUUID } from 'node:crypto';
import {
  type APIButtonComponentWithCustomId,
  type APIButtonComponentWithURL,
  type APIEmbed,
  ButtonStyle,
  ComponentType,
  type RequestData,
} from 'discord.js';
import type { Picture } from '../../render/picture.js';

export type Button = APIButtonComponentWithCustomId | APIButtonComponentWithURL;

export interface Upload {
  readonly name: string;
  readonly data: Uint8Array;
  readonly contentType?: string;
  readonly description: string;
}

export interface Message {
  readonly content: string;
  readonly embeds?: readonly APIEmbed[];
  readonly buttons?: readonly (readonly Button[])[];
  /** An edit with 'keep' leaves the message's file alone. With nothing, it removes the file. */
  readonly file?: Upload | 'keep';
  /** The id of the one person whom it notifies. */
  readonly pings?: string;
  readonly pingsRole?: string;
}

export interface ButtonLook {
  readonly label?: string;
  readonly emoji?: string;
  readonly style?: 'primary' | 'success' | 'danger';
  readonly disabled?: boolean;
}

const STYLES = {
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function button(id: string, { label, emoji, style, disabled }: ButtonLook): Button {
  return {
    type: ComponentType.Button,
    custom_id: id,
    style: style ? STYLES[style] : ButtonStyle.Secondary,
    label,
    emoji: emoji ? { name: emoji } : undefined,
    disabled,
  };
}

export function linkButton(url: string, label: string, emoji: string): Button {
  return {
    type: ComponentType.Button,
    style: ButtonStyle.Link,
    url,
    label,
    emoji: { name: emoji },
  };
}

/** A plain attachment, since Discord shows those larger than a picture in an embed. */
export function upload(name: string, { data, format, alt }: Picture): Upload {
  return { name: `${name}.${format}`, data, contentType: `image/${format}`, description: alt };
}

export function toRequest(message: Message): { body: object; files: Upload[] } {
  const { content, embeds = [], buttons = [], file, pings, pingsRole } = message;
  const files = typeof file === 'object' ? [file] : [];
  const body = {
    content,
    embeds,
    components: buttons
      .filter((row) => row.length > 0)
      .map((components) => ({ type: ComponentType.ActionRow, components })),
    attachments:
      file === 'keep'
        ? undefined
        : files.map(({ name, description }, id) => ({ id: `${id}`, filename: name, description })),
    allowed_mentions: { parse: [], users: pings && [pings], roles: pingsRole && [pingsRole] },
  };
  return { body, files };
}

/**
 * The part of a request that carries `body` as JSON, and any files beside it, in one buffer.
 * discord.js would use FormData, Blobs and web streams, which take a quarter of a press's CPU and
 * outlive young garbage collections, so that memory swells.
 */
export function withFiles(body: object, files: readonly Upload[]): RequestData {
  if (files.length === 0) return { body };
  // Random, so that nothing a player writes can end a part early.
  const boundary = randomUUID();
  const part = (names: string, type: string, data: Uint8Array): Uint8Array[] => [
    Buffer.from(
      `--${boundary}\r\nContent-Disposition: form-data; ${names}\r\nContent-Type: ${type}\r\n\r\n`,
    ),
    data,
    Buffer.from('\r\n'),
  ];
  const parts = [
    ...part('name="payload_json"', 'application/json', Buffer.from(JSON.stringify(body))),
    ...files.flatMap(({ name, contentType = 'application/octet-stream', data }, index) =>
      part(`name="files[${index}]"; filename="${encodeURIComponent(name)}"`, contentType, data),
    ),
    Buffer.from(`--${boundary}--\r\n`),
  ];
  return {
    body: Buffer.concat(parts),
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
  };
}
