// What kind of file some bytes are, and a picture's pixels.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_FILE_BYTES } from './limits.js';
import { damaged, decode, IS_WHOLE } from './picture/decode.js';
import type { Pixels } from './picture/shades.js';
import { type Sentence, Unreadable } from './refusal.js';
import { identify, identifyMarkup } from './signatures.js';

/** A file whose format is known. */
export type Content =
  | { readonly kind: 'raster'; readonly format: keyof typeof IS_WHOLE; readonly bytes: Uint8Array }
  | { readonly kind: 'SVG'; readonly text: string }
  | { readonly kind: 'text'; readonly text: string };

export function recognise(input: Uint8Array | string): Content {
  if (input.length > MAX_FILE_BYTES) {
    throw new Unreadable('too-large', (words) => words.largeFile(MAX_FILE_BYTES / 2 ** 20));
  }
  if (typeof input === 'string') return recogniseString(input);
  const format = identify(input);
  if (!format) return recogniseString(legacyHookDecode(input));
  if (format === 'PNG' || format === 'JPEG' || format === 'GIF' || format === 'WebP') {
    return { kind: 'raster', format, bytes: input };
  }
  throw unsupported((words) => (format === 'ZIP' ? words.archive : words.otherFormat(format)));
}

function recogniseString(text: string): Content {
  if (text.trim() === '') throw new Unreadable('empty', (words) => words.empty);
  if (text.includes('\0')) throw unsupported((words) => words.unknownFormat);
  const markup = identifyMarkup(text);
  if (markup === 'HTML') throw unsupported((words) => words.webPage);
  return { kind: markup ?? 'text', text };
}

function unsupported(say: Sentence): Unreadable {
  return new Unreadable('unsupported-format', say);
}

export function pixelsOf(picture: Exclude<Content, { kind: 'text' }>): Pixels {
  if (picture.kind === 'SVG') return decode(Buffer.from(picture.text.trimStart()), true);
  const { format, bytes } = picture;
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!IS_WHOLE[format](file)) throw damaged();
  return decode(file);
}
