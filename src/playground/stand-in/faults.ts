import { STATUS_CODES } from 'node:http';
import { GatewayCloseCodes } from 'discord-api-types/v10';
import { BlockedAtEdge, RateLimited, Rejection } from './errors.js';
import type { Connection, Gateway } from './gateway.js';
import type { ApiRequest, ApiRoute, Method } from './rest/route.js';
import type { Permission } from './state/permissions.js';
import type { State } from './state/state.js';
import type { Place } from './state/world.js';

/** Which requests a fault strikes. What is left out matches everything. */
interface FaultTarget {
  readonly method?: Method;
  /** Any part of a route's path, such as `/callback`, `/webhooks` or `/channels`. */
  readonly route?: string;
  /** An interaction's token, for the edits and follow-ups that are made with it. */
  readonly token?: string;
  /** How many requests. By default, all until the fault is cleared. */
  readonly times?: number;
}

interface Fault {
  /** How many requests it has struck. */
  readonly hits: number;
  clear(): void;
}

type Apply = () => object | undefined;
type Effect = (apply: Apply, cleared: Promise<void>) => Promise<object | undefined>;

interface ActiveFault extends Fault {
  hits: number;
  readonly target: FaultTarget;
  readonly strike: (apply: Apply) => Promise<object | undefined>;
}

const FORBIDDEN = 403;
const BAD_GATEWAY = 502;
const SERVICE_UNAVAILABLE = 503;
const BRIEF_RETRY_MS = 50;

/** The ways in which Discord lets a bot down, for tests to bring about. */
export class Faults {
  readonly #active = new Set<ActiveFault>();

  constructor(
    private readonly state: State,
    private readonly gateway: Gateway,
  ) {}

  rateLimit(target: FaultTarget, retryAfterMs = BRIEF_RETRY_MS): Fault {
    return this.#add(target, () => Promise.reject(new RateLimited(retryAfterMs)));
  }

  /** discord.js tries a request four times before it gives up on a 5xx. */
  fail(target: FaultTarget, status = SERVICE_UNAVAILABLE, code = 0): Fault {
    return this.#add(target, () => Promise.reject(failure(status, code)));
  }

  /** An answer that is a web page, with no error code and no time to wait. */
  blockAtEdge(target: FaultTarget, status = FORBIDDEN): Fault {
    return this.#add(target, () => Promise.reject(new BlockedAtEdge(status)));
  }

  /** The request takes effect, but the bot is told 502. */
  applyThenFail(target: FaultTarget): Fault {
    return this.#add(target, async (apply) => {
      apply();
      throw failure(BAD_GATEWAY, 0);
    });
  }

  /** Requests hang until the fault is cleared, and then go ahead. */
  stall(target: FaultTarget): Fault {
    return this.#add(target, (apply, cleared) => cleared.then(apply));
  }

  /** Clears every fault that strikes requests. */
  clear(): void {
    for (const fault of this.#active) fault.clear();
  }

  /** Ends the token of every interaction so far. */
  expireTokens(): void {
    this.state.interactions.revokeTokens();
  }

  deleteMessage({ id }: { readonly id: string }): void {
    this.state.messages.delete(id);
  }

  deleteChannel({ channelId }: Place): void {
    this.state.world.channels.delete(channelId);
    this.state.messages.deleteChannel(channelId);
  }

  /** Without `ViewChannel` the bot is told 50001, and without any other that it needs, 50013. */
  withdrawPermission(place: Place, permission: Permission): void {
    this.state.permissions.setForApp(place, permission, false);
  }

  restorePermission(place: Place, permission: Permission): void {
    this.state.permissions.setForApp(place, permission, true);
  }

  /** Closes one connection or all. Code 1006 cuts the socket without a word. */
  dropGateway(code: number = GatewayCloseCodes.UnknownError, connection?: Connection): void {
    this.gateway.drop(code, connection);
  }

  /** Closes each new connection with this code, until it is cleared. */
  refuseLogins(code: number): Pick<Fault, 'clear'> {
    this.gateway.refusal = code;
    return {
      clear: () => {
        this.gateway.refusal = undefined;
      },
    };
  }

  /** Spends the day's logins, as a bot does that is restarted without pause. */
  useUpLogins(): void {
    const { dailyLogins } = this.gateway;
    while (dailyLogins.usesLeft() > 0) dailyLogins.take();
  }

  /** One shard's login gets no answer until it is cleared, as when it has to wait its turn. */
  stallLogin(shard: number): Pick<Fault, 'clear'> {
    const { cleared, release } = untilCleared();
    this.gateway.stalledLogins.set(shard, cleared);
    return { clear: release };
  }

  /** Runs a request through the first fault that is aimed at it, if any is. */
  intercept(
    { method, path }: ApiRoute,
    params: ApiRequest['params'],
    apply: Apply,
  ): Promise<object | undefined> | undefined {
    for (const fault of this.#active) {
      const { method: wanted = method, route = '', token, times = Infinity } = fault.target;
      if (token && token !== params.webhook_token) continue;
      if (wanted === method && path.includes(route) && fault.hits < times) {
        fault.hits++;
        return fault.strike(apply);
      }
    }
    return undefined;
  }

  #add(target: FaultTarget, effect: Effect): Fault {
    const { cleared, release } = untilCleared();
    const fault: ActiveFault = {
      target,
      hits: 0,
      strike: (apply) => effect(apply, cleared),
      clear: () => {
        this.#active.delete(fault);
        release();
      },
    };
    this.#active.add(fault);
    return fault;
  }
}

function untilCleared(): { cleared: Promise<void>; release: () => void } {
  let release!: () => void;
  const cleared = new Promise<void>((resolve) => {
    release = resolve;
  });
  return { cleared, release };
}

function failure(status: number, code: number): Rejection {
  return new Rejection(status, code, `${status}: ${STATUS_CODES[status]}`);
}
