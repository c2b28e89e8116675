// A route may be typed in any language. Its words are put into English before it is parsed.

import { LANGUAGES } from './languages.js';

const INSTEAD: Readonly<Record<string, string>> = { fillers: ' ', separators: ',' };

const IN_ENGLISH = new Map(
  LANGUAGES.flatMap(({ routes }) => Object.entries(routes.typedWords)).flatMap(([meaning, words]) =>
    words
      .split(' ')
      .filter(Boolean)
      .map((word) => [word, INSTEAD[meaning] ?? ` ${meaning} `]),
  ),
);

/** A word in Latin letters must stand whole. Japanese has no spaces, so there the longest wins. */
const WORD = new RegExp(
  [
    '\\p{Script=Latin}+',
    ...[...IN_ENGLISH.keys()]
      .filter((word) => !/^\p{Script=Latin}/u.test(word))
      .sort((a, b) => b.length - a.length),
  ].join('|'),
  'gu',
);

export function routeInEnglish(typed: string): string {
  return typed.normalize().replace(WORD, (word) => IN_ENGLISH.get(word.toLowerCase()) ?? word);
}
