/** The stand-in's messages and commands, in the form that the page draws. */
import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { parseMarkdown } from './markdown.js';
import type {
  Choice,
  CommandView,
  EmbedView,
  FileView,
  MessageView,
  OptionView,
} from './protocol.js';
import type { Person } from './stand-in/people/person.js';
import type { Embed } from './stand-in/schemas/message.js';
import type { Option } from './stand-in/schemas/option.js';
import { timeOf } from './stand-in/snowflakes.js';
import { type Attachment, attachmentAt } from './stand-in/state/attachments.js';
import type { Message } from './stand-in/state/message.js';
import { BOT, type Place, type World } from './stand-in/state/world.js';

const SHOWN_MESSAGES = 100;
const PICTURE_HEADER_BYTES = 24;
const KINDS: Partial<Record<OptionType, OptionView['kind']>> = {
  [OptionType.Integer]: 'number',
  [OptionType.Number]: 'number',
  [OptionType.Attachment]: 'file',
};

const messageViews = new WeakMap<Message, MessageView>();

export function messagesSeenBy(person: Person, world: World): MessageView[] {
  return person
    .messages()
    .slice(-SHOWN_MESSAGES)
    .map((message) => {
      const view = messageViews.get(message) ?? messageView(message, world);
      messageViews.set(message, view);
      return view;
    });
}

export function commandsOfferedTo(person: Person, world: World): CommandView[] {
  return person.commands().map(({ name, description, options }) => ({
    name,
    description,
    options: options.map((option) => ({
      name: option.name,
      description: option.description,
      kind: KINDS[option.type] ?? 'text',
      required: option.required ?? false,
      autocomplete: option.autocomplete ?? false,
      choices: choicesFor(option, person.place, world),
      min: option.min_value,
      max: option.max_value,
    })),
  }));
}

function choicesFor(option: Option, place: Place, world: World): readonly Choice[] | undefined {
  switch (option.type) {
    case OptionType.Boolean:
      return [true, false].map((value) => ({ name: String(value), value }));
    case OptionType.User:
      return [...world.users.values()].map(({ id, name }) => ({ name: `@${name}`, value: id }));
    case OptionType.Channel:
      return [...world.channels.values()]
        .filter(({ server }) => server && server === place.server)
        .map(({ channelId, name }) => ({ name: `#${name}`, value: channelId }));
    default:
      return option.choices;
  }
}

function messageView(message: Message, world: World): MessageView {
  const { id, cause, attachments, buttons, ephemeral, loading, edits } = message;
  const embeds = message.embeds.map((embed) => embedView(embed, attachments, world));
  const embedded = embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
  const player = cause && world.users.get(cause.userId)?.name;
  return {
    id,
    author: BOT.name,
    sentAt: timeOf(id),
    cause: player === undefined ? undefined : { player, command: cause?.commandName },
    content: parseMarkdown(message.content, world),
    embeds,
    files: attachments.map(fileView).filter(({ url }) => !embedded.includes(url)),
    buttons,
    ephemeral,
    loading,
    edits,
  };
}

function embedView(embed: Embed, attachments: readonly Attachment[], world: World): EmbedView {
  const [image, thumbnail] = [embed.image, embed.thumbnail].map((picture) => {
    const attachment = picture && attachmentAt(picture.url, attachments);
    return attachment && fileView(attachment);
  });
  return {
    colour: embed.color,
    author: embed.author?.name,
    title: parseMarkdown(embed.title ?? '', world),
    description: parseMarkdown(embed.description ?? '', world),
    fields: (embed.fields ?? []).map(({ name, value, inline = false }) => ({
      name: parseMarkdown(name, world),
      value: parseMarkdown(value, world),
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

/** Known in advance, a picture's size keeps the buttons under it from jumping as it loads. */
function pictureSize({ contentType, data }: Attachment): FileView['size'] {
  if (data.length < PICTURE_HEADER_BYTES) return undefined;
  switch (contentType) {
    case 'image/png':
      return { width: data.readUInt32BE(16), height: data.readUInt32BE(20) };
    case 'image/gif':
      return { width: data.readUInt16LE(6), height: data.readUInt16LE(8) };
    default:
      return undefined;
  }
}
