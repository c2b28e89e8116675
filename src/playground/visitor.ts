import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Reply, Request, Seat, ToPage, ToServer, Upload, Values } from './protocol.js';
import type { Seating } from './seating.js';
import {
  type Message,
  type Modal,
  NotPossible,
  type OptionValues,
  type Person,
  type Prepared,
  type StandIn,
} from './stand-in.js';
import { ChannelView, commandsOfferedTo, serverView } from './views.js';

const text = z.string();
const upload = z.object({ name: text, base64: text });
const value = z.union([text, z.number(), z.boolean(), upload]);
const LONGEST_SKIP_DAYS = 7;
const DAY_MS = 86_400_000;
const toServer: z.ZodType<ToServer> = z.object({
  id: z.int(),
  request: z.discriminatedUnion('kind', [
    z.object({
      kind: z.literal('sit'),
      seat: z.object({ player: text, place: text, language: text }),
    }),
    z.object({ kind: z.literal('post'), text, file: upload.optional() }),
    z.object({ kind: z.literal('messageCommand'), name: text, messageId: text }),
    z.object({ kind: z.literal('command'), name: text, values: z.record(text, value) }),
    z.object({ kind: z.literal('autocomplete'), name: text, option: text, text }),
    z.object({ kind: z.literal('press'), messageId: text, customId: text }),
    z.object({ kind: z.literal('submit'), values: z.record(text, text) }),
    z.object({ kind: z.literal('dismiss'), messageId: text }),
    z.object({ kind: z.enum(['leave', 'join']) }),
    z.object({ kind: z.literal('skip'), days: z.int().min(1).max(LONGEST_SKIP_DAYS) }),
  ]),
});

const UNREADABLE_FRAME = 1007;

/** One open page. It acts through whichever player it has chosen. */
export class Visitor {
  #seated?: { seat: Seat; person: Person; channel: ChannelView };
  #modal?: Modal;

  constructor(
    private readonly socket: WebSocket,
    private readonly discord: StandIn,
    private readonly seating: Seating,
  ) {
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => {
      this.#receive(String(data)).catch(() => socket.close(UNREADABLE_FRAME));
    });
  }

  refresh(): void {
    if (!this.#seated) return;
    const { seat, person, channel } = this.#seated;
    const { players, places, languages } = this.seating;
    const commands = commandsOfferedTo(person, this.discord);
    const messageCommands = person.messageCommands().map(({ name, label }) => ({ name, label }));
    const messages = channel.messages();
    const around = { skipped: this.discord.skipped, server: serverView(person, this.discord) };
    this.#send({
      view: { seat, ...around, players, places, languages, commands, messageCommands, messages },
    });
  }

  async #receive(frame: string): Promise<void> {
    const { id, request } = toServer.parse(JSON.parse(frame));
    const reply = await this.#answer(request).catch((error: Error) => ({ problem: error.message }));
    this.refresh();
    this.#send({ id, reply });
  }

  async #answer(request: Request): Promise<Reply> {
    if (request.kind === 'sit') {
      const { seat, person } = this.seating.seat(request.seat);
      this.#seated = { seat, person, channel: new ChannelView(person, this.discord) };
      return {};
    }
    if (!this.#seated) throw new NotPossible('Choose a player first.');
    const { person } = this.#seated;
    const { prepare } = person;

    switch (request.kind) {
      case 'post': {
        const files = request.file ? [fileOf(request.file)] : [];
        return { newMessageId: person.post(request.text, files).id };
      }
      case 'messageCommand':
        return this.#deliver(
          prepare.messageCommand(request.name, messageSeenBy(person, request.messageId)),
        );
      case 'command':
        return this.#deliver(prepare.command(request.name, decoded(request.values)));
      case 'autocomplete':
        return this.#deliver(prepare.autocomplete(request.name, request.option, request.text));
      case 'press':
        return this.#deliver(prepare.press(messageSeenBy(person, request.messageId), request));
      case 'submit':
        if (!this.#modal) throw new NotPossible('That form has closed. Open it again.');
        return this.#deliver(prepare.submit(this.#modal, request.values));
      case 'dismiss':
        person.dismiss({ id: request.messageId });
        return {};
      case 'leave':
      case 'join':
        if (person.place.server) this.discord.roles[request.kind](person.place.server, person);
        return {};
      case 'skip':
        this.discord.skip(request.days * DAY_MS);
        return {};
    }
  }

  async #deliver(prepared: Prepared): Promise<Reply> {
    const { kind, message, modal, choices } = await prepared.deliverForFirstResponse();
    if (kind === 'unanswered') return { problem: 'The application did not respond.' };
    if (modal) this.#modal = modal;
    const newMessageId = message?.cause?.id === prepared.id ? message.id : undefined;
    return { newMessageId, modal, choices };
  }

  #send(frame: ToPage): void {
    this.socket.send(JSON.stringify(frame));
  }
}

function messageSeenBy(person: Person, id: string): Message {
  const message = person.messages().find((it) => it.id === id);
  if (!message) throw new NotPossible('That message is gone.');
  return message;
}

function fileOf({ name, base64 }: Upload): { name: string; data: Buffer } {
  return { name, data: Buffer.from(base64, 'base64') };
}

function decoded(values: Values): OptionValues {
  return Object.fromEntries(
    Object.entries(values).map(([option, given]) => [
      option,
      typeof given === 'object' ? fileOf(given) : given,
    ]),
  );
}
