import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, extname, join, sep } from 'node:path';
import { WebSocketServer } from 'ws';
import { closeServer, isLocalRequest, listenOnLoopback, refuseUpgrade } from './loopback.js';
import type { SavedChat } from './saved-chat.js';
import { Seating } from './seating.js';
import { attachmentIdIn, sendAttachment } from './stand-in/state/attachments.js';
import { startStandIn } from './stand-in.js';
import { Visitor } from './visitor.js';

export interface Playground {
  /** The page's address. */
  readonly url: string;
  /** The REST base and the token to start the bot with. */
  readonly apiUrl: string;
  readonly token: string;
  /** The stand-in's clock, which the page can put forward. The bot has to keep the same. */
  readonly now: () => number;
  close(): Promise<void>;
}

interface PlaygroundOptions {
  /** The page's port. By default, and for 0, any free one is taken. */
  readonly port?: number;
  /** Where the chat is kept. Without it, the chat ends with the playground. */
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
  const seating = new Seating(discord);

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
      const visitor = new Visitor(socket, discord, seating);
      visitors.add(visitor);
      socket.on('close', () => visitors.delete(visitor));
    });
  });

  async function close(): Promise<void> {
    for (const socket of sockets.clients) socket.terminate();
    await Promise.all([closeServer(server), discord.close()]);
  }
  return { url, apiUrl: discord.apiUrl, token: discord.token, now: discord.now, close };
}

interface SiteFile {
  readonly type: string;
  readonly data: Buffer;
}

const TYPES: Readonly<Record<string, string | undefined>> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};
const FONTS = ['inter-latin-400-normal.woff2', 'inter-latin-600-normal.woff2'];

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
];

/** A browser shows a picture by itself in a page of its own making, which has inline styles. */
const ATTACHMENT_POLICY = "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'";

const SECURITY_HEADERS: Readonly<Record<string, string>> = {
  'content-security-policy': POLICY.join('; '),
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

/** The page's files by their address. They are all read now, so no request ever names a path. */
async function loadSite(): Promise<ReadonlyMap<string, SiteFile>> {
  const { resolve } = createRequire(import.meta.url);
  const folder = dirname(resolve('#built/playground/page/index.html'));
  const names = await readdir(folder, { recursive: true });
  const paths = new Map([
    ...names.map((name) => [name.replaceAll(sep, '/'), join(folder, name)] as const),
    ...FONTS.map((name) => [name, resolve(`@fontsource/inter/files/${name}`)] as const),
  ]);
  const site = new Map<string, SiteFile>();
  for (const [name, path] of paths) {
    const type = TYPES[extname(name)];
    if (type)
      site.set(name === 'index.html' ? '/' : `/${name}`, { type, data: await readFile(path) });
  }
  return site;
}
