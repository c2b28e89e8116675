// The ways in which a message of the outbox can reach Discord, and what each refusal means.

import { setMaxListeners } from 'node:events';
import {
  type APIMessage,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Failure, FinalResult } from '../../play/background/outbox-messages.js';
import type { Catalogue } from '../../text/catalogue.js';
import { evenWithoutFile } from './limited-uploads.js';
import { withFiles } from './multipart.js';
import { type Message, toRequest } from './payload.js';

export type Way =
  /** The nonce is the same on every try, so Discord drops a repeat. */
  | { readonly by: 'post'; readonly channelId: string; readonly nonce: string }
  | { readonly by: 'edit'; readonly channelId: string; readonly messageId: string }
  | { readonly by: 'followUp'; readonly token: string }
  /** Without an id, it edits the interaction's reply or the message that was pressed. */
  | { readonly by: 'tokenEdit'; readonly token: string; readonly messageId?: string };

/** A message, and the ways to try for it in turn. */
export interface Outgoing {
  readonly text: Catalogue;
  readonly message: Message;
  readonly ways: readonly Way[];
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

/** Refusals that say nothing about the message, and lift by themselves. */
const PASSING = new Set<unknown>([
  RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  RESTJSONErrorCodes.SendMessagesHasBeenTemporarilyDisabled,
  RESTJSONErrorCodes.CloudflareIsBlockingYourRequest,
]);

/** Each goes by a token of its own. */
export async function sendToEach(
  api: Api,
  all: readonly Outgoing[],
  signal: AbortSignal,
): Promise<FinalResult> {
  setMaxListeners(Number.POSITIVE_INFINITY, signal);
  const results = await Promise.all(all.map((each) => sendFirstWayThatWorks(api, each, signal)));
  const refused = all.filter((_, index) => 'failed' in results[index]).flatMap(({ ways }) => ways);
  return { lost: refused.flatMap((way) => ('token' in way ? way.token : [])) };
}

/** A refusal moves on to the next way. Any other error is thrown, for a later try. */
export async function sendFirstWayThatWorks(
  api: Api,
  { text, message, ways }: Outgoing,
  signal: AbortSignal,
): Promise<FinalResult> {
  let result: FinalResult = { failed: 'unreachable' };
  for (const way of ways) {
    try {
      const sent = await evenWithoutFile(message, text, (it) => send(api, way, it, signal));
      return { sent: (sent as APIMessage).id, isFollowUp: way.by === 'followUp' };
    } catch (error) {
      if (!(error instanceof DiscordAPIError) || isPassing(error)) throw error;
      result = { failed: FAILURES.get(error.code) ?? 'rejected', code: error.code };
    }
  }
  return result;
}

function send(api: Api, way: Way, message: Message, signal: AbortSignal): Promise<unknown> {
  const { rest, tokenRest, applicationId } = api;
  const { body, files } = toRequest(message);
  const once = way.by === 'post' && { nonce: way.nonce, enforce_nonce: true };
  const request = { ...withFiles({ ...body, ...once }, files), signal, auth: !('token' in way) };
  switch (way.by) {
    case 'post':
      return rest.post(Routes.channelMessages(way.channelId), request);
    case 'edit':
      return rest.patch(Routes.channelMessage(way.channelId, way.messageId), request);
    case 'followUp':
      return tokenRest.post(Routes.webhook(applicationId, way.token), request);
    case 'tokenEdit':
      return tokenRest.patch(
        Routes.webhookMessage(applicationId, way.token, way.messageId),
        request,
      );
  }
}

/** A bot token that was reset passes too, once the operator puts in the new one. */
function isPassing({ code, status }: DiscordAPIError): boolean {
  return PASSING.has(code) || (status === 401 && code !== RESTJSONErrorCodes.InvalidWebhookToken);
}
