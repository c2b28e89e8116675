// For each kind of message in the outbox: what it says, and where it may go.

import { createHash } from 'node:crypto';
import { type Claim, keyOf } from '../../play/background/outbox.js';
import type { OutboxMessage } from '../../play/background/outbox-messages.js';
import { watchersLink } from '../../play/live/visits.js';
import type { Play } from '../../play/play.js';
import type { Address } from '../../play/records/honours.js';
import type { Picture } from '../../render/picture.js';
import type { Catalogue } from '../../text/catalogue.js';
import { catalogueFor } from '../../text/languages.js';
import type { Worker } from '../../worker/queue.js';
import { cardMessage } from '../features/card.js';
import { duelMessage } from '../features/challenge/messages.js';
import { withTeamNamed } from '../features/coop/messages.js';
import { watchMessage } from '../features/race/messages.js';
import { announcementMessage } from '../features/records/honours.js';
import { replayMessage } from '../features/replays.js';
import { uploadLimit } from '../receive/request.js';
import type { Destination, Draft } from './destinations.js';
import { type Message, upload } from './payload.js';
import type { Views } from './watchers.js';

const NONCE_LENGTH = 25;

/**
 * Drafting may wait long for the worker. Null if the message has nowhere to go. Each of a race's
 * watchers gets a draft of their own.
 */
export async function draftOf(
  claim: Claim,
  loaded: Exclude<OutboxMessage, { kind: 'role' }>,
  play: Play,
  worker: Worker,
): Promise<Draft | Views | null> {
  const text = catalogueFor(loaded.language);
  const asPost = (message: Message, address: Address): Draft => ({
    text,
    message,
    destinations: destinationsOfPost(address, claim),
  });
  switch (loaded.kind) {
    case 'card': {
      const { card, address } = loaded;
      const isSame = address.picture === card.picture && card.picture !== 'board';
      return {
        text,
        message: cardMessage(text, card, isSame),
        destinations: destinationsOfEdit(address),
      };
    }
    case 'newCard':
      return asPost(cardMessage(text, loaded.card), loaded.address);
    case 'replay': {
      const { card, address } = loaded;
      const destinations = destinationsOfPost(address, claim);
      if (destinations.length === 0) return null;
      const logs = withTeamNamed(text, card.game, loaded.logs);
      const replay = await worker.run('replay', logs, { maxBytes: uploadLimit() }, text);
      return { text, message: replayMessage(text, card, replay), destinations };
    }
    case 'morning': {
      const { channelId, card, logs, pingsRole } = loaded;
      const picture = logs?.racers.length ? await worker.run('heat', logs, text) : null;
      const file = picture ? upload('heat-map', picture) : undefined;
      return {
        text,
        message: { ...cardMessage(text, card), file, pingsRole: pingsRole ?? undefined },
        destinations: [post(channelId, claim)],
      };
    }
    case 'titles': {
      const { podium, address } = loaded;
      const picture = podium.top.length > 0 ? await worker.run('podium', podium, text) : null;
      const destinations = address.messageId
        ? destinationsOfEdit(address)
        : destinationsOfPost(address, claim);
      return { text, message: announcementMessage(text, podium, picture), destinations };
    }
    case 'duel':
      return asPost(duelMessage(text, loaded.duel), loaded.address);
    case 'watch':
      return toWatchers(loaded, play, worker);
  }
}

async function toWatchers(
  { watchers, view }: OutboxMessage & { kind: 'watch' },
  play: Play,
  worker: Worker,
): Promise<Views> {
  const pictures = new Map<Catalogue, Picture>();
  const all: Views = new Map();
  for (const watcher of watchers) {
    const { token, tokenExpiresAt, locale } = watcher;
    const text = catalogueFor(locale);
    const picture = pictures.get(text) ?? (await worker.run('watch', view.logs, text));
    pictures.set(text, picture);
    const link = watchersLink(play, view.game, watcher);
    const message = watchMessage(text, view, picture, tokenExpiresAt, link);
    all.set(token, { text, message, destinations: [{ by: 'tokenEdit', token }] });
  }
  return all;
}

/** The token comes first, since it needs no permission and is outside the 50 requests a second. */
function destinationsOfEdit(address: Address): Destination[] {
  const { channelId, token, messageId, inChannel, isFollowUp } = address;
  const destinations: Destination[] = [];
  if (token && !isFollowUp) destinations.push({ by: 'tokenEdit', token });
  if (token && isFollowUp && messageId) destinations.push({ by: 'tokenEdit', token, messageId });
  if (messageId && inChannel) destinations.push({ by: 'edit', channelId, messageId });
  return destinations;
}

/** The channel comes first, since a follow-up that is tried again can arrive twice. */
function destinationsOfPost({ channelId, token, inChannel }: Address, claim: Claim): Destination[] {
  const destinations = inChannel ? [post(channelId, claim)] : [];
  return token ? [...destinations, { by: 'followUp', token }] : destinations;
}

function post(channelId: string, claim: Claim): Destination {
  const hash = createHash('sha256').update(keyOf(claim)).digest('hex');
  return { by: 'post', channelId, nonce: hash.slice(0, NONCE_LENGTH) };
}
