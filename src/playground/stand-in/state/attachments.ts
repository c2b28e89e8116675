import { extname } from 'node:path';
import { invalidForm, rejection } from '../errors.js';
import { MESSAGE } from '../limits.js';
import type { MessageBody } from '../schemas/message.js';

export interface File {
  readonly name: string;
  readonly data: Buffer;
}

export interface Attachment extends File {
  readonly id: string;
  readonly url: string;
  readonly contentType: string;
  /** The alt text. */
  readonly description?: string;
}

/** The files of one request, by the `n` of their `files[n]`. */
export type Uploads = ReadonlyMap<string, File>;

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.gif': 'image/gif',
  '.jpeg': 'image/jpeg',
  '.jpg': 'image/jpeg',
  '.json': 'application/json; charset=utf-8',
  '.png': 'image/png',
  '.txt': 'text/plain; charset=utf-8',
  '.webp': 'image/webp',
};

export function contentTypeOf(name: string): string {
  return CONTENT_TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream';
}

interface AttachmentChange {
  readonly existing: readonly Attachment[];
  readonly listed: MessageBody['attachments'];
  readonly uploads: Uploads;
  readonly sizeLimit: number;
  readonly store: (file: File, description?: string) => Attachment;
}

/** `listed` names what stays and describes what is new. Without it, uploads pile up. */
export function attachmentsAfter(change: AttachmentChange): Attachment[] {
  const { existing, listed, uploads, sizeLimit, store } = change;
  const entries = new Map(listed?.map((entry) => [entry.id, entry]));
  for (const id of entries.keys()) {
    if (!uploads.has(id) && !existing.some((attachment) => attachment.id === id)) {
      throw invalidForm(`attachments: ${id} is neither an upload nor on the message`);
    }
  }
  const kept = listed === undefined ? existing : existing.filter(({ id }) => entries.has(id));
  if (kept.length + uploads.size > MESSAGE.files) {
    throw invalidForm(`attachments: A message holds at most ${MESSAGE.files} files`);
  }
  const added = [...uploads].map(([id, { name, data }]) => {
    if (data.length > sizeLimit) throw rejection('tooLarge');
    const entry = entries.get(id);
    return store({ name: entry?.filename ?? name, data }, entry?.description ?? undefined);
  });
  return [...kept, ...added];
}

/** The file that an embed's `attachment://` address names. */
export function attachmentAt(
  url: string,
  attachments: readonly Attachment[],
): Attachment | undefined {
  return attachments.findLast(({ name }) => url === `attachment://${name}`);
}
