import { once } from 'node:events';
import {
  type AutocompleteInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  Client,
  type ClientOptions,
  Events,
  type Interaction,
  Routes,
} from 'discord.js';
import { onTestFinished } from 'vitest';
import {
  type Message,
  type Outcome,
  type Person,
  type Prepared,
  type StandIn,
  type StandInOptions,
  startStandIn,
} from '../../src/playground/stand-in.js';

export const START = Date.UTC(2030, 0, 1);
export const EVERYWHERE = { integration_types: [0, 1], contexts: [0, 1, 2] };
export const PING = { name: 'ping', description: 'Ping', ...EVERYWHERE };
/** Long enough that a busy machine never makes an interaction unanswered. */
const PATIENCE_MS = 60_000;

/** An interaction as the bot got it, for the test to answer in the bot's place. */
export interface Received<Kind> {
  readonly interaction: Kind;
  readonly outcome: Promise<Outcome>;
}

export function option(type: number, name: string, extra: object = {}): object {
  return { type, name, description: name, ...extra };
}

export function button(customId: string, extra: object = {}): object {
  return { type: 2, style: 1, label: customId, custom_id: customId, ...extra };
}

export function row(...components: object[]): never {
  return { type: 1, components } as never;
}

export function file(name: string, text = name): { name: string; attachment: Buffer } {
  return { name, attachment: Buffer.from(text) };
}

export function newClient(apiUrl: string, options: Partial<ClientOptions> = {}): Client {
  return new Client({ intents: [], ...options, rest: { ...options.rest, api: apiUrl } });
}

export async function logIn(client: Client, token: string): Promise<Client<true>> {
  const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  return ready;
}

/** A stand-in on a clock that only the test moves, with a real client and one user. */
export class Harness {
  readonly ann: Person;

  private constructor(
    readonly discord: StandIn,
    readonly client: Client<true>,
    readonly clock: { time: number },
  ) {
    this.ann = discord.addUser('Ann');
  }

  static async start(
    options: StandInOptions = {},
    clientOptions: Partial<ClientOptions> = {},
  ): Promise<Harness> {
    const clock = { time: START };
    const now = (): number => clock.time;
    const discord = await startStandIn({ now, firstResponseMs: PATIENCE_MS, ...options });
    onTestFinished(() => discord.close());
    const harness = new Harness(discord, await connect(discord, clientOptions), clock);
    await harness.register(PING);
    return harness;
  }

  register(...body: object[]): Promise<unknown> {
    return this.client.rest.put(Routes.applicationCommands(this.discord.applicationId), { body });
  }

  async receive<Kind extends Interaction>(prepared: Prepared): Promise<Received<Kind>> {
    const arrival = once(this.client, Events.InteractionCreate);
    const outcome = prepared.deliver();
    const [interaction] = await arrival;
    return { interaction, outcome };
  }

  command(person = this.ann): Promise<Received<ChatInputCommandInteraction>> {
    return this.receive(person.prepare.command('ping'));
  }

  /** A message with one button, labelled `go`. */
  async card(extra: object = {}): Promise<Message> {
    const { interaction, outcome } = await this.command();
    await interaction.reply({ content: 'card', components: [row(button('go'))], ...extra });
    return messageOf(await outcome);
  }

  async press(): Promise<Received<ButtonInteraction>> {
    return this.receive(this.ann.prepare.press(await this.card(), 'go'));
  }

  async autocomplete(): Promise<Received<AutocompleteInteraction>> {
    const zone = { type: 3, name: 'zone', description: 'Zone', autocomplete: true };
    await this.register({ ...PING, options: [zone] });
    return this.receive(this.ann.prepare.autocomplete('ping', 'zone', 'Eur'));
  }

  /** Sends a first response that discord.js's own checks would have stopped. */
  callback({ id, token }: Interaction, type: number, data?: object): Promise<unknown> {
    const route = Routes.interactionCallback(id, token);
    return this.client.rest.post(route, { body: { type, data }, auth: false });
  }

  post(body: object, place = this.ann.place): Promise<{ id: string }> {
    const posted = this.client.rest.post(Routes.channelMessages(place.channelId), { body });
    return posted as Promise<{ id: string }>;
  }

  edit({ id }: { id: string }, body: object, place = this.ann.place): Promise<unknown> {
    return this.client.rest.patch(Routes.channelMessage(place.channelId, id), { body });
  }
}

/** A client that is logged in until the test ends. */
export function connect(discord: StandIn, options?: Partial<ClientOptions>): Promise<Client<true>> {
  const client = newClient(discord.apiUrl, options);
  onTestFinished(() => client.destroy());
  return logIn(client, discord.token);
}

export function messageOf({ message, kind }: Outcome): Message {
  if (!message) throw new Error(`Expected a message, but the outcome was "${kind}"`);
  return message;
}
