import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Cast } from './cast.js';
import type { Reply, Request, Seat, ToPage, ToServer, Values } from './protocol.js';
import {
  type Modal,
  NotPossible,
  type OptionValues,
  type Person,
  type Prepared,
  type StandIn,
} from './stand-in.js';
import { commandsOfferedTo, messagesSeenBy } from './views.js';

const text = z.string();
const value = z.union([text, z.number(), z.boolean(), z.object({ name: text, base64: text })]);
const toServer: z.ZodType<ToServer> = z.object({
  id: z.int(),
  request: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('sit'), seat: z.object({ player: text, place: text }) }),
    z.object({ kind: z.literal('command'), name: text, values: z.record(text, value) }),
    z.object({ kind: z.literal('autocomplete'), name: text, option: text, text }),
    z.object({ kind: z.literal('press'), messageId: text, customId: text }),
    z.object({ kind: z.literal('submit'), values: z.record(text, text) }),
    z.object({ kind: z.literal('dismiss'), messageId: text }),
  ]),
});

const UNREADABLE_FRAME = 1007;

/** One open page. It acts through whichever player it has chosen. */
export class Visitor {
  #seated?: { seat: Seat; person: Person };
  #modal?: Modal;

  constructor(
    private readonly socket: WebSocket,
    private readonly discord: StandIn,
    private readonly cast: Cast,
  ) {
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => {
      this.#receive(String(data)).catch(() => socket.close(UNREADABLE_FRAME));
    });
  }

  refresh(): void {
    if (!this.#seated) return;
    const { seat, person } = this.#seated;
    const { players, places } = this.cast;
    const commands = commandsOfferedTo(person, this.discord.world);
    const messages = messagesSeenBy(person, this.discord.world);
    this.#send({ view: { seat, players, places, commands, messages } });
  }

  async #receive(frame: string): Promise<void> {
    const { id, request } = toServer.parse(JSON.parse(frame));
    const reply = await this.#answer(request).catch((error: Error) => ({ problem: error.message }));
    this.refresh();
    this.#send({ id, reply });
  }

  async #answer(request: Request): Promise<Reply> {
    if (request.kind === 'sit') {
      this.#seated = this.cast.seat(request.seat);
      return {};
    }
    if (!this.#seated) throw new NotPossible('Choose a player first.');
    const { person } = this.#seated;
    const { prepare } = person;

    switch (request.kind) {
      case 'command':
        return this.#deliver(prepare.command(request.name, decoded(request.values)));
      case 'autocomplete':
        return this.#deliver(prepare.autocomplete(request.name, request.option, request.text));
      case 'press': {
        const message = person.messages().find(({ id }) => id === request.messageId);
        if (!message) throw new NotPossible('That message is gone.');
        return this.#deliver(prepare.press(message, request));
      }
      case 'submit':
        if (!this.#modal) throw new NotPossible('That form has closed. Open it again.');
        return this.#deliver(prepare.submit(this.#modal, request.values));
      case 'dismiss':
        person.dismiss({ id: request.messageId });
        return {};
    }
  }

  async #deliver(prepared: Prepared): Promise<Reply> {
    const { kind, modal, choices } = await prepared.deliverForFirstResponse();
    if (kind === 'unanswered') return { problem: 'The application did not respond.' };
    if (modal) this.#modal = modal;
    return { modal, choices };
  }

  #send(frame: ToPage): void {
    this.socket.send(JSON.stringify(frame));
  }
}

function decoded(values: Values): OptionValues {
  return Object.fromEntries(
    Object.entries(values).map(([option, given]) => {
      if (typeof given !== 'object') return [option, given];
      return [option, { name: given.name, data: Buffer.from(given.base64, 'base64') }];
    }),
  );
}
