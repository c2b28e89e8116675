import { type Catalogue, ENGLISH } from './catalogue.js';
import { GERMAN } from './de.js';
import { SPANISH } from './es.js';
import { FRENCH } from './fr.js';
import { JAPANESE } from './ja.js';
import { PORTUGUESE } from './pt.js';

export const LANGUAGES: readonly Catalogue[] = [
  ENGLISH,
  SPANISH,
  PORTUGUESE,
  FRENCH,
  GERMAN,
  JAPANESE,
];

/** Takes one of Discord's locales, such as es-419. Anything without a catalogue is English. */
export function catalogueFor(locale: string | null): Catalogue {
  const [language] = locale?.split('-') ?? [];
  return LANGUAGES.find((text) => text.language.code === language) ?? ENGLISH;
}
