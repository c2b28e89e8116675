import { createServer, type Server as HttpServer } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import { closeServer, isLocalRequest, listenOnLoopback, refuseUpgrade } from './loopback.js';
import { Faults } from './stand-in/faults.js';
import { type Connection, Gateway } from './stand-in/gateway.js';
import { RESPONSE_DEADLINE_MS } from './stand-in/limits.js';
import { Person } from './stand-in/people/person.js';
import { applicationRoutes } from './stand-in/rest/application-routes.js';
import { channelRoutes } from './stand-in/rest/channel-routes.js';
import { guildRoutes } from './stand-in/rest/guild-routes.js';
import { callbackRoute, webhookRoutes } from './stand-in/rest/interaction-routes.js';
import { type Exchange, RestServer } from './stand-in/rest/server.js';
import { type Clock, snowflakeSource } from './stand-in/snowflakes.js';
import { type Attachment, attachmentIdIn, sendAttachment } from './stand-in/state/attachments.js';
import { Commands, type RegisteredCommand } from './stand-in/state/commands.js';
import { Interactions, type SavedInteraction } from './stand-in/state/interactions.js';
import { type Message, Messages } from './stand-in/state/messages.js';
import { Permissions } from './stand-in/state/permissions.js';
import { Roles, type SavedMembers } from './stand-in/state/roles.js';
import type { State } from './stand-in/state/state.js';
import { APPLICATION_ID, type Place, type UserTraits, World } from './stand-in/state/world.js';

export { NotPossible } from './stand-in/errors.js';
export { messagePayload } from './stand-in/payloads.js';
export type { OptionValues } from './stand-in/people/commands.js';
export type { Button } from './stand-in/people/controls.js';
export type { Modal } from './stand-in/schemas/modal.js';
export { timeOf } from './stand-in/snowflakes.js';
export type { Attachment } from './stand-in/state/attachments.js';
export type { Outcome, Prepared } from './stand-in/state/interactions.js';
export type { Connection, Exchange, Message, Person, Place };

/** What outlasts a restart: every message, oldest first, and the tokens that are still good. */
export interface Memory {
  readonly messages: readonly Message[];
  readonly interactions: readonly SavedInteraction[];
  readonly members?: SavedMembers;
  /** How far the clock has been put forward, in milliseconds. */
  readonly skipped?: number;
}

export interface StandInOptions {
  /** What an earlier stand-in remembered. Users, places and roles must be added in the same order. */
  readonly memory?: Memory;
  /** The port to listen on, which is any free one by default. */
  readonly port?: number;
  /** The bot token to accept. */
  readonly token?: string;
  /** Dates ids and responses, and times the 3 s deadline and the 15 min token. */
  readonly now?: Clock;
  /** Real time until an interaction is unanswered, whatever `now` says. 3 s by default. */
  readonly firstResponseMs?: number;
  /** Real time to wait for the answer that follows a deferral. */
  readonly afterDeferralMs?: number;
  /** Hears of each REST request once it has been answered or rejected. */
  readonly observe?: (exchange: Exchange) => void;
  /** Called whenever a message, a member or the list of commands changes, or time is skipped. */
  readonly onChange?: () => void;
}

/**
 * `general` and `games` share a server that has the bot, and `elsewhere` is in a second one, on
 * another shard. In `userInstalled`, a server, and `group`, a group DM, only users have the app.
 */
export type Places = Readonly<
  Record<'general' | 'games' | 'elsewhere' | 'userInstalled' | 'group', Place>
>;

/** The token is shaped like a real one, which starts with the application's id. */
const DEFAULT_TOKEN = `${btoa(APPLICATION_ID).replaceAll('=', '')}.stand-in.not-a-secret`;
const DEFAULT_WAIT_MS = 60_000;
const POLL_MS = 5;
const KEPT_REJECTIONS = 1000;

