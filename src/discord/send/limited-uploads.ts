import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import type { Catalogue } from '../../text/catalogue.js';
import type { Message } from './payload.js';

const CONTENT_LIMIT = 2000;

/** Sends the message. Where the server takes no uploads, it goes without its file and says why. */
export async function evenWithoutFile<T>(
  message: Message,
  text: Catalogue,
  send: (message: Message) => Promise<T>,
): Promise<T> {
  try {
    return await send(message);
  } catch (error) {
    const limited = RESTJSONErrorCodes.AccessToFileUploadsHasBeenLimitedForThisGuild;
    if (!(error instanceof DiscordAPIError) || error.code !== limited) throw error;
    const content = `${text.posting.uploadsLimited}\n${message.content}`.slice(0, CONTENT_LIMIT);
    return send({ ...message, content, file: undefined });
  }
}
