import {
  type APIMessageTopLevelComponent,
  type InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { invalidForm, rejection } from '../errors.js';
import type { Button } from '../people/controls.js';
import type { Embed, MessageBody, RowBody } from '../schemas/message.js';
import type { Clock } from '../snowflakes.js';
import {
  type Attachment,
  attachmentAt,
  attachmentPath,
  attachmentsAfter,
  contentTypeOf,
  type NamedFile,
  type Uploads,
} from './attachments.js';
import type { Permissions } from './permissions.js';
import type { Place, World } from './world.js';

/** The interaction that a message answers. */
export interface Cause {
  readonly id: string;
  readonly type: InteractionType;
  readonly userId: string;
  readonly commandName?: string;
  /** The message that a message command was used on. */
  readonly targetId?: string;
}

/** What the messages of people and of other bots can hold, and mazebot's never do. */
export interface ForeignParts {
  /** Components of any version, as sent: an upload's address is still `attachment://name`. */
  readonly components?: readonly APIMessageTopLevelComponent[];
  /** By their addresses, the pictures on other sites that Discord's proxy has a copy of. */
  readonly proxied?: Readonly<Record<string, Attachment>>;
  readonly poll?: { readonly question: string; readonly answers: readonly string[] };
  readonly forwarded?: Message;
  /** The thread that was started from it. */
  readonly thread?: Place;
  /** Fields of Discord's that the stand-in knows nothing of, which it passes on as they are. */
  readonly verbatim?: object;
}

/** One state of a message. An edit makes a new one, so a copy in hand never changes. */
export interface Message extends ForeignParts {
  readonly id: string;
  readonly channelId: string;
  /** The user who posted it. Without one, it is the bot's. */
  readonly authorId?: string;
  readonly cause?: Cause;
  readonly content: string;
  /** The embeds as they were sent: a picture's address is still `attachment://name`. */
  readonly embeds: readonly Embed[];
  readonly buttons: readonly Button[];
  readonly attachments: readonly Attachment[];
  readonly ephemeral: boolean;
  /** The bot has deferred, and is shown as thinking. */
  readonly loading: boolean;
  readonly dismissed: boolean;
  readonly edits: number;
  readonly editedAt?: number;
  /** Ids of the users and roles that any of its states would have pinged, or `everyone`. */
  readonly pinged: readonly string[];
}

/** What one request asks a message to become. */
export interface Draft {
  readonly form: MessageBody;
  readonly uploads: Uploads;
}

const MENTION = /<@(?<sign>[!&]?)(?<id>\d+)>|@everyone|@here/g;

export function isVisible(message: Message, viewerId: string | undefined): boolean {
  return !message.ephemeral || (message.cause?.userId === viewerId && !message.dismissed);
}

/** The message with the fields that `form` sets, if Discord would take the result. */
function rewritten(
  old: Message,
  form: MessageBody,
  attachments: readonly Attachment[],
  pings: readonly string[],
): Message {
  const message: Message = {
    ...old,
    content: form.content === undefined ? old.content : (form.content ?? '').trim(),
    embeds: form.embeds === undefined ? old.embeds : (form.embeds ?? []),
    buttons: form.components === undefined ? old.buttons : buttonsIn(form.components ?? []),
    attachments,
    pinged: [...new Set([...old.pinged, ...pings])],
  };
  checkWhole(message);
  return message;
}

function buttonsIn(rows: readonly RowBody[]): Button[] {
  return rows.flatMap(({ components }, row) =>
    components.map(({ custom_id = '', label, emoji, style, url, disabled = false }) => {
      return { customId: custom_id, label, emoji: emoji?.name, style, url, disabled, row };
    }),
  );
}

/** Mentions in embeds never ping. By default an interaction's pings only users. */
function pingsIn(
  { content, allowed_mentions }: MessageBody,
  isInteraction: boolean,
  canPing: (roleId: string) => boolean,
): string[] {
  const allowed = allowed_mentions ?? {
    parse: isInteraction ? ['users'] : ['users', 'roles', 'everyone'],
    users: [],
    roles: [],
  };
  return [...(content ?? '').matchAll(MENTION)].flatMap(({ groups }) => {
    if (!groups?.id) return allowed.parse?.includes('everyone') ? ['everyone'] : [];
    const kind = groups.sign === '&' ? 'roles' : 'users';
    if (kind === 'roles' && !canPing(groups.id)) return [];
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

const MEBIBYTE = 1024 * 1024;
const KEPT_MESSAGES = { max: 30_000, maxSize: 256 * MEBIBYTE };
/** Room for as many of the largest files as a player can have waiting to be fetched. */
const KEPT_FILES = { max: 500, maxSize: 128 * MEBIBYTE };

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
    private readonly permissions: Permissions,
    private readonly origin: string,
    private readonly now: Clock,
    private readonly nextId: () => string,
    private readonly onChange?: () => void,
  ) {}

  get(id: string | undefined): Message | undefined {
    return id === undefined ? undefined : this.#messages.get(id);
  }

  /** The messages, private ones included, oldest first. */
  all(keep: (message: Message) => boolean = () => true): Message[] {
    return [...this.#messages.values()]
      .filter(keep)
      .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  /** A channel's messages as the viewer sees them, or with no viewer, the public ones. */
  inChannel(channelId: string, viewerId?: string): Message[] {
    return this.all((message) => message.channelId === channelId && isVisible(message, viewerId));
  }

  create(channelId: string, draft: Draft, cause?: Cause): Message {
    return this.#save(this.#apply(this.#blank(channelId, draft.form, cause), draft));
  }

  createLoading(channelId: string, form: MessageBody, cause: Cause): Message {
    return this.#save({ ...this.#blank(channelId, form, cause), loading: true });
  }

  /** A user's own message. */
  post(channelId: string, authorId: string, parts: Partial<Message>): Message {
    return this.#save({ ...this.#blank(channelId, {}), authorId, ...parts });
  }

  /** The answer that takes the place of "thinking…" does not count as an edit. */
  edit(message: Message, draft: Draft): Message {
    const edited = message.loading ? {} : { edits: message.edits + 1, editedAt: this.now() };
    return this.#save({ ...this.#apply(message, draft), ...edited, loading: false });
  }

  /** Takes in a message that another stand-in kept, whose files were at another address. */
  restore(message: Message): void {
    const attachments = message.attachments.map((it) => ({ ...it, url: this.#urlOf(it) }));
    this.#messages.set(message.id, { ...message, attachments });
  }

  dismiss(message: Message): void {
    this.#save({ ...message, dismissed: true });
  }

  delete(id: string): void {
    this.#messages.delete(id);
    this.onChange?.();
  }

  deleteChannel(channelId: string): void {
    for (const { id } of this.all((it) => it.channelId === channelId)) this.delete(id);
  }

  attach({ name, data }: NamedFile, description?: string): Attachment {
    const id = this.nextId();
    const url = this.#urlOf({ id, name });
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

  #urlOf({ id, name }: Pick<Attachment, 'id' | 'name'>): string {
    return this.origin + attachmentPath(id, name);
  }

  #blank(channelId: string, { flags }: MessageBody, cause?: Cause): Message {
    const asksPrivacy = ((flags ?? 0) & MessageFlags.Ephemeral) !== 0;
    const place = this.world.channels.get(channelId);
    const isForced = place !== undefined && this.world.forcesPrivacy(place);
    return {
      id: this.nextId(),
      channelId,
      cause,
      content: '',
      embeds: [],
      buttons: [],
      attachments: [],
      ephemeral: cause !== undefined && (asksPrivacy || isForced),
      loading: false,
      dismissed: false,
      edits: 0,
      pinged: [],
    };
  }

  #apply(old: Message, { form, uploads }: Draft): Message {
    const place = this.world.channels.get(old.channelId);
    if (uploads.size > 0 && place?.server && this.world.uploadsLimited.has(place.server)) {
      throw rejection('uploadsLimited');
    }
    const attachments = attachmentsAfter({
      existing: old.attachments,
      listed: form.attachments,
      uploads,
      sizeLimit: this.world.attachmentSizeLimit,
      store: (file, description) => this.attach(file, description),
    });
    const canPing = (id: string): boolean => !!place && this.permissions.appCanPing(place, id);
    return rewritten(old, form, attachments, pingsIn(form, old.cause !== undefined, canPing));
  }

  #save(message: Message): Message {
    this.#messages.set(message.id, message);
    this.onChange?.();
    return message;
  }
}
