import { randomUUID } from 'node:crypto';
import {
  ApplicationIntegrationType,
  type InteractionResponseType,
  type ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import type { Connection, Gateway } from '../gateway.js';
import { channelPayload, memberPayload, messagePayload, userPayload } from '../payloads.js';
import { type Outcome, OutcomeWatch, type Timeouts } from '../people/outcome.js';
import type { Clock } from '../snowflakes.js';
import { contextOf } from './commands.js';
import type { Cause, Message } from './messages.js';
import { APPLICATION_ID, isBotPresent, type Place, type User, type World } from './world.js';

/** Something that a person did. */
export interface Action extends Pick<Cause, 'type' | 'commandName'> {
  readonly user: User;
  readonly place: Place;
  readonly data: object;
  /** The message whose button was pressed, or whose button opened the modal. */
  readonly message?: Message;
  readonly focusedType?: OptionType;
}

/** What Discord remembers of an action for as long as its token may be used. */
export interface Interaction {
  readonly cause: Cause;
  readonly place: Place;
  readonly sourceId?: string;
  readonly focusedType?: OptionType;
  readonly deliveredAt: number;
  readonly followUps: Message[];
  callbackType?: InteractionResponseType;
  originalId?: string;
  isRevoked: boolean;
}

/** An interaction whose id, and so whose time, is fixed, but which the bot has not yet seen. */
export interface Prepared {
  readonly id: string;
  readonly token: string;
  /**
   * Sends it to the shard that serves its place, or to the given connection. The deadline runs
   * from the first delivery, and a repeat has the same outcome.
   */
  deliver(connection?: Connection): Promise<Outcome>;
  /** Delivers it too, but a deferral counts as the outcome. */
  deliverForFirstResponse(connection?: Connection): Promise<Outcome>;
}

/** Older tokens are forgotten early, which only a benchmark is busy enough to bring about. */
const KEPT_INTERACTIONS = 30_000;
const LOCALE = 'en-US';

export class Interactions {
  readonly #byToken = new LRUCache<string, Interaction>({ max: KEPT_INTERACTIONS });
  /** Apart from the interactions, so that an outcome's pictures are not kept with its token. */
  readonly #watches = new Map<Interaction, OutcomeWatch>();

  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
    private readonly now: Clock,
    private readonly nextId: () => string,
    private readonly timeouts: Timeouts,
  ) {}

  find(token: string): Interaction | undefined {
    return this.#byToken.get(token);
  }

  /** There is none once the outcome is known. */
  watchOn(interaction: Interaction): OutcomeWatch | undefined {
    return this.#watches.get(interaction);
  }

  prepare(action: Action): Prepared {
    const id = this.nextId();
    const token = `interaction-${randomUUID()}`;
    const payload = JSON.stringify({ id, token, ...this.#payloadOf(action) });
    let watch: OutcomeWatch | undefined;
    const send = (connection?: Connection): OutcomeWatch => {
      watch ??= this.#open(id, token, action);
      this.gateway.sendInteraction(payload, action.place.server?.id, connection);
      return watch;
    };
    return {
      id,
      token,
      deliver: (connection) => send(connection).outcome,
      deliverForFirstResponse: (connection) => send(connection).firstResponse,
    };
  }

  revokeTokens(): void {
    for (const interaction of this.#byToken.values()) interaction.isRevoked = true;
  }

  close(): void {
    for (const watch of this.#watches.values()) watch.giveUp();
  }

  #open(id: string, token: string, action: Action): OutcomeWatch {
    const { type, commandName, user, place, message, focusedType } = action;
    const interaction: Interaction = {
      cause: { id, type, commandName, userId: user.id },
      place,
      sourceId: message?.id,
      focusedType,
      deliveredAt: this.now(),
      followUps: [],
      isRevoked: false,
    };
    const forget = (): boolean => this.#watches.delete(interaction);
    const watch = new OutcomeWatch(interaction.followUps, this.timeouts, forget);
    this.#byToken.set(token, interaction);
    this.#watches.set(interaction, watch);
    return watch;
  }

  #payloadOf({ type, user, place, data, message }: Action): object {
    const { server } = place;
    const permissions = String(this.world.permissionsOf(user, place));
    const caller = server
      ? {
          guild_id: server.id,
          guild: { id: server.id, locale: LOCALE, features: [] },
          guild_locale: LOCALE,
          member: { ...memberPayload(user), user: userPayload(user), permissions },
        }
      : { user: userPayload(user) };
    return {
      version: 1,
      type,
      application_id: APPLICATION_ID,
      data,
      message: message && messagePayload(message),
      ...caller,
      channel_id: place.channelId,
      channel: channelPayload(place),
      context: contextOf(place),
      authorizing_integration_owners: isBotPresent(place)
        ? { [ApplicationIntegrationType.GuildInstall]: server?.id ?? '0' }
        : { [ApplicationIntegrationType.UserInstall]: user.id },
      app_permissions: String(this.world.appPermissions(place)),
      attachment_size_limit: this.world.attachmentSizeLimit,
      entitlements: [],
      locale: LOCALE,
    };
  }
}
