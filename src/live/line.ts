// One WebSocket, held to its limits in both directions.

import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { SECOND } from '../game/time/time.js';
import { Bucket } from './allowances.js';
import { type BotMessage, type Goodbye, LIMITS, type PageMessage } from './protocol.js';
import { parseMessage } from './requests.js';

const BURST_SECONDS = 5;
/** Frames that never make a message cost time too, so the bytes are counted beneath them. */
const BYTES_PER_SECOND = 16_384;
/** Enough for a hello. */
const BYTES_WITHOUT_A_LINK = 1024;
/** A page with this much still unread has stopped reading. */
const MOST_UNREAD_BYTES = 256 * 1024;
/** Time for a goodbye to leave, which a page that does not answer cannot stretch. */
const PARTING_MS = SECOND;

const perSecond = (amount: number): Bucket => new Bucket(amount, amount * BURST_SECONDS);

/**
 * Shows `isWelcome` each chunk before the stream's parser gets it. A parser goes through all of a
 * chunk even once its stream is closed, and one can hold thousands of requests or frames. So an
 * unwelcome chunk is blanked, which both HTTP and WebSocket refuse at once. Gives the way to stop.
 */
export function screenInput(stream: Duplex, isWelcome: (chunk: Buffer) => boolean): () => void {
  const screen = (chunk: Buffer): void => void (isWelcome(chunk) || chunk.fill(0));
  stream.prependListener('data', screen);
  return () => stream.off('data', screen);
}

export class Line {
  onMessage: (message: PageMessage) => void = () => {};
  readonly closed: Promise<void>;
  readonly #socket: WebSocket;
  readonly #stream: Duplex;
  readonly #messages = perSecond(LIMITS.messagesPerSecond);
  readonly #moves = perSecond(LIMITS.movesPerSecond);
  #bytes = new Bucket(0, BYTES_WITHOUT_A_LINK);
  #hasAnswered = true;

  constructor(socket: WebSocket, stream: Duplex) {
    this.#socket = socket;
    this.#stream = stream;
    this.closed = new Promise((resolve) => stream.once('close', resolve));
    screenInput(stream, ({ length }) => {
      if (!this.#bytes.take(length)) this.end('tooFast');
      return this.isOpen;
    });
    // The library has already begun to close it, with a code that says what was wrong.
    socket.on('error', () => this.#hangUp());
    socket.on('message', (data) => this.#receive(data.toString()));
    socket.on('ping', (data) => (this.#messages.take() ? socket.pong(data) : this.end('tooFast')));
    socket.on('pong', () => {
      this.#hasAnswered = true;
    });
  }

  /** For a page that has shown a good link. */
  trust(): void {
    this.#bytes = perSecond(BYTES_PER_SECOND);
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  /** Whether something that was sent has yet to leave. */
  get isBehind(): boolean {
    return this.#socket.bufferedAmount > 0;
  }

  /** Text is taken as it is, so that a message for many pages is written once. */
  send(message: BotMessage | string): void {
    if (this.#socket.bufferedAmount > MOST_UNREAD_BYTES) this.#stream.destroy();
    else if (this.isOpen) {
      this.#socket.send(typeof message === 'string' ? message : JSON.stringify(message));
    }
  }

  /** Drops a page that has not answered since the last call. It also keeps a proxy from doing so. */
  checkAlive(): void {
    if (!this.#hasAnswered) this.#stream.destroy();
    else if (this.isOpen) this.#socket.ping();
    this.#hasAnswered = false;
  }

  end(reason: Goodbye['reason']): void {
    if (!this.isOpen) return;
    this.send({ type: 'goodbye', reason });
    this.#socket.close();
    this.#hangUp();
  }

  #hangUp(): void {
    this.#stream.end();
    setTimeout(() => this.#stream.destroy(), PARTING_MS).unref();
  }

  #receive(text: string): void {
    if (!this.isOpen) return;
    const message = parseMessage(text);
    const moves = message?.type === 'moves' ? message.moves.length : 0;
    if (!message) this.end('badMessage');
    else if (this.#messages.take() && this.#moves.take(moves)) this.onMessage(message);
    else this.end('tooFast');
  }
}
