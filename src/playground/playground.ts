import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';
import { Cast } from './cast.js';
import { closeServer, isLocalRequest, listenOnLoopback, refuseUpgrade } from './loopback.js';
import type { SavedChat } from './saved-chat.js';
import { ATTACHMENT_POLICY, loadSite, SECURITY_HEADERS } from './site.js';
import { attachmentIdIn, sendAttachment } from './stand-in/rest/downloads.js';
import { startStandIn } from './stand-in.js';
import { Visitor } from './visitor.js';

export interface Playground {
  /** The page's address. */
  readonly url: string;
  /** The REST base and the token to start the bot with. */
  readonly apiUrl: string;
  readonly token: string;
  close(): Promise<void>;
}

interface PlaygroundOptions {
  /** The page's. By default, and for 0, any free one. */
  readonly port?: number;
  /** Without it, the chat ends with the playground. */
  readonly savedChat?: SavedChat;
}

/** Room for the largest file, in base64. */
const MAX_FRAME_BYTES = 16 * 2 ** 20;

/**
 * A stand-in for Discord and a chat page to use it from. If the port is taken, this rejects with
 * Node's `EADDRINUSE` and leaves nothing running.
 */
export async function startPlayground({
  port = 0,
  savedChat,
}: PlaygroundOptions = {}): Promise<Playground> {
  const site = await loadSite();
  const server = createServer();
  const url = await listenOnLoopback(server, port);

  const visitors = new Set<Visitor>();
  let refresh: NodeJS.Immediate | undefined;
  function onChange(): void {
    clearImmediate(refresh);
    refresh = setImmediate(() => {
      savedChat?.save(discord.memory());
      for (const visitor of visitors) visitor.refresh();
    });
  }
  const discord = await startStandIn({ onChange, memory: savedChat?.load() });
  const cast = new Cast(discord);

  server.on('request', (request, response) => {
    const [path] = (request.url ?? '').split('?');
    const file = site.get(path);
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    if (!isLocalRequest(request)) {
      response.writeHead(403).end(`The playground answers only at ${url}\n`);
    } else if (file) {
      response.writeHead(200, { 'content-type': file.type, 'cache-control': 'no-cache' });
      response.end(file.data);
    } else {
      const id = attachmentIdIn(path);
      response.setHeader('content-security-policy', ATTACHMENT_POLICY);
      sendAttachment(response, id === undefined ? undefined : discord.attachment(id));
    }
  });

  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  server.on('upgrade', (request, stream, head) => {
    if (!isLocalRequest(request)) return refuseUpgrade(stream);
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const visitor = new Visitor(socket, discord, cast);
      visitors.add(visitor);
      socket.on('close', () => visitors.delete(visitor));
    });
  });

  async function close(): Promise<void> {
    for (const socket of sockets.clients) socket.terminate();
    await Promise.all([closeServer(server), discord.close()]);
  }
  return { url, apiUrl: discord.apiUrl, token: discord.token, close };
}
