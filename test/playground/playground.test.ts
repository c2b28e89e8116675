import { once } from 'node:events';
import { get, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { type Playground, startPlayground } from '../../src/playground/playground.js';

let playground: Playground;
beforeAll(async () => {
  playground = await startPlayground();
});
afterAll(() => playground.close());

async function request(path: string, headers?: OutgoingHttpHeaders): Promise<IncomingMessage> {
  const [response] = await once(get(playground.url, { path, headers }), 'response');
  return response.resume();
}

function socket(headers?: OutgoingHttpHeaders): WebSocket {
  return new WebSocket(playground.url.replace('http', 'ws'), { headers });
}

describe("the playground's server", () => {
  it('serves the page under a content security policy', async () => {
    const { statusCode, headers } = await request('/', { host: 'localhost:8080' });
    expect(statusCode).toBe(200);
    expect(headers['content-security-policy']).toContain("default-src 'none'");
  });

  it.each([
    ['another origin', { origin: 'https://example.com' }],
    ['another port as its origin', { origin: 'http://127.0.0.1:1' }],
    ['an opaque origin', { origin: 'null' }],
    ['another host name', { host: 'example.com', origin: 'http://example.com' }],
    ['a host name that only looks local', { host: 'localhost.example.com' }],
  ])('refuses a request or an upgrade with %s', async (_, headers) => {
    expect((await request('/', headers)).statusCode).toBe(403);
    await expect(once(socket(headers), 'open')).rejects.toThrow('403');
  });

  it.each(['/../playground.js', '/%2e%2e/playground.js', '/attachments/1/gone.png'])(
    'has nothing at %s',
    async (path) => {
      expect((await request(path)).statusCode).toBe(404);
    },
  );

  it('closes a socket that talks nonsense, and carries on', async () => {
    const talker = socket();
    await once(talker, 'open');
    talker.send('{"id":1,"request":{"kind":"dance"}}');
    expect((await once(talker, 'close'))[0]).toBe(1007);
    expect((await request('/')).statusCode).toBe(200);
  });

  it('rejects a port that is taken', async () => {
    const port = Number(new URL(playground.url).port);
    await expect(startPlayground({ port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
  });
});
