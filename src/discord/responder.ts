import {
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  DiscordAPIError,
  type Message as DiscordMessage,
  type Interaction,
  InteractionResponseType,
  MessageFlags,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import { acknowledgeSeconds } from '../ops/metrics.js';
import { type Message, toRequest, type Upload } from './message.js';
import { withFiles } from './multipart.js';

type Visibility = 'private' | 'public';

/** What Discord has been told so far. The two visibilities stand for "thinking…". */
type State = 'nothing' | 'updating' | Visibility | 'answered';

/**
 * Answers one interaction, by whichever call its state allows: a first response, an edit after a
 * deferral, or a follow-up. It uses discord.js's REST client rather than the interaction's own
 * methods, which lose track of the state when Discord applies a response and then answers 502.
 */
export class Responder {
  readonly #interaction: Interaction;
  readonly #stopTimer = acknowledgeSeconds.startTimer();
  #state: State = 'nothing';
  /** The router may defer while a handler is answering, so calls take turns. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(interaction: Interaction) {
    this.#interaction = interaction;
  }

  /** Whether it is a press of a button that really is on a message that everyone sees. */
  get isOnPublicMessage(): boolean {
    const interaction = this.#interaction;
    if (!interaction.isButton() || this.#isOnPrivateMessage) return false;
    return interaction.message.resolveComponent(interaction.customId) !== null;
  }

  async privately(message: Message): Promise<undefined> {
    await this.#inTurn(() => this.#send(message, 'private'));
  }

  /** `onPosted` gets the new message's id, if Discord tells it. */
  async publicly(message: Message, onPosted?: (id: string) => Promise<void>): Promise<undefined> {
    const id = await this.#inTurn(() => this.#send(message, 'public'));
    if (id) await onPosted?.(id);
  }

  /** Takes the place of the private message that was pressed. Anywhere else, it is a new one. */
  inPlace(message: Message): Promise<undefined> {
    return this.#isOnPrivateMessage ? this.update(message) : this.privately(message);
  }

  /** Rewrites the message that was pressed, for all who can see it. A forged press cannot. */
  async update(message: Message): Promise<undefined> {
    if (!this.#isOnPrivateMessage && !this.isOnPublicMessage) return this.privately(message);
    await this.#inTurn(async () => {
      if (this.#state === 'nothing') {
        const { body, files } = toRequest(message);
        await this.#acknowledge(InteractionResponseType.UpdateMessage, body, files);
      } else if (this.#state === 'updating') {
        await this.#editOriginal(message);
      } else {
        await this.#send(message, 'private');
      }
      this.#state = 'answered';
    });
    return undefined;
  }

  /** Shows "thinking…" until the next answer. Does nothing once anything has been said. */
  think(visibility: Visibility): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#state !== 'nothing') return;
      const type = InteractionResponseType.DeferredChannelMessageWithSource;
      await this.#acknowledge(type, { flags: flagsFor(visibility) });
      this.#state = visibility;
    });
  }

  /** Meets Discord's deadline in a way that leaves every kind of answer but a modal open. */
  playForTime(): Promise<void> {
    if (this.#source === null) return this.think('private');
    return this.#inTurn(async () => {
      if (this.#state !== 'nothing') return;
      await this.#acknowledge(InteractionResponseType.DeferredMessageUpdate);
      this.#state = 'updating';
    });
  }

  async modal(modal: APIModalInteractionResponseCallbackData): Promise<undefined> {
    await this.#inTurn(() => this.#acknowledge(InteractionResponseType.Modal, modal));
    this.#state = 'answered';
  }

  get #isOnPrivateMessage(): boolean {
    return this.#source?.flags.has(MessageFlags.Ephemeral) ?? false;
  }

  get #source(): DiscordMessage | null {
    return 'message' in this.#interaction ? this.#interaction.message : null;
  }

  #inTurn<T>(call: () => Promise<T>): Promise<T> {
    const result = this.#turn.then(call);
    this.#turn = result.catch(() => {});
    return result;
  }

  async #send(message: Message, visibility: Visibility): Promise<string | undefined> {
    const { body, files } = toRequest(message);
    const data = { ...body, flags: flagsFor(visibility) };
    const type = InteractionResponseType.ChannelMessageWithSource;
    let id: string | undefined;

    if (this.#state === 'nothing') {
      id = await this.#acknowledge(type, data, files, visibility === 'public');
    } else if (this.#state === visibility) {
      id = await this.#editOriginal(message);
    } else if (this.#state === 'updating' || this.#state === 'answered') {
      id = await this.#followUp(data, files);
    } else {
      // "Thinking…" has the wrong visibility, and until it is edited a follow-up would inherit it.
      await this.#editOriginal({ content: 'One moment…' });
      this.#state = 'answered';
      id = await this.#followUp(data, files);
      await this.#interaction.client.rest.delete(this.#original, { auth: false });
    }
    this.#state = 'answered';
    return id;
  }

  async #acknowledge(
    type: InteractionResponseType,
    data?: object,
    files: Upload[] = [],
    wantsId = false,
  ): Promise<string | undefined> {
    const { client, id, token } = this.#interaction;
    const query = wantsId ? new URLSearchParams({ with_response: 'true' }) : undefined;
    try {
      const request = { ...withFiles({ type, data }, files), query, auth: false };
      const response = await client.rest.post(Routes.interactionCallback(id, token), request);
      return (response as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message?.id;
    } catch (error) {
      // The client retried a response that had in fact been applied.
      const applied = RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
      if (!(error instanceof DiscordAPIError) || error.code !== applied) throw error;
      if (!wantsId) return undefined;
      return ((await client.rest.get(this.#original, { auth: false })) as APIMessage).id;
    } finally {
      this.#stopTimer();
    }
  }

  get #original(): `/${string}` {
    return Routes.webhookMessage(this.#interaction.applicationId, this.#interaction.token);
  }

  async #editOriginal(message: Message): Promise<string> {
    const request = { ...toRequest(message), auth: false };
    return ((await this.#interaction.client.rest.patch(this.#original, request)) as APIMessage).id;
  }

  async #followUp(body: object, files: Upload[]): Promise<string> {
    const { client, applicationId, token } = this.#interaction;
    const route = Routes.webhook(applicationId, token);
    return ((await client.rest.post(route, { body, files, auth: false })) as APIMessage).id;
  }
}

function flagsFor(visibility: Visibility): number {
  return visibility === 'private' ? MessageFlags.Ephemeral : 0;
}
