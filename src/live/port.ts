// The port that is open to everybody. It serves the page, and keeps those who have shown no link
// from costing much. No address is looked at or kept, so these limits are for all of them together.

import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { SECOND } from '../game/time/time.js';
import { Bucket } from './allowances.js';
import { Line, screenInput } from './line.js';
import { LIMITS, SOCKET_PATH } from './protocol.js';
import { loadSite, type Site, sendFile } from './site.js';

/** Past this the oldest is dropped, so connections that are held open keep nobody out. */
export const MAX_STRANGERS = 500;
/** To send a request's headers, or on a socket, a link. */
const STRANGER_PATIENCE_MS = 10 * SECOND;
const REQUESTS_PER_SECOND = 500;
const BURST_OF_REQUESTS = 2000;
/** A browser sends a request's headers, and then waits for the answer. */
const MORE_THAN_HEADERS = /\n\r?\n./s;

const refusal = (status: string): string =>
  `HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`;

/** It is given each new socket, and calls `admit` once that has shown a good link. */
type Greeter = (line: Line, admit: () => void) => void;

export class LivePort {
  readonly #server: Server;
  readonly #site: Site;
  readonly #sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    autoPong: false,
    maxPayload: LIMITS.bytesPerMessage,
  });
  /** The connections that have shown no link, oldest first, and how to stop screening each as HTTP. */
  readonly #strangers = new Map<Duplex, () => void>();
  readonly #requests = new Bucket(REQUESTS_PER_SECOND, BURST_OF_REQUESTS);
  #served: { prefix: string; greet: Greeter } | undefined;

  /** Until `serve` is called, it answers that it is not ready. Port 0 takes any free one. */
  static async open(port: number, host?: string): Promise<LivePort> {
    const opened = new LivePort(await loadSite());
    await once(opened.#server.listen(port, host), 'listening');
    return opened;
  }

  private constructor(site: Site) {
    this.#site = site;
    this.#server = createServer({
      headersTimeout: STRANGER_PATIENCE_MS,
      requestTimeout: STRANGER_PATIENCE_MS,
      connectionsCheckingInterval: STRANGER_PATIENCE_MS,
    });
    this.#server
      .on('connection', (stream) => this.#noteStranger(stream))
      .on('upgrade', (request, stream, head) => this.#upgrade(request, stream, head))
      .on('request', (request, response) => {
        const path = this.#pathOf(request);
        if (path !== null) sendFile(this.#site.get(path), request, response);
      });
  }

  get number(): number {
    return (this.#server.address() as AddressInfo).port;
  }

  serve(pageUrl: string, greet: Greeter): void {
    this.#served = { prefix: new URL(pageUrl).pathname, greet };
  }

  /** Sockets that were admitted are left to whoever admitted them. */
  close(): void {
    this.#server.close();
    for (const stream of this.#strangers.keys()) stream.destroy();
  }

  #noteStranger(stream: Duplex): void {
    const [oldest] = this.#strangers.keys();
    if (this.#strangers.size >= MAX_STRANGERS && this.#strangers.delete(oldest)) oldest.destroy();
    const isOneRequest = (chunk: Buffer): boolean =>
      !MORE_THAN_HEADERS.test(chunk.toString('latin1'));
    this.#strangers.set(stream, screenInput(stream, isOneRequest));
    stream.once('close', () => this.#strangers.delete(stream));
  }

  /** Null if the request has been refused. A proxy may pass the prefix on, or take it off. */
  #pathOf({ method, url = '', headers, socket }: IncomingMessage): string | null {
    const hasBody = 'transfer-encoding' in headers || Number(headers['content-length']) > 0;
    if (!this.#requests.take()) return refuse(socket, '429 Too Many Requests');
    if (!this.#served) return refuse(socket, '503 Service Unavailable');
    if ((method !== 'GET' && method !== 'HEAD') || hasBody)
      return refuse(socket, '400 Bad Request');
    const [path] = url.split('?');
    return path.slice(path.startsWith(this.#served.prefix) ? this.#served.prefix.length : 1);
  }

  #upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    stream.on('error', () => stream.destroy());
    this.#strangers.get(stream)?.();
    const path = this.#pathOf(request);
    if (path !== SOCKET_PATH) return void refuse(stream, '404 Not Found');
    this.#sockets.handleUpgrade(request, stream, head, (socket) => {
      const line = new Line(socket, stream);
      const patience = setTimeout(() => line.end('badMessage'), STRANGER_PATIENCE_MS);
      stream.once('close', () => clearTimeout(patience));
      this.#served?.greet(line, () => {
        clearTimeout(patience);
        line.trust();
        this.#strangers.delete(stream);
      });
    });
  }
}

/** The connection is dropped at once, with whatever else it has sent. */
function refuse(stream: Duplex, status: string): null {
  if (stream.writable) stream.write(refusal(status));
  stream.destroy();
  return null;
}
