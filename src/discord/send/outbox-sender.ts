// Sends what the outbox says is owed, and tells it what became of each message.

import { createHash } from 'node:crypto';
import {
  type APIMessage,
  DiscordAPIError,
  RateLimitError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { type Log, reportFault } from '../../ops/log.js';
import {
  type CardAddress,
  type Claim,
  claimDue,
  type Failure,
  loadMessage,
  type OutboxMessage,
  recordResult,
  type SendResult,
} from '../../play/outbox.js';
import type { Play } from '../../play/play.js';
import { ENGLISH } from '../../text/catalogue.js';
import type { WorkerQueue } from '../../worker/queue.js';
import { cardMessage } from '../messages/card.js';
import { morningMessage } from '../messages/daily.js';
import { replayMessage } from '../messages/race.js';
import { uploadLimit } from '../receive/request.js';
import { type Message, toRequest } from './payload.js';

const MAX_IN_FLIGHT = 16;
/** Well inside the outbox's lease, so that no other process sends the same message meanwhile. */
const SEND_LIMIT_MS = 20_000;
const NONCE_LENGTH = 25;

const FAILURES = new Map<unknown, Failure>([
  [RESTJSONErrorCodes.UnknownChannel, 'deleted'],
  [RESTJSONErrorCodes.UnknownMessage, 'deleted'],
  [RESTJSONErrorCodes.MissingAccess, 'permission'],
  [RESTJSONErrorCodes.MissingPermissions, 'permission'],
]);

/** Refusals that say nothing about the message, and lift by themselves. */
const PASSING = new Set<unknown>([
  RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  RESTJSONErrorCodes.SendMessagesHasBeenTemporarilyDisabled,
  RESTJSONErrorCodes.CloudflareIsBlockingYourRequest,
]);

/** One way of getting a message to Discord. */
type Attempt = (signal: AbortSignal) => Promise<unknown>;

export interface SenderParts {
  readonly play: Play;
  readonly worker: WorkerQueue;
  readonly rest: REST;
  readonly applicationId: string;
  readonly now: () => number;
  readonly log: Log;
}

export class OutboxSender {
  readonly #parts: SenderParts;
  readonly #inFlight = new Set<Promise<void>>();

  constructor(parts: SenderParts) {
    this.#parts = parts;
  }

  /** Starts on whatever is due, and does not wait for it: one slow channel holds up no other. */
  async dispatch(): Promise<void> {
    const { play, now, log } = this.#parts;
    for (const claim of await claimDue(play, now(), MAX_IN_FLIGHT - this.#inFlight.size)) {
      const sending = this.#deliver(claim)
        .catch((error) => reportFault(log, 'delivery', error, { game: claim.gameId }))
        .finally(() => this.#inFlight.delete(sending));
      this.#inFlight.add(sending);
    }
  }

  async idle(): Promise<void> {
    await Promise.all(this.#inFlight);
  }

  async #deliver(claim: Claim): Promise<void> {
    const { play, now, log } = this.#parts;
    const signal = AbortSignal.timeout(SEND_LIMIT_MS);
    const about = { game: claim.gameId, kind: claim.kind, attempt: claim.attempts };
    let due: OutboxMessage | null = null;
    let result: SendResult;
    try {
      due = await loadMessage(play, claim);
      result = await firstThatWorks(due ? await this.#attemptsFor(claim, due) : [], signal);
    } catch (error) {
      const isRateLimit = error instanceof RateLimitError;
      if (!isRateLimit) reportFault(log, 'delivery', error, about);
      result = { retryAfter: isRateLimit ? Math.max(error.retryAfter, error.timeToReset) : 0 };
    }
    if ('failed' in result && result.failed !== 'unreachable') {
      log.warn(
        { ...about, reason: result.failed, code: result.code },
        'Discord refused a message for good',
      );
    }
    await recordResult(play, claim, due, result, now());
  }

  async #attemptsFor(claim: Claim, due: OutboxMessage): Promise<Attempt[]> {
    const { worker } = this.#parts;
    if (due.kind === 'morning') {
      const heat = due.morning.yesterday?.heat;
      const picture = heat && heat.players > 0 ? await worker.run('heat', heat) : null;
      return [this.#post(due.channelId, claim, morningMessage(ENGLISH, due.morning, picture))];
    }

    const { card, address } = due;
    const { channelId } = card.game;
    if (due.kind === 'card') {
      return this.#edits(
        channelId,
        address,
        cardMessage(ENGLISH, card, address.picture === card.picture),
      );
    }
    const token = this.#liveToken(address);
    if (!address.inChannel && !token) return [];
    const message =
      due.kind === 'replay'
        ? replayMessage(
            ENGLISH,
            card,
            await worker.run('replay', due.scene, { maxBytes: uploadLimit() }),
          )
        : cardMessage(ENGLISH, card);
    return [
      ...(address.inChannel ? [this.#post(channelId, claim, message)] : []),
      ...(token ? [this.#followUp(token, message)] : []),
    ];
  }

  /** The token comes first while it lasts, since it needs no permission in the channel. */
  #edits(channelId: string, address: CardAddress, message: Message): Attempt[] {
    const { rest, applicationId } = this.#parts;
    const { messageId, inChannel } = address;
    const token = this.#liveToken(address);
    const attempts: Attempt[] = [];
    if (token) {
      const route = Routes.webhookMessage(applicationId, token);
      attempts.push((signal) => rest.patch(route, { ...toRequest(message), auth: false, signal }));
    }
    if (messageId && inChannel) {
      const route = Routes.channelMessage(channelId, messageId);
      attempts.push((signal) => rest.patch(route, { ...toRequest(message), signal }));
    }
    return attempts;
  }

  /** The nonce is the same on every try, so Discord drops a repeat. */
  #post(channelId: string, { gameId, kind }: Claim, message: Message): Attempt {
    const hash = createHash('sha256').update(`${kind} ${gameId}`).digest('hex');
    const { body, files } = toRequest(message);
    const once = { ...body, nonce: hash.slice(0, NONCE_LENGTH), enforce_nonce: true };
    const route = Routes.channelMessages(channelId);
    return (signal) => this.#parts.rest.post(route, { body: once, files, signal });
  }

  #followUp(token: string, message: Message): Attempt {
    const { rest, applicationId } = this.#parts;
    const route = Routes.webhook(applicationId, token);
    return (signal) => rest.post(route, { ...toRequest(message), auth: false, signal });
  }

  #liveToken({ token, tokenExpiresAt }: CardAddress): string | null {
    return (tokenExpiresAt ?? 0) > this.#parts.now() ? token : null;
  }
}

/** A refusal moves on to the next way. Any other error is thrown, for a later try. */
async function firstThatWorks(
  attempts: readonly Attempt[],
  signal: AbortSignal,
): Promise<SendResult> {
  let result: SendResult = { failed: 'unreachable' };
  for (const attempt of attempts) {
    try {
      return { sent: ((await attempt(signal)) as APIMessage).id };
    } catch (error) {
      if (!(error instanceof DiscordAPIError) || isPassing(error)) throw error;
      result = { failed: FAILURES.get(error.code) ?? 'rejected', code: error.code };
    }
  }
  return result;
}

/** A bot token that was reset passes too, once the operator puts in the new one. */
function isPassing({ code, status }: DiscordAPIError): boolean {
  return PASSING.has(code) || (status === 401 && code !== RESTJSONErrorCodes.InvalidWebhookToken);
}
