// discord.js's REST client, set up for a bot that players are waiting on, and how long Discord lets
// an interaction be answered.

import {
  DefaultRestOptions,
  type InternalRequest,
  REST,
  type RESTOptions,
  type ResponseLike,
} from 'discord.js';
import { Agent, Response } from 'undici';
import { MINUTE, SECOND } from '../../game/time/time.js';

/** The time allowed for an interaction's first response. */
export const RESPONSE_DEADLINE_MS = 3 * SECOND;
/** Discord honours a token for 15 minutes. The last one is left as a margin. */
export const TOKEN_LIFE = 14 * MINUTE;

export interface Credentials {
  readonly token: string;
  readonly apiUrl?: string;
}

/** The client sits out only a rate limit this short, since a longer wait would miss a deadline. */
const LONGEST_RATE_LIMIT_WAIT_MS = 3000;
/** undici's own 4 s would make most presses begin with a TLS handshake. */
const KEEP_ALIVE_MS = 120_000;
/** The library keeps a queue for each token that it has used, by default for an hour. */
const FORGET_QUEUES_MS = 60_000;
const FORBIDDEN = 403;
const TOO_MANY_REQUESTS = 429;

/**
 * A refusal by the network in front of the API, which says nothing about the request. Each one counts
 * towards a ban of the bot's address, so the request may be repeated only after a pause.
 */
export class BlockedAtEdge extends Error {}

/** Makes one request in the bot's own name. */
export type Ask = (request: InternalRequest) => Promise<unknown>;

/** For what the bot does in its own name. It keeps to Discord's 50 requests a second. */
export function botRest({ token, apiUrl }: Credentials): REST {
  return new REST(sharedOptions(apiUrl)).setToken(token);
}

/** Discord exempts an interaction's token from the 50 a second, but the library would count it. */
export function interactionRestOptions({ apiUrl }: Credentials): Partial<RESTOptions> {
  return { ...sharedOptions(apiUrl), globalRequestsPerSecond: Infinity };
}

function sharedOptions(api = DefaultRestOptions.api as string): Partial<RESTOptions> {
  return {
    api,
    agent: new Agent({ keepAliveTimeout: KEEP_ALIVE_MS }),
    handlerSweepInterval: FORGET_QUEUES_MS,
    makeRequest: (url, init) => DefaultRestOptions.makeRequest(url, init).then(throwIfBlocked),
    rejectOnRateLimit: ({ timeToReset, retryAfter }) =>
      Math.max(timeToReset, retryAfter) > LONGEST_RATE_LIMIT_WAIT_MS,
  };
}

/** The library would repeat a 429 that names no wait at once, and without end. */
async function throwIfBlocked(response: ResponseLike): Promise<ResponseLike> {
  const { status, headers } = response;
  const isBareLimit = status === TOO_MANY_REQUESTS && !headers.has('Retry-After');
  if (status !== FORBIDDEN && !isBareLimit) return response;
  const body = (await response.json().catch(() => null)) as { code?: number } | null;
  if (status === FORBIDDEN && body?.code) return Response.json(body, { status, headers });
  throw new BlockedAtEdge(`Blocked on the way to Discord: a ${status} that gives no reason`);
}
