/** The language of the player who is seated, which the page's own words follow. */

import { de } from './words/de.js';
import { en, type Words } from './words/en.js';
import { es } from './words/es.js';
import { fr } from './words/fr.js';
import { ja } from './words/ja.js';
import { pt } from './words/pt.js';

const WORDS: Readonly<Record<string, Words>> = { en, es, pt, fr, de, ja };

let current = 'en';

/** One of Discord's locales. */
export function language(): string {
  return current;
}

export function say(): Words {
  return WORDS[current.split('-')[0]];
}

/** Turns the page to a language. An element names its text in `data-say`, and its label in `data-label`. */
export function speak(locale: string): void {
  current = locale;
  document.documentElement.lang = locale;
  const wordsFor = (key?: string): string => String(say()[key as keyof Words]);
  for (const node of document.querySelectorAll<HTMLElement>('[data-say]')) {
    node.textContent = wordsFor(node.dataset.say);
  }
  for (const node of document.querySelectorAll<HTMLElement>('[data-label]')) {
    node.ariaLabel = wordsFor(node.dataset.label);
    if (node instanceof HTMLTextAreaElement) node.placeholder = say().placeholder;
    else if (node instanceof HTMLButtonElement) node.title = node.ariaLabel;
  }
}
