import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { download } from '../../src/discord/receive/download.js';
import { MAX_FILE_BYTES } from '../../src/files/limits.js';

async function serving(handler) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    handler(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { requests, api: `${origin}/api`, file: { url: `${origin}/maze.txt`, size: 4 } };
}

test('fetches from the configured stand-in', async () => {
  const { api, file } = await serving((response) => response.end('maze'));
  expect(await (await download(file, api)).text()).toBe('maze');
});

test('asks no other host, and nobody for a file that is said to be too large', async () => {
  const ours = await serving((response) => response.end('maze'));
  const other = await serving((response) => response.end('maze'));
  expect(await download(other.file, ours.api)).toBe('foreignHost');
  expect(await download({ url: 'not a URL', size: 4 }, ours.api)).toBe('foreignHost');
  expect(await download({ ...ours.file, size: MAX_FILE_BYTES + 1 }, ours.api)).toBe('tooLarge');
  expect([...ours.requests, ...other.requests]).toEqual([]);
});

test('follows no redirect', async () => {
  const other = await serving((response) => response.end('maze'));
  const ours = await serving((it) => it.writeHead(302, { location: other.file.url }).end());
  expect(await download(ours.file, ours.api)).toBe('failed');
  expect(other.requests).toEqual([]);
});

test('stops at the limit when a file is larger than it was said to be', async () => {
  const { api, file } = await serving((it) => it.end(Buffer.alloc(MAX_FILE_BYTES + 1)));
  expect(await download(file, api)).toBe('tooLarge');
});

test('gives up on a download that stalls', async () => {
  const deadline = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(deadline.signal);
  onTestFinished(() => timeout.mockRestore());
  const { api, file } = await serving((response) => response.write('ma', () => deadline.abort()));
  expect(await download(file, api)).toBe('failed');
});

test('an expired link is a failure, not a maze', async () => {
  const { api, file } = await serving((response) => response.writeHead(404).end('Gone'));
  expect(await download(file, api)).toBe('failed');
});
