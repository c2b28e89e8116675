// A message as the rest of the bot writes it, and as Discord's API takes it.

import {
  type APIButtonComponentWithCustomId,
  type APIEmbed,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import type { Picture } from '../../render/picture.js';

export type Button = APIButtonComponentWithCustomId;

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
}

export interface Look {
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

export function button(id: string, { label, emoji, style, disabled }: Look): Button {
  return {
    type: ComponentType.Button,
    custom_id: id,
    style: style ? STYLES[style] : ButtonStyle.Secondary,
    label,
    emoji: emoji ? { name: emoji } : undefined,
    disabled,
  };
}

/** A plain attachment, since Discord shows those larger than a picture in an embed. */
export function upload(name: string, { data, format, alt }: Picture): Upload {
  return { name: `${name}.${format}`, data, contentType: `image/${format}`, description: alt };
}

export function toRequest(message: Message): { body: object; files: Upload[] } {
  const { content, embeds = [], buttons = [], file, pings } = message;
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
    allowed_mentions: { parse: [], users: pings && [pings] },
  };
  return { body, files };
}
