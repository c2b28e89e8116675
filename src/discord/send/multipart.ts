// discord.js sends files through FormData, Blobs and web streams. Those take a quarter of a press's
// CPU, and they outlive young collections, so memory swells. One buffer says the same.

import { randomUUID } from 'node:crypto';
import type { RequestData } from 'discord.js';
import type { Upload } from './payload.js';

/** The part of a request that carries `body` as JSON, and any files beside it. */
export function withFiles(body: object, files: readonly Upload[]): RequestData {
  if (files.length === 0) return { body };
  // Random, so that nothing a player writes can end a part early.
  const boundary = randomUUID();
  const part = (names: string, type: string, data: Uint8Array): Uint8Array[] => [
    Buffer.from(
      `--${boundary}\r\nContent-Disposition: form-data; ${names}\r\nContent-Type: ${type}\r\n\r\n`,
    ),
    data,
    Buffer.from('\r\n'),
  ];
  const parts = [
    ...part('name="payload_json"', 'application/json', Buffer.from(JSON.stringify(body))),
    ...files.flatMap(({ name, contentType = 'application/octet-stream', data }, index) =>
      part(`name="files[${index}]"; filename="${encodeURIComponent(name)}"`, contentType, data),
    ),
    Buffer.from(`--${boundary}--\r\n`),
  ];
  return {
    body: Buffer.concat(parts),
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
  };
}
