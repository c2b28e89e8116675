import { expect, test } from 'vitest';
import type { StatsScene } from '../../src/game/seeing/scenes.js';
import { MODES } from '../../src/maze/puzzle.js';
import { isTooTall } from '../../src/render/core/layout/sheet.js';
import { MAX_ALT } from '../../src/render/picture.js';
import { drawStats } from '../../src/render/stats/stats.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import * as GERMAN from '../../src/text/de/index.js';
import { LANGUAGES } from '../../src/text/languages.js';
import { decodePng, differingPixels, type Pixels } from '../support/pictures.js';
import { calendar, NEWCOMER, place, REGULAR } from './people.js';

const pixelsOf = (scene: StatsScene): Pixels => decodePng(drawStats(scene).data);

const dailies = (change) => ({ dailies: { ...REGULAR.dailies, ...change } });

/** White wherever it is light, and otherwise black. */
function withoutColour(pixels: Pixels): Pixels {
  const data = Buffer.alloc(pixels.data.length);
  for (let at = 0; at < data.length; at += 4) data[at] = pixels.data[at + 1] > 128 ? 255 : 0;
  return { ...pixels, data };
}

test('each result of a day, and winning it, shows without colour', () => {
  const looks = [...'gsbvx.G'].map((day) =>
    withoutColour(
      pixelsOf({ ...REGULAR, ...dailies({ calendar: calendar(`${day}${'g'.repeat(30)}`) }) }),
    ),
  );
  const differences = looks.flatMap((look, index) =>
    looks.slice(0, index).map((other) => differingPixels(look, other)),
  );
  expect(Math.min(...differences)).toBeGreaterThan(80);
});

test.each<[string, Partial<StatsScene>]>([
  ['name', { name: 'Grace' }],
  ['rating', { rating: { ...REGULAR.rating, value: 1711, curve: [1500, 1711] } }],
  ['journey', { journey: REGULAR.journey.with(30, 'solved') }],
  ['streak', dailies({ streak: { current: 19, best: 41 } })],
  ['best streak', dailies({ streak: { current: 18, best: 42 } })],
  ['days won', dailies({ daysWon: 24 })],
  ['weeks won', dailies({ weeksWon: 4 })],
  ['a level', { shelf: REGULAR.shelf.with(6, place('keys', 4, 1)) }],
  ['a count', { shelf: REGULAR.shelf.with(6, place('keys', 3, 2)) }],
  ['a medal', { shelf: REGULAR.shelf.with(6, place('keys', 3, 0, 1)) }],
])('a change of %s shows in the picture and in its alt text', (_, change) => {
  const [before, after] = [drawStats(REGULAR), drawStats({ ...REGULAR, ...change })];
  expect(differingPixels(decodePng(before.data), decodePng(after.data))).toBeGreaterThan(30);
  expect(after.alt).not.toBe(before.alt);
});

test('the alt text has the real name and every part', () => {
  const days = dailies({ calendar: calendar(`Gg${'.'.repeat(26)}xS`) });
  expect(
    drawStats({ ...REGULAR, ...days, name: '🔥𝓐𝓭𝓪', shelf: REGULAR.shelf.slice(0, 6) }).alt,
  ).toBe(
    'The maze record of 🔥𝓐𝓭𝓪. The rating went from 1500 to 1710 in 9 puzzles. 18 of the journey’s 31 puzzles solved. ' +
      'Classic, Level 5: Bronze ×2. Ice, Level 4: Solved ×1. ' +
      'The daily streak is 18 days, and the best was 41. 23 days and 3 weeks won. ' +
      'Gold: 1 Mar and 2 Mar. Silver: 30 Mar. Tried: 29 Mar. Won: 1 Mar and 30 Mar.',
  );
  const lapsed = dailies({ calendar: calendar('.'.repeat(31)) });
  expect(drawStats({ ...NEWCOMER, ...lapsed }).alt).toContain(
    ENGLISH.playerPictures.stats.noDailies('2027-03-01'),
  );
});

test.each(LANGUAGES)(
  'in $language.name, the fullest record fits a phone and an alt text',
  (text) => {
    const shelf = MODES.map((mode) => place(mode, 5, 12_345));
    const days = dailies({ calendar: calendar('GSBVG'.repeat(7)) });
    const { alt, data } = drawStats({ ...REGULAR, ...days, shelf, name: '𝓐'.repeat(32) }, text);
    expect(alt.length).toBeLessThanOrEqual(MAX_ALT);
    expect(isTooTall(decodePng(data))).toBe(false);
  },
);

test('a record that has been drawn in one language is drawn afresh in another', () => {
  const english = pixelsOf(REGULAR);
  expect(differingPixels(english, decodePng(drawStats(REGULAR, GERMAN).data))).toBeGreaterThan(100);
});
