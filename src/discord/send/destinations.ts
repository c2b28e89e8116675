// Where a message can go, and the request that takes it there.

import {
  type APIMessage,
  DiscordAPIError,
  type InternalRequest,
  type REST,
  RESTJSONErrorCodes,
  RequestMethod,
  Routes,
} from 'discord.js';
import type { Delivery, Failure } from '../../play/background/outbox-messages.js';
import type { Catalogue } from '../../text/catalogue.js';
import { type Message, toRequest, withFiles } from './payload.js';
import { isFinal } from './retries.js';

export type Destination =
  /** The nonce is the same on every try, so Discord drops a repeat. */
  | { readonly by: 'post'; readonly channelId: string; readonly nonce: string }
  | { readonly by: 'edit'; readonly channelId: string; readonly messageId: string }
  | { readonly by: 'followUp'; readonly token: string; readonly flags?: number }
  /** Without an id, it edits the interaction's reply or the message that was pressed. */
  | { readonly by: 'tokenEdit'; readonly token: string; readonly messageId?: string };

/** A message, and the destinations to try for it in turn. */
export interface Draft {
  readonly text: Catalogue;
  readonly message: Message;
  readonly destinations: readonly Destination[];
}

export interface Api {
  readonly rest: REST;
  readonly tokenRest: REST;
  readonly applicationId: string;
}

const FAILURES = new Map<unknown, Failure>([
  [RESTJSONErrorCodes.UnknownChannel, 'deleted'],
  [RESTJSONErrorCodes.UnknownMessage, 'deleted'],
  [RESTJSONErrorCodes.MissingAccess, 'permission'],
  [RESTJSONErrorCodes.MissingPermissions, 'permission'],
  [RESTJSONErrorCodes.ThreadLocked, 'permission'],
]);

export function requestFor(
  applicationId: string,
  to: Destination,
  message: Message,
): InternalRequest {
  const { Post, Patch } = RequestMethod;
  const { body, files } = toRequest(message);
  const request = (method: RequestMethod, fullRoute: `/${string}`, more = {}): InternalRequest => ({
    method,
    fullRoute,
    auth: !('token' in to),
    ...withFiles({ ...body, ...more }, files),
  });
  switch (to.by) {
    case 'post':
      return request(Post, Routes.channelMessages(to.channelId), {
        nonce: to.nonce,
        enforce_nonce: true,
      });
    case 'edit':
      return request(Patch, Routes.channelMessage(to.channelId, to.messageId));
    case 'followUp':
      return request(Post, Routes.webhook(applicationId, to.token), { flags: to.flags });
    case 'tokenEdit':
      return request(Patch, Routes.webhookMessage(applicationId, to.token, to.messageId));
  }
}

/**
 * After a permanent refusal the next destination is tried. Other errors are thrown, for a retry.
 */
export async function deliver(
  api: Api,
  { text, message, destinations }: Draft,
  signal?: AbortSignal,
): Promise<Delivery> {
  let failure: { failed: Failure; code?: number | string } = { failed: 'unreachable' };
  for (const to of destinations) {
    const rest = 'token' in to ? api.tokenRest : api.rest;
    try {
      const sent = await evenWithoutFile(message, text, (it) =>
        rest.request({ ...requestFor(api.applicationId, to, it), signal }),
      );
      const { id, mention_roles: rolesPinged } = sent as APIMessage;
      return { sent: id, isFollowUp: to.by === 'followUp', rolesPinged };
    } catch (error) {
      if (!isFinal(error)) throw error;
      failure = { failed: FAILURES.get(error.code) ?? 'rejected', code: error.code };
    }
  }
  return failure;
}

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
