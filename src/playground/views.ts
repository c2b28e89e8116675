/** The stand-in's messages and commands, in the form that the page draws. */

import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { imageSize } from 'image-size';
import { type Names, parseMarkdown } from './markdown.js';
import type {
  Choice,
  CommandView,
  EmbedView,
  FileView,
  MessageView,
  OptionView,
  ServerView,
} from './protocol.js';
import type { Option } from './stand-in/schemas/command.js';
import type { Embed } from './stand-in/schemas/message.js';
import { timeOf } from './stand-in/snowflakes.js';
import { type Attachment, attachmentAt } from './stand-in/state/attachments.js';
import type { Cause, Message } from './stand-in/state/messages.js';
import { BOT } from './stand-in/state/world.js';
import type { Person, Place, StandIn } from './stand-in.js';

const SHOWN_MESSAGES = 100;

/** What one person sees of their channel. Each state of a message is worked out once. */
export class ChannelView {
  readonly #views = new WeakMap<Message, MessageView>();

  constructor(
    private readonly person: Person,
    private readonly discord: StandIn,
  ) {}

  messages(): MessageView[] {
    return this.person
      .messages()
      .slice(-SHOWN_MESSAGES)
      .map((message) => {
        const view = this.#views.get(message) ?? messageView(message, this.person, this.discord);
        this.#views.set(message, view);
        return view;
      });
  }
}

/**
 * As in a large server, the reader's app has loaded nobody but the reader and the members whom the
 * message brings with it: whoever wrote or caused it, and whoever it pings.
 */
function namesIn(
  { authorId, cause, pinged }: Message,
  reader: Person,
  { world, roles }: StandIn,
): Names {
  const loaded = [reader.id, authorId, cause?.userId, ...pinged];
  return {
    user(id) {
      if (id === BOT.id) return BOT.name;
      return loaded.includes(id) ? world.users.get(id)?.name : undefined;
    },
    role: (id) => roles.find(reader.place.server, id)?.name,
    channel: (id) => world.channels.get(id)?.name,
  };
}

function messageView(message: Message, reader: Person, discord: StandIn): MessageView {
  const { id, authorId, cause, attachments, buttons, ephemeral, loading, edits } = message;
  const names = namesIn(message, reader, discord);
  const { server } = reader.place;
  const answersTo = [reader, ...(server ? discord.roles.heldBy(reader.user, server) : [])];
  const embeds = message.embeds.map((embed) => embedView(embed, attachments, names));
  const embedded = embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
  return {
    id,
    author: names.user(authorId ?? BOT.id) ?? '',
    isFromBot: authorId === undefined,
    sentAt: timeOf(id),
    cause: cause && { player: names.user(cause.userId) ?? '', command: commandOf(cause, reader) },
    content: parseMarkdown(message.content, names),
    embeds,
    files: attachments.map(fileView).filter(({ url }) => !embedded.includes(url)),
    buttons,
    ephemeral,
    loading,
    pingsReader: answersTo.some(({ id }) => message.pinged.includes(id)),
    edits,
  };
}

/** A message command goes by its name in the reader's language. */
function commandOf({ commandName, targetId }: Cause, reader: Person): string | undefined {
  if (!targetId) return commandName && `/${commandName}`;
  return reader.messageCommands().find(({ name }) => name === commandName)?.label ?? commandName;
}

function embedView(embed: Embed, attachments: readonly Attachment[], names: Names): EmbedView {
  const [image, thumbnail] = [embed.image, embed.thumbnail].map((picture) => {
    const attachment = picture && attachmentAt(picture.url, attachments);
    return attachment && fileView(attachment);
  });
  return {
    colour: embed.color,
    author: embed.author?.name,
    title: parseMarkdown(embed.title ?? '', names),
    description: parseMarkdown(embed.description ?? '', names),
    fields: (embed.fields ?? []).map(({ name, value, inline = false }) => ({
      name: parseMarkdown(name, names),
      value: parseMarkdown(value, names),
      inline,
    })),
    image,
    thumbnail,
    footer: embed.footer?.text,
    timestamp: embed.timestamp ? Date.parse(embed.timestamp) : undefined,
  };
}

function fileView(attachment: Attachment): FileView {
  const { name, url, data, description } = attachment;
  const size = pictureSize(attachment);
  return { name, url: new URL(url).pathname, bytes: data.length, size, description };
}

/** The page needs a picture's size in advance, or the buttons under it would jump as it loads. */
function pictureSize({ contentType, data }: Attachment): FileView['size'] {
  if (!contentType.startsWith('image/')) return undefined;
  try {
    const { width, height } = imageSize(data);
    return { width, height };
  } catch {
    // A file that only has a picture's name is offered as a download.
    return undefined;
  }
}

export function serverView(
  { user, place: { server } }: Person,
  { world, roles }: StandIn,
): ServerView | undefined {
  if (!server) return undefined;
  const users = [...world.users.values(), BOT];
  const listed = roles.of(server).filter(({ id }) => id !== server.id);
  return {
    name: server.name,
    roles: listed.map((role) => ({
      name: role.name,
      holders: users
        .filter((it) => roles.heldBy(it, server).includes(role))
        .map(({ name }) => name),
    })),
    isMember: roles.isMember(user, server),
  };
}

const KINDS: Partial<Record<OptionType, OptionView['kind']>> = {
  [OptionType.Integer]: 'number',
  [OptionType.Number]: 'number',
  [OptionType.Attachment]: 'file',
};

export function commandsOfferedTo(person: Person, discord: StandIn): CommandView[] {
  return person.commands().map(({ name, description, options }) => ({
    name,
    description,
    options: options.map((option) => ({
      name: option.name,
      description: option.description,
      kind: KINDS[option.type] ?? 'text',
      required: option.required ?? false,
      autocomplete: option.autocomplete ?? false,
      choices: choicesFor(option, person.place, discord),
      min: option.min_value,
      max: option.max_value,
    })),
  }));
}

function choicesFor(
  option: Option,
  place: Place,
  { world, roles }: StandIn,
): readonly Choice[] | undefined {
  switch (option.type) {
    case OptionType.Boolean:
      return [true, false].map((value) => ({ name: String(value), value }));
    case OptionType.User:
      return [...world.users.values()].map(({ id, name }) => ({ name: `@${name}`, value: id }));
    case OptionType.Role:
      return (place.server ? roles.of(place.server) : []).map(({ id, name }) => ({
        name: name.replace(/^@?/, '@'),
        value: id,
      }));
    case OptionType.Channel:
      return [...world.channels.values()]
        .filter(({ server }) => server && server === place.server)
        .map(({ channelId, name }) => ({ name: `#${name}`, value: channelId }));
    default:
      return option.choices;
  }
}
