import { PermissionFlagsBits } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { RateLimited, rejection } from '../errors.js';
import { NONCE_LIFETIME_MS, RATES, RateLimiter } from '../limits.js';
import { messagePayload } from '../payloads.js';
import { timeOf } from '../snowflakes.js';
import type { Draft, Message } from '../state/messages.js';
import { neededToPost } from '../state/permissions.js';
import type { State } from '../state/state.js';
import type { Place } from '../state/world.js';
import { type ApiRequest, type ApiRoute, draftIn } from './route.js';

const KEPT_NONCES = 10_000;
const { AttachFiles, EmbedLinks, ViewChannel } = PermissionFlagsBits;

/** What the bot may do as a member of a channel, with its own token. */
export function channelRoutes({ world, permissions, messages, now }: State): ApiRoute[] {
  const messageIdsByNonce = new LRUCache<string, string>({ max: KEPT_NONCES });
  const edits = new RateLimiter(RATES.channelEdits, now);

  function placeIn({ params }: ApiRequest): Place {
    const place = world.channels.get(params.channel_id);
    if (!place) throw rejection('unknownChannel');
    if (!permissions.admitsApp(place)) throw rejection('missingAccess');
    return place;
  }

  function messageIn(request: ApiRequest): Message {
    const { channelId } = placeIn(request);
    const message = messages.get(request.params.message_id);
    if (message?.channelId !== channelId || message.ephemeral) throw rejection('unknownMessage');
    if (message.authorId) throw rejection('missingPermissions');
    return message;
  }

  function permittedDraft(request: ApiRequest, needed: bigint): Draft {
    const draft = draftIn(request);
    const forFiles = draft.uploads.size > 0 ? AttachFiles : 0n;
    const forEmbeds = draft.form.embeds?.length ? EmbedLinks : 0n;
    if (!permissions.appHas(placeIn(request), needed | forFiles | forEmbeds)) {
      throw rejection('missingPermissions');
    }
    return draft;
  }

  function post(request: ApiRequest): object {
    const place = placeIn(request);
    if (world.lockedThreads.has(place)) throw rejection('lockedThread');
    const draft = permittedDraft(request, neededToPost(place));
    const nonce = draft.form.nonce?.toString();
    const earlier = nonce && draft.form.enforce_nonce && messages.get(messageIdsByNonce.get(nonce));
    if (earlier && now() - timeOf(earlier.id) < NONCE_LIFETIME_MS) return messagePayload(earlier);
    const message = messages.create(place.channelId, draft);
    world.archivedThreads.delete(place);
    if (nonce) messageIdsByNonce.set(nonce, message.id);
    return messagePayload(message);
  }

  function edit(request: ApiRequest): object {
    const message = messageIn(request);
    if (world.archivedThreads.has(placeIn(request))) throw rejection('archivedThread');
    const waitMs = edits.take(message.channelId);
    if (waitMs > 0) throw new RateLimited(waitMs);
    return messagePayload(messages.edit(message, permittedDraft(request, ViewChannel)));
  }

  function remove(request: ApiRequest): undefined {
    messages.delete(messageIn(request).id);
  }

  const path = '/channels/{channel_id}/messages/{message_id}';
  return [
    { method: 'POST', path: '/channels/{channel_id}/messages', handle: post },
    { method: 'GET', path, handle: (request) => messagePayload(messageIn(request)) },
    { method: 'PATCH', path, handle: edit },
    { method: 'DELETE', path, handle: remove },
  ];
}
