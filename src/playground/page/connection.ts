import type { Reply, Request, ToPage, ToServer, View } from '../protocol.js';
import { say } from './language.js';

const RETRY_MS = 1000;

interface Listener {
  onView(view: View): void;
  onStatus(isOpen: boolean): void;
}

/** The link to the playground's server. It keeps trying, so the page outlives a restart. */
export class Connection {
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #socket: WebSocket;
  #nextId = 0;

  constructor(private readonly listener: Listener) {
    this.#socket = this.#open();
  }

  async ask(request: Request): Promise<Reply> {
    if (this.#socket.readyState !== WebSocket.OPEN) return { problem: say().offline };
    const frame: ToServer = { id: this.#nextId++, request };
    this.#socket.send(JSON.stringify(frame));
    return new Promise((resolve) => this.#waiting.set(frame.id, resolve));
  }

  #open(): WebSocket {
    const socket = new WebSocket(`ws://${location.host}/`);
    socket.onopen = () => this.listener.onStatus(true);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => {
      for (const resolve of this.#waiting.values()) resolve({ problem: say().offline });
      this.#waiting.clear();
      this.listener.onStatus(false);
      setTimeout(() => {
        this.#socket = this.#open();
      }, RETRY_MS);
    };
    return socket;
  }

  #receive(frame: ToPage): void {
    if ('view' in frame) {
      this.listener.onView(frame.view);
    } else {
      this.#waiting.get(frame.id)?.(frame.reply);
      this.#waiting.delete(frame.id);
    }
  }
}
