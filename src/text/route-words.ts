// A route may be typed in any language. Its words are put into English before it is parsed.

import { LANGUAGES } from './languages.js';

type Meanings = ReadonlyMap<string, string>;

function meanings(words: Readonly<Record<string, string>>): Meanings {
  return new Map(
    Object.entries(words).flatMap(([meaning, spellings]) =>
      spellings.split(' ').flatMap((word) => (word ? [[word, ` ${meaning} `] as const] : [])),
    ),
  );
}

const VOCABULARIES = LANGUAGES.map(({ routes }) => {
  const { fillers, separators, ...moves } = routes.typedWords;
  return { moves: meanings(moves), all: meanings({ ...moves, '': fillers, ',': separators }) };
});

/** A word in Latin letters must stand whole. Japanese has no spaces, so there the longest wins. */
const WORD = new RegExp(
  [
    '\\p{Script=Latin}+',
    ...VOCABULARIES.flatMap(({ all }) => [...all.keys()])
      .filter((word) => !/^\p{Script=Latin}/u.test(word))
      .sort((a, b) => b.length - a.length),
  ].join('|'),
  'gu',
);

/**
 * A language's small words count only beside one of its moves. So the "e" in "direita e baixo" is
 * "and", while in "n e" it is still east.
 */
export function routeInEnglish(typed: string): string {
  const text = typed.normalize();
  const words = text.toLowerCase().match(WORD) ?? [];
  const spoken = VOCABULARIES.filter(({ moves }) => words.some((word) => moves.has(word)));
  const inEnglish = new Map(spoken.flatMap(({ all }) => [...all]));
  return text.replace(WORD, (word) => inEnglish.get(word.toLowerCase()) ?? word);
}
