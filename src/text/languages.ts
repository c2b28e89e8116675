import { type Catalogue, ENGLISH } from './catalogue.js';
import * as GERMAN from './de/index.js';
import * as SPANISH from './es/index.js';
import * as FRENCH from './fr/index.js';
import * as JAPANESE from './ja/index.js';
import * as PORTUGUESE from './pt/index.js';

export const LANGUAGES: readonly Catalogue[] = [
  ENGLISH,
  SPANISH,
  PORTUGUESE,
  FRENCH,
  GERMAN,
  JAPANESE,
];

/**
 * Takes a language's code, or one of Discord's locales, such as es-419. A locale is matched whole,
 * since zh-CN and zh-TW are not written alike. Anything without a catalogue is English.
 */
export function catalogueFor(locale: string | null): Catalogue {
  return (
    LANGUAGES.find(({ language: { code, locales } }) =>
      [code, ...locales].some((name) => name === locale),
    ) ?? ENGLISH
  );
}