/** Discord's REST API and gateway on loopback, for an unmodified client to connect to. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  // Like Discord, the server gives no hint of how long an idle socket lasts. It never closes one.
  const server = createServer({ keepAliveTimeout: 0 });
  return new StandIn(server, await listenOnLoopback(server, options.port ?? 0), options);
}

export class StandIn {
  /** The REST base to give the bot. */
  readonly apiUrl: string;
  readonly token: string;
  readonly applicationId = APPLICATION_ID;
  /** Adds servers and channels, and sets `attachmentSizeLimit`. */
  readonly world = new World();
  readonly places = addPlaces(this.world);
  readonly roles: Roles;
  readonly permissions: Permissions;
  readonly now: Clock;
  readonly faults: Faults;
  /** How many sockets have been opened to it, the gateway's too. */
  socketsOpened = 0;
  /** The latest requests that were turned down, oldest first. */
  readonly rejections: Exchange[] = [];
  readonly #state: State;
  readonly #gateway: Gateway;
  #skipped: number;

  constructor(
    private readonly server: HttpServer,
    origin: string,
    private readonly options: StandInOptions,
  ) {
    const { token = DEFAULT_TOKEN, now: unskipped = Date.now, memory, onChange } = options;
    const { firstResponseMs = RESPONSE_DEADLINE_MS, afterDeferralMs = DEFAULT_WAIT_MS } = options;
    const { world } = this;
    this.#skipped = memory?.skipped ?? 0;
    const now = (): number => unskipped() + this.#skipped;
    const roles = new Roles(memory?.members, onChange);
    const permissions = new Permissions(world, roles);
    const nextId = snowflakeSource(now);
    const gateway = new Gateway(origin.replace('http', 'ws'), token, world, now);
    const commands = new Commands(now, nextId, onChange);
    const messages = new Messages(world, permissions, origin, now, nextId, onChange);
    const timeouts = { firstResponseMs, afterDeferralMs };
    const interactions = new Interactions(gateway, now, nextId, timeouts);

    const state = { now, world, roles, permissions, commands, messages, interactions };
    for (const message of memory?.messages ?? []) messages.restore(message);
    for (const saved of memory?.interactions ?? []) interactions.restore(saved);

    this.apiUrl = `${origin}/api`;
    this.token = token;
    this.roles = roles;
    this.permissions = permissions;
    this.now = now;
    this.faults = new Faults(state, gateway);
    this.#state = state;
    this.#gateway = gateway;

    const routes = [
      callbackRoute(state),
      ...webhookRoutes(state),
      ...channelRoutes(state),
      ...guildRoutes(state),
      ...applicationRoutes(state, gateway),
    ];
    const observe = (exchange: Exchange): void => {
      if (exchange.rejection) this.rejections.push(exchange);
      if (this.rejections.length > KEPT_REJECTIONS) this.rejections.shift();
      options.observe?.(exchange);
    };
    this.#listen(new RestServer({ routes, faults: this.faults, token, now, observe }));
  }

  /** The bot's open gateway connections, oldest first. */
  get connections(): Connection[] {
    return this.#gateway.connections;
  }

  get logins(): number {
    return this.#gateway.logins;
  }

  memory(): Memory {
    const { messages, interactions } = this.#state;
    return {
      messages: messages.all(),
      interactions: interactions.save(),
      members: this.roles.save(),
      skipped: this.#skipped,
    };
  }

  get skipped(): number {
    return this.#skipped;
  }

  /** Puts the clock forward for good. */
  skip(ms: number): void {
    this.#skipped += ms;
    this.options.onChange?.();
  }

  /** Gives the application an Entry Point command. */
  enableActivities(): void {
    this.#state.commands.addEntryPoint();
  }

  /** A new user, who starts in `general`. Ids follow the order in which users are added. */
  addUser(name: string, traits: UserTraits = {}): Person {
    return new Person(this.#state, this.world.addUser(name, traits), this.places.general);
  }

  /** A message as it is now, or nothing if it has been deleted. */
  message(id: string): Message | undefined {
    return this.#state.messages.get(id);
  }

  attachment(id: string): Attachment | undefined {
    return this.#state.messages.attachment(id);
  }

  registeredCommands(serverId?: string): readonly RegisteredCommand[] {
    return this.#state.commands.registered(serverId);
  }

  /** Resolves to the first truthy value that `check` gives. */
  async until<Value>(
    check: () => Value | Promise<Value>,
    timeoutMs = DEFAULT_WAIT_MS,
  ): Promise<Exclude<NonNullable<Value>, false>> {
    const giveUpAt = performance.now() + timeoutMs;
    do {
      const value = await check();
      if (value) return value as Exclude<NonNullable<Value>, false>;
      await delay(POLL_MS);
    } while (performance.now() < giveUpAt);
    throw new Error(`Waited ${timeoutMs} ms in vain for ${check}`);
  }

  async close(): Promise<void> {
    this.#state.interactions.close();
    this.#gateway.close();
    await closeServer(this.server);
  }

  #listen(rest: RestServer): void {
    this.server.on('connection', () => this.socketsOpened++);
    this.server.on('request', (request, response) => {
      const attachmentId = attachmentIdIn(request.url ?? '');
      if (!isLocalRequest(request)) response.writeHead(403).end();
      else if (attachmentId) sendAttachment(response, this.attachment(attachmentId));
      else void rest.serve(request, response);
    });
    this.server.on('upgrade', (request, socket, head) => {
      if (isLocalRequest(request)) this.#gateway.upgrade(request, socket, head);
      else refuseUpgrade(socket);
    });
  }
}

function addPlaces(world: World): Places {
  const club = world.addServer('Maze Club');
  return {
    general: world.addChannel('general', club),
    games: world.addChannel('games', club),
    elsewhere: world.addChannel('lounge', world.addServer('Night Owls')),
    userInstalled: world.addChannel('chat', world.addServer('Book Club', false)),
    group: world.addChannel('Friends'),
  };
}
