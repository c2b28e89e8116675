// The socket to the bot. It keeps trying until it is told not to, and it keeps the bot's clock.

import { SECOND } from '../../game/time/time.js';
import {
  type BotMessage,
  FINAL_REASONS,
  type FinalReason,
  type PageMessage,
  type Racers,
  type Saved,
  SOCKET_PATH,
  type View,
} from '../protocol.js';

export type News =
  View | Saved | Racers | { type: 'offline' } | { type: 'end'; reason: FinalReason };

const PING_MS = 4 * SECOND;
/** A line that has been silent for so many pings is dead. */
const MOST_UNANSWERED = 2;
const RETRY_MS = { first: 250, longest: 5 * SECOND };

export class Connection {
  readonly #page = Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
  #socket: WebSocket | null = null;
  #retry: number | undefined;
  #failures = 0;
  #unanswered = 0;
  #hasEnded = false;
  /** How far the bot's clock is ahead of this device's. */
  #ahead = 0;

  constructor(readonly hear: (news: News) => void) {
    addEventListener('online', () => this.#wake());
    document.addEventListener('visibilitychange', () => document.hidden || this.#wake());
    addEventListener('offline', () => this.#lose());
    // Another link that opens in this tab differs only in its fragment, and loads nothing.
    addEventListener('hashchange', () => {
      this.#lose();
      this.#open();
    });
    setInterval(() => this.#ping(), PING_MS);
    this.#open();
  }

  get now(): number {
    return Date.now() + this.#ahead;
  }

  send(message: PageMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #open(): void {
    this.#close();
    const url = new URL(SOCKET_PATH, location.href);
    url.protocol = url.protocol.replace('http', 'ws');
    const socket = new WebSocket(url);
    socket.onopen = () =>
      this.send({ type: 'hello', token: location.hash.slice(1), page: this.#page });
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lose();
    [this.#socket, this.#unanswered, this.#hasEnded] = [socket, 0, false];
  }

  #receive(message: BotMessage): void {
    this.#unanswered = 0;
    if ('now' in message) this.#ahead = message.now - Date.now();
    if (message.type === 'goodbye') {
      const reason = FINAL_REASONS.find((final) => final === message.reason);
      if (!reason) return;
      this.#close();
      this.#hasEnded = true;
      this.hear({ type: 'end', reason });
    } else if (message.type !== 'pong') {
      this.#failures = 0;
      this.hear(message);
    }
  }

  /** A phone that has slept may hold a dead line, which gets one chance to answer. */
  #wake(): void {
    if (this.#socket) {
      this.#unanswered = MOST_UNANSWERED - 1;
      this.#ping();
    } else if (!this.#hasEnded) this.#open();
  }

  #ping(): void {
    if (this.#unanswered++ < MOST_UNANSWERED) this.send({ type: 'ping' });
    else this.#lose();
  }

  #lose(): void {
    if (!this.#socket) return;
    this.#close();
    const wait = Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.longest);
    // After a restart, the pages do not all come back at once.
    this.#retry = setTimeout(() => this.#open(), wait * (0.5 + Math.random()));
    this.hear({ type: 'offline' });
  }

  #close(): void {
    clearTimeout(this.#retry);
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#socket = null;
  }
}
