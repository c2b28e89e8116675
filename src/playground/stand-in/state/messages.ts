import { type InteractionType, MessageFlags } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { invalidForm, rejection } from '../errors.js';
import type { Button } from '../people/controls.js';
import { attachmentPath } from '../rest/downloads.js';
import type { Embed, MessageBody, RowBody } from '../schemas/message.js';
import {
  type Attachment,
  attachmentAt,
  attachmentsAfter,
  contentTypeOf,
  type File,
  type Uploads,
} from './attachments.js';
import type { World } from './world.js';

/** The interaction that a message answers. */
export interface Cause {
  readonly id: string;
  readonly type: InteractionType;
  readonly userId: string;
  readonly commandName?: string;
}

/** One state of a message. An edit makes a new one, so a copy in hand never changes. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly cause?: Cause;
  readonly content: string;
  /** As sent: a picture's address is still `attachment://name`. */
  readonly embeds: readonly Embed[];
  readonly buttons: readonly Button[];
  readonly attachments: readonly Attachment[];
  readonly ephemeral: boolean;
  /** The bot has deferred, and is shown as thinking. */
  readonly loading: boolean;
  readonly dismissed: boolean;
  readonly edits: number;
  /** Ids of the users and roles that any of its states would have pinged, or `everyone`. */
  readonly pinged: readonly string[];
}

/** What one request asks a message to become. */
export interface Draft {
  readonly form: MessageBody;
  readonly uploads: Uploads;
}

const MEBIBYTE = 1024 * 1024;
const KEPT_MESSAGES = { max: 30_000, maxSize: 256 * MEBIBYTE };
const KEPT_FILES = { max: 500, maxSize: 64 * MEBIBYTE };
const MENTION = /<@(?<sign>[!&]?)(?<id>\d+)>|@everyone|@here/g;

/** Every channel's messages. Those least recently used are forgotten, as if deleted. */
export class Messages {
  readonly #messages = new LRUCache<string, Message>({
    ...KEPT_MESSAGES,
    sizeCalculation: ({ attachments }) => attachments.reduce((sum, it) => sum + it.data.length, 1),
  });
  /** Serves what users attach, and a picture that was replaced while a page was loading it. */
  readonly #recentFiles = new LRUCache<string, Attachment>({
    ...KEPT_FILES,
    sizeCalculation: ({ data }) => data.length + 1,
  });

  constructor(
    private readonly world: World,
    private readonly origin: string,
    private readonly nextId: () => string,
    private readonly onChange?: () => void,
  ) {}

  get(id: string | undefined): Message | undefined {
    return id === undefined ? undefined : this.#messages.get(id);
  }

  /** Oldest first. Without a viewer, only the public ones. */
  inChannel(channelId: string, viewerId?: string): Message[] {
    return [...this.#messages.values()]
      .filter((message) => message.channelId === channelId && isVisible(message, viewerId))
      .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  create(channelId: string, draft: Draft, cause?: Cause): Message {
    return this.#save(this.#apply(this.#blank(channelId, draft.form, cause), draft));
  }

  createLoading(channelId: string, form: MessageBody, cause: Cause): Message {
    return this.#save({ ...this.#blank(channelId, form, cause), loading: true });
  }

  edit(message: Message, draft: Draft): Message {
    const edits = message.loading ? message.edits : message.edits + 1;
    return this.#save({ ...this.#apply(message, draft), edits, loading: false });
  }

  dismiss(message: Message): void {
    this.#save({ ...message, dismissed: true });
  }

  delete(id: string): void {
    this.#messages.delete(id);
    this.onChange?.();
  }

  deleteChannel(channelId: string): void {
    for (const message of [...this.#messages.values()]) {
      if (message.channelId === channelId) this.delete(message.id);
    }
  }

  attach({ name, data }: File, description?: string): Attachment {
    const id = this.nextId();
    const url = this.origin + attachmentPath(id, name);
    const attachment = { id, name, data, description, url, contentType: contentTypeOf(name) };
    this.#recentFiles.set(id, attachment);
    return attachment;
  }

  attachment(id: string): Attachment | undefined {
    const among = ({ attachments }: Message): Attachment | undefined =>
      attachments.find((attachment) => attachment.id === id);
    const recent = this.#recentFiles.get(id);
    if (recent) return recent;
    const holder = this.#messages.find((message) => among(message) !== undefined);
    return holder && among(holder);
  }

  #blank(channelId: string, { flags }: MessageBody, cause?: Cause): Message {
    const asksPrivacy = ((flags ?? 0) & MessageFlags.Ephemeral) !== 0;
    return {
      id: this.nextId(),
      channelId,
      cause,
      content: '',
      embeds: [],
      buttons: [],
      attachments: [],
      ephemeral: cause !== undefined && (asksPrivacy || this.world.forcesPrivacy(channelId)),
      loading: false,
      dismissed: false,
      edits: 0,
      pinged: [],
    };
  }

  #apply(old: Message, { form, uploads }: Draft): Message {
    const message: Message = {
      ...old,
      content: form.content === undefined ? old.content : (form.content ?? '').trim(),
      embeds: form.embeds === undefined ? old.embeds : (form.embeds ?? []),
      buttons: form.components === undefined ? old.buttons : buttonsIn(form.components ?? []),
      attachments: attachmentsAfter({
        existing: old.attachments,
        listed: form.attachments,
        uploads,
        sizeLimit: this.world.attachmentSizeLimit,
        store: (file, description) => this.attach(file, description),
      }),
      pinged: [...new Set([...old.pinged, ...pingsIn(form, old.cause !== undefined)])],
    };
    checkWhole(message);
    return message;
  }

  #save(message: Message): Message {
    this.#messages.set(message.id, message);
    this.onChange?.();
    return message;
  }
}

export function isVisible(message: Message, viewerId: string | undefined): boolean {
  return !message.ephemeral || (message.cause?.userId === viewerId && !message.dismissed);
}

function buttonsIn(rows: readonly RowBody[]): Button[] {
  return rows.flatMap(({ components }, row) =>
    components.map(({ custom_id = '', label, emoji, style, url, disabled = false }) => {
      return { customId: custom_id, label, emoji: emoji?.name, style, url, disabled, row };
    }),
  );
}

/** Mentions in embeds never ping. By default an interaction's pings only users. */
function pingsIn({ content, allowed_mentions }: MessageBody, isInteraction: boolean): string[] {
  const allowed = allowed_mentions ?? {
    parse: isInteraction ? ['users'] : ['users', 'roles', 'everyone'],
    users: [],
    roles: [],
  };
  return [...(content ?? '').matchAll(MENTION)].flatMap(({ groups }) => {
    if (!groups?.id) return allowed.parse?.includes('everyone') ? ['everyone'] : [];
    const kind = groups.sign === '&' ? 'roles' : 'users';
    return allowed.parse?.includes(kind) || allowed[kind]?.includes(groups.id) ? [groups.id] : [];
  });
}

/** The rules that an edit can break through a field that it leaves alone. */
function checkWhole({ content, embeds, buttons, attachments }: Message): void {
  if (content.length + embeds.length + buttons.length + attachments.length === 0) {
    throw rejection('emptyMessage');
  }
  for (const picture of embeds.flatMap(({ image, thumbnail }) => [image, thumbnail])) {
    if (picture?.url.startsWith('attachment://') && !attachmentAt(picture.url, attachments)) {
      throw invalidForm(`embeds: No file is attached for ${picture.url}`);
    }
  }
}
