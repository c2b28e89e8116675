import { type Catalogue, ENGLISH } from './catalogue.js';

export const LANGUAGES: readonly Catalogue[] = [ENGLISH];

/** Takes one of Discord's locales, such as es-419. Anything without a catalogue is English. */
export function catalogueFor(locale: string | null): Catalogue {
  const [language] = locale?.split('-') ?? [];
  return LANGUAGES.find((text) => text.language.code === language) ?? ENGLISH;
}
