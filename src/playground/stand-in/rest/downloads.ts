import type { ServerResponse } from 'node:http';
import type { Attachment } from '../state/attachments.js';

export function attachmentPath(id: string, name: string): string {
  return `/attachments/${id}/${encodeURIComponent(name)}`;
}

export function attachmentIdIn(path: string): string | undefined {
  return /^\/attachments\/(\d+)\//.exec(path)?.[1];
}

export function sendAttachment(response: ServerResponse, attachment: Attachment | undefined): void {
  if (!attachment) {
    response.writeHead(404).end();
    return;
  }
  response.writeHead(200, {
    'content-type': attachment.contentType,
    'content-length': attachment.data.length,
    'cache-control': 'private, max-age=86400, immutable',
    'x-content-type-options': 'nosniff',
  });
  response.end(attachment.data);
}
