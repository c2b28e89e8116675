import { randomUUID } from 'node:crypto';
import type {
  InteractionResponseType,
  ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import type { Connection, Gateway } from '../gateway.js';
import { TOKEN_LIFETIME_MS } from '../limits.js';
import { type Outcome, OutcomeWatch, type Timeouts } from '../people/outcome.js';
import { type Clock, timeOf } from '../snowflakes.js';
import type { Cause, Message } from './message.js';
import type { Place, User } from './world.js';

/** Something that a person did. */
export interface Action extends Pick<Cause, 'type' | 'commandName' | 'targetId'> {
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
  readonly channelId: string;
  readonly sourceId?: string;
  readonly focusedType?: OptionType;
  readonly deliveredAt: number;
  readonly followUps: Message[];
  callbackType?: InteractionResponseType;
  originalId?: string;
  isRevoked: boolean;
}

/** A token that is still good, as plain data. Its count of follow-ups starts afresh. */
export type SavedInteraction = Omit<Interaction, 'followUps'> & { readonly token: string };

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

export class Interactions {
  readonly #byToken = new LRUCache<string, Interaction>({ max: KEPT_INTERACTIONS });
  /** Apart from the interactions, so that an outcome's pictures are not kept with its token. */
  readonly #watches = new Map<Interaction, OutcomeWatch>();

  constructor(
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

  /** `fields` are those of the event that the bot gets, but for its id and token. */
  prepare(action: Action, fields: object): Prepared {
    const id = this.nextId();
    const token = `interaction-${randomUUID()}`;
    const payload = JSON.stringify({ id, token, ...fields });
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

  isExpired({ cause, isRevoked }: Interaction): boolean {
    return isRevoked || this.now() - timeOf(cause.id) > TOKEN_LIFETIME_MS;
  }

  save(): SavedInteraction[] {
    return [...this.#byToken.entries()]
      .filter(([, interaction]) => interaction.originalId && !this.isExpired(interaction))
      .map(([token, { followUps: _, ...kept }]) => ({ token, ...kept }));
  }

  restore({ token, ...kept }: SavedInteraction): void {
    this.#byToken.set(token, { ...kept, followUps: [] });
  }

  revokeTokens(): void {
    for (const interaction of this.#byToken.values()) interaction.isRevoked = true;
  }

  close(): void {
    for (const watch of this.#watches.values()) watch.giveUp();
  }

  #open(id: string, token: string, action: Action): OutcomeWatch {
    const { type, commandName, targetId, user, place, message, focusedType } = action;
    const interaction: Interaction = {
      cause: { id, type, commandName, targetId, userId: user.id },
      channelId: place.channelId,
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
}
