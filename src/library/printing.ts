// What a caller may ask of a worksheet or a book.

import { PAPER_NAMES, type Paper } from '../render/print/paper.js';
import { MAX_TITLE_LENGTH, unprintable } from '../render/print/typesetting.js';
import type { SheetOptions } from '../render/print/worksheet.js';
import { catalogueFor, LANGUAGES } from '../text/languages.js';
import { oneOf } from './arguments.js';

export const LANGUAGE_CODES = LANGUAGES.map(({ language }) => language.code);

export interface PrintOptions {
  readonly title?: string;
  readonly paper?: Paper;
  readonly language?: string;
}

/** The first that was given, for a caller who has nothing to print. */
export function firstPrintOption(options: PrintOptions): string | undefined {
  return (['title', 'paper', 'language'] as const).find((name) => options[name] !== undefined);
}

/** Throws a `RangeError` or a `TypeError` that names any option that cannot be used. */
export function sheetOptions({ title, paper, language = 'en' }: PrintOptions): SheetOptions {
  return {
    title: title === undefined ? title : checkedTitle(title),
    paper: paper === undefined ? paper : oneOf('paper', paper, PAPER_NAMES),
    text: catalogueFor(oneOf('language', language, LANGUAGE_CODES)),
  };
}

function checkedTitle(given: string): string {
  if (typeof given !== 'string') throw new TypeError('title must be a string.');
  const title = given
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (title === '' || [...title].length > MAX_TITLE_LENGTH) {
    throw new RangeError(`title must have 1 to ${MAX_TITLE_LENGTH} characters.`);
  }
  const missing = unprintable(title).join(' ');
  if (!missing) return title;
  throw new RangeError(
    `No font on this machine has ${missing}. Install one that does, or change the title.`,
  );
}
