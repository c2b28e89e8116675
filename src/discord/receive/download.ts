// What a player has posted: the parts of a message that could be a maze, and fetching them.

import { type APIMessage, type APIMessageComponent, ComponentType } from 'discord.js';
// Node's own `fetch` is a second copy of undici, and loading it would hold up the main thread.
import { fetch } from 'undici';
import { MAX_FILE_BYTES } from '../../files/limits.js';
import { parseButtonId } from '../buttons.js';

/** A file to fetch, or a text. Without a name, it is spoken of as the message itself. */
export type Source = { readonly name: string | null } & (
  | { readonly url: string; readonly size?: number }
  | { readonly content: string }
);

/** What a message shows. A forward keeps this much of another, but not its author. */
type Shown = Pick<APIMessage, 'content' | 'attachments' | 'embeds' | 'components'>;

/** A picture may take seconds to refuse, so only the likeliest are tried. */
const MOST_FILES = 2;

/** The likeliest first: files, pictures, thumbnails, the message's own text, and other text. */
export function sourcesIn(message: APIMessage): Source[] {
  const shown = [message, ...forwardedIn(message)];
  const embeds = shown.flatMap((it) => it.embeds);
  const components = shown.flatMap(componentsOf);
  const ofType = <T extends ComponentType>(type: T) =>
    components.filter((it): it is Extract<typeof it, { type: T }> => it.type === type);

  const uploads = [
    ...shown.flatMap((it) => it.attachments).map((it) => ({ ...it, name: it.filename })),
    ...ofType(ComponentType.File).map(({ name = null, file, size }) => ({ ...file, name, size })),
  ];
  // A picture's own address is whatever its sender chose. Only Discord's copy of it is fetched.
  const pictures = [
    ...ofType(ComponentType.MediaGallery).flatMap(({ items }) => items.map((it) => it.media)),
    ...embeds.map((it) => it.image),
    ...ofType(ComponentType.Thumbnail).map((it) => it.media),
    ...embeds.map((it) => it.thumbnail),
  ].flatMap((it) => (it?.proxy_url ? [{ name: null, url: it.proxy_url }] : []));
  const texts = [
    shown.map((it) => it.content),
    ofType(ComponentType.TextDisplay).map((it) => it.content),
    embeds.flatMap(({ description, fields = [] }) => [
      description,
      ...fields.map((it) => it.value),
    ]),
  ].map((parts) => ({ name: null, content: parts.filter(Boolean).join('\n') }));

  return [
    ...[...uploads, ...pictures].slice(0, MOST_FILES),
    ...texts.filter(({ content }) => content.trim()),
  ];
}

/** A forward of the bot's message is known by its buttons. */
export function isOwnMessage(message: APIMessage, applicationId: string): boolean {
  return message.author.id === applicationId || forwardedIn(message).some(hasOnlyOurButtons);
}

function hasOnlyOurButtons(shown: Shown): boolean {
  const ids = componentsOf(shown).flatMap((it) => ('custom_id' in it ? [it.custom_id] : []));
  return ids.length > 0 && ids.every(parseButtonId);
}

function forwardedIn({ message_snapshots = [] }: APIMessage): Shown[] {
  return message_snapshots.map(({ message }) => message);
}

/** Every component, however deeply nested, in the order in which they are shown. */
function componentsOf(holder: { components?: APIMessageComponent[] }): APIMessageComponent[] {
  return (holder.components ?? []).flatMap((it) => [
    it,
    ...('components' in it ? componentsOf(it) : []),
    ...('accessory' in it ? [it.accessory] : []),
  ]);
}

// Node's own `fetch` is a second copy of undici, and loading it would hold up the main thread.

/** Where Discord keeps uploads, and its copies of pictures from other sites. */
const ATTACHMENT_ORIGINS = [
  'https://cdn.discordapp.com',
  'https://media.discordapp.net',
  'https://images-ext-1.discordapp.net',
  'https://images-ext-2.discordapp.net',
];
const TIME_LIMIT_MS = 10_000;

export type DownloadProblem = 'tooLarge' | 'foreignHost' | 'failed';

/**
 * Fetches an attachment from Discord's own hosts, or from the stand-in at `apiUrl`. A blob is put
 * together and handed to the worker without copying, which for a large file would hold up presses.
 */
export async function download(
  attachment: { url: string; size?: number },
  apiUrl: string,
): Promise<Blob | DownloadProblem> {
  if ((attachment.size ?? 0) > MAX_FILE_BYTES) return 'tooLarge';
  const origin = URL.parse(attachment.url)?.origin ?? '';
  if (![...ATTACHMENT_ORIGINS, new URL(apiUrl).origin].includes(origin)) return 'foreignHost';

  try {
    const signal = AbortSignal.timeout(TIME_LIMIT_MS);
    const response = await fetch(attachment.url, { redirect: 'error', signal });
    if (!response.ok || !response.body) {
      await response.body?.cancel();
      return 'failed';
    }
    const chunks: Blob[] = [];
    let size = 0;
    for await (const chunk of response.body) {
      size += chunk.length;
      if (size > MAX_FILE_BYTES) return 'tooLarge';
      chunks.push(new Blob([chunk]));
    }
    return new Blob(chunks);
  } catch {
    // A redirect, a timeout or a broken connection. For each, the player's remedy is to try again.
    return 'failed';
  }
}
