// For each kind of message in the outbox: what it says, and by which ways it may go.

import { createHash } from 'node:crypto';
import { type Claim, keyOf } from '../../play/outbox.js';
import type { CardAddress, OutboxMessage } from '../../play/outbox-messages.js';
import { ENGLISH } from '../../text/catalogue.js';
import type { WorkerQueue } from '../../worker/queue.js';
import { cardMessage } from '../messages/card.js';
import { morningMessage } from '../messages/daily.js';
import { replayMessage } from '../messages/race.js';
import { uploadLimit } from '../receive/request.js';
import type { Outgoing, Way } from './ways.js';

const NONCE_LENGTH = 25;

/** It may wait long for the worker. Null if the message has no way to go. */
export async function compose(
  claim: Claim,
  loaded: OutboxMessage,
  worker: WorkerQueue,
): Promise<Outgoing | null> {
  const text = ENGLISH;
  switch (loaded.kind) {
    case 'card': {
      const { card, address } = loaded;
      const message = cardMessage(text, card, address.picture === card.picture);
      return { text, message, ways: waysToEdit(card.game.channelId, address) };
    }
    case 'newCard': {
      const { card, address } = loaded;
      const ways = waysToPost(card.game.channelId, address, claim);
      return { text, message: cardMessage(text, card), ways };
    }
    case 'replay': {
      const { card, address, scene } = loaded;
      const ways = waysToPost(card.game.channelId, address, claim);
      if (ways.length === 0) return null;
      const replay = await worker.runFor('channel', 'replay', scene, { maxBytes: uploadLimit() });
      return { text, message: replayMessage(text, card, replay), ways };
    }
    case 'morning': {
      const { channelId, morning } = loaded;
      const heat = morning.yesterday?.heat;
      const picture = heat?.players ? await worker.runFor('nobody', 'heat', heat) : null;
      const ways = [post(channelId, claim)];
      return { text, message: morningMessage(text, morning, picture), ways };
    }
  }
}

/** The token comes first, since it needs no permission and is outside the 50 requests a second. */
function waysToEdit(channelId: string, address: CardAddress): Way[] {
  const { token, messageId, inChannel, isFollowUp } = address;
  const ways: Way[] = [];
  if (token && !isFollowUp) ways.push({ by: 'tokenEdit', token });
  if (token && isFollowUp && messageId) ways.push({ by: 'tokenEdit', token, messageId });
  if (messageId && inChannel) ways.push({ by: 'edit', channelId, messageId });
  return ways;
}

/** The channel comes first, since a follow-up that is tried again can arrive twice. */
function waysToPost(channelId: string, { token, inChannel }: CardAddress, claim: Claim): Way[] {
  const ways = inChannel ? [post(channelId, claim)] : [];
  return token ? [...ways, { by: 'followUp', token }] : ways;
}

function post(channelId: string, claim: Claim): Way {
  const hash = createHash('sha256').update(keyOf(claim)).digest('hex');
  return { by: 'post', channelId, nonce: hash.slice(0, NONCE_LENGTH) };
}
