import { describe, expect, onTestFinished, test } from 'vitest';
import { joinStraights, parseRoute } from '../../src/game/runs/route.js';
import { DIRECTIONS } from '../../src/maze/maze.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { catalogueFor, LANGUAGES } from '../../src/text/languages.js';
import { routeInEnglish } from '../../src/text/route-words.js';
import { sayingsOf } from './samples.js';

/** Discord's limits, by where an entry is shown. A sentence leaves room for others beside it. */
const LIMITS: [RegExp, number][] = [
  [/^commands\.\w+ThisMaze$/, 32],
  [/^commands\.|^modes\.\w+\.choice/, 100],
  [/^buttons\.|[bB]utton$|^boardText\.arrows/, 80],
  [/^routes\.boxLabel/, 45],
  [/^routes\.boxPlaceholder/, 100],
  [/^help$/, 1000],
  [/./, 400],
];

const found = (text: string, pattern: RegExp) => [...new Set(text.match(pattern))].sort();

describe.each(LANGUAGES.map((text) => [text.language.name, text]))('in %s', (_, text) => {
  const sayings = sayingsOf(text);
  const failing = (isWrong) => sayings.filter(isWrong).map(({ path, said }) => `${path}: ${said}`);

  test('every message is whole, and within Discord’s limits', () => {
    expect(sayings.length).toBeGreaterThan(1000);
    expect(failing(({ said }) => !said || /undefined|NaN|\[object/.test(said))).toEqual([]);
    const limitOf = (path) => LIMITS.find(([pattern]) => pattern.test(path))[1];
    expect(failing(({ path, said }) => said.length > limitOf(path))).toEqual([]);
  });

  test('every message passes on the names and commands that English has', () => {
    const kept = /«\w+»|`\/[a-z]+|`[a-z_]+:/g;
    const differs = ({ said, inEnglish }) => `${found(said, kept)}` !== `${found(inEnglish, kept)}`;
    expect(failing(differs)).toEqual([]);
  });

  test('a button or a message command is called what its label says', () => {
    const labels = sayings.filter(({ path }) => /^buttons\.|Button$|ThisMaze$/.test(path));
    const misnames = ({ said, inEnglish }) =>
      labels.some(
        (label) =>
          inEnglish.includes(`**${label.inEnglish}**`) && !said.includes(`**${label.said}**`),
      );
    expect(failing(misnames)).toEqual([]);
  });

  test('the routes that it gives as examples can be typed', () => {
    const examples = text.routes.example.split('`').filter((_, index) => index % 2 === 1);
    const walked = examples.map((typed) => joinStraights(parseRoute(routeInEnglish(typed))));
    expect(walked).toMatchObject(Array(3).fill([{ move: 'right' }, { move: 'down' }]));
  });

  test('each of its words for a move is understood', () => {
    for (const move of [...DIRECTIONS, 'wait']) {
      const words = [text.routes.moves[move], ...text.routes.typedWords[move].split(' ')].filter(
        Boolean,
      );
      for (const word of words) {
        expect(word).not.toMatch(/^[a-z]$/i);
        expect([word, parseRoute(routeInEnglish(`${word} 3`))]).toEqual([
          word,
          [{ move, count: 3 }],
        ]);
      }
    }
  });
});

test('no language’s words change an English route', () => {
  const route =
    'rrdd, r2 d3 then right 3 and down two, go up one step, wait, ne, se, sw, du, dl, ud';
  expect(routeInEnglish(route)).toBe(route);
});

test('two catalogues can share what comes before a locale’s hyphen', () => {
  const added = ['zh-CN', 'zh-TW'].map((code) => ({
    ...ENGLISH,
    language: { code, name: code, locales: [code] },
  }));
  LANGUAGES.push(...added);
  onTestFinished(() => void LANGUAGES.splice(-added.length));
  const codeFor = (locale) => catalogueFor(locale).language.code;
  const locales = ['zh-TW', 'zh-CN', 'es-419', 'es', 'pt-BR', 'sv-SE', null];
  expect(locales.map(codeFor)).toEqual(['zh-TW', 'zh-CN', 'es', 'es', 'pt', 'en', 'en']);
});
