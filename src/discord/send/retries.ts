// Which failed requests are worth another try, and when. The outbox keeps its waits in the database.
// What only an interaction's token can send is not stored, and waits here.

import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, RateLimitError, RESTJSONErrorCodes } from 'discord.js';
import { SECOND } from '../../game/time/time.js';
import { BlockedAtEdge } from '../connect/rest.js';

/** Refusals that say nothing about the message, and lift by themselves. */
const PASSING = new Set<unknown>([
  RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  RESTJSONErrorCodes.SendMessagesHasBeenTemporarilyDisabled,
  RESTJSONErrorCodes.CloudflareIsBlockingYourRequest,
]);

/** Whether another try would get the same answer. A bot token that was reset can be replaced. */
export function isFinal(error: unknown): error is DiscordAPIError {
  if (!(error instanceof DiscordAPIError) || PASSING.has(error.code)) return false;
  return error.status !== 401 || error.code === RESTJSONErrorCodes.InvalidWebhookToken;
}

/** How long Discord has asked the bot to wait, in milliseconds. */
export function waitAskedBy(error: unknown): number {
  return error instanceof RateLimitError ? Math.max(error.retryAfter, error.timeToReset) : 0;
}

/** Whether the request certainly had no effect. After a 5xx or a lost connection, it may have. */
function wasTurnedAway(error: unknown): boolean {
  return [RateLimitError, BlockedAtEdge, DiscordAPIError].some((kind) => error instanceof kind);
}

export interface Terms {
  /** No try begins later than this many milliseconds after the `Retries` was made. */
  readonly within: number;
  /** Whether it would do no harm to take effect twice, as with an edit. */
  readonly isRepeatable?: boolean;
}

/**
 * Makes the requests of one token, with a pause after each failure that doubles. The pause holds for
 * the next request too, so an apology does not follow an answer into a block.
 */
export class Retries {
  readonly #madeAt = performance.now();
  #failures = 0;
  #pause?: { readonly until: number; readonly cause: unknown };

  async run<T>(request: () => Promise<T>, { within, isRepeatable }: Terms): Promise<T> {
    while (true) {
      if (this.#pause) {
        const { until, cause } = this.#pause;
        if (until > this.#madeAt + within) throw cause;
        await sleep(Math.max(0, until - performance.now()), undefined, { ref: false });
        this.#pause = undefined;
      }
      try {
        const answer = await request();
        this.#failures = 0;
        return answer;
      } catch (cause) {
        if (isFinal(cause) || !(isRepeatable || wasTurnedAway(cause))) throw cause;
        const wait = Math.max(SECOND * 2 ** this.#failures++, waitAskedBy(cause));
        this.#pause = { until: performance.now() + wait, cause };
      }
    }
  }
}
