import { expect, test } from 'vitest';
import type { StatsScene } from '../../src/game/seeing/scenes.js';
import { drawStats } from '../../src/render/stats/stats.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import * as GERMAN from '../../src/text/de/index.js';
import { decodePng, differingPixels, type Pixels } from '../support/pictures.js';
import { calendar, NEWCOMER, REGULAR } from './people.js';

const pixelsOf = (scene: StatsScene): Pixels => decodePng(drawStats(scene).data);

/** White wherever it is light, and otherwise black. */
function withoutColour(pixels: Pixels): Pixels {
  const data = Buffer.alloc(pixels.data.length);
  for (let at = 0; at < data.length; at += 4) data[at] = pixels.data[at + 1] > 128 ? 255 : 0;
  return { ...pixels, data };
}

test('each result of a day, and winning it, shows without colour', () => {
  const looks = [...'gsbvx.G'].map((day) =>
    withoutColour(pixelsOf({ ...REGULAR, calendar: calendar(`${day}${'g'.repeat(30)}`) })),
  );
  const differences = looks.flatMap((look, index) =>
    looks.slice(0, index).map((other) => differingPixels(look, other)),
  );
  expect(Math.min(...differences)).toBeGreaterThan(100);
});

test.each<Partial<StatsScene>>([
  { name: 'Grace' },
  { streak: { ...REGULAR.streak, current: 19 } },
  { streak: { ...REGULAR.streak, best: 42 } },
  { daysWon: 24 },
  { weeksWon: 4 },
  { bests: REGULAR.bests.slice(1) },
  { bests: REGULAR.bests.map((best) => ({ ...best, level: 1 })) },
  { bests: REGULAR.bests.map((best) => ({ ...best, time: best.time + 10 })) },
])('a change of %j shows in the picture and in its alt text', (change) => {
  const [before, after] = [drawStats(REGULAR), drawStats({ ...REGULAR, ...change })];
  expect(differingPixels(decodePng(before.data), decodePng(after.data))).toBeGreaterThan(30);
  expect(after.alt).not.toBe(before.alt);
});

test('the alt text has the real name and every fact', () => {
  const scene = { ...REGULAR, name: '🔥𝓐𝓭𝓪', calendar: calendar(`Gg${'.'.repeat(26)}xS`) };
  expect(drawStats({ ...scene, bests: REGULAR.bests.slice(0, 1) }).alt).toBe(
    'The maze record of 🔥𝓐𝓭𝓪. The daily streak is 18 days, and the best was 41. ' +
      '23 days and 3 weeks won. Classic: 1:23.45 at level 5. ' +
      'Gold: 1 Mar and 2 Mar. Silver: 30 Mar. Tried: 29 Mar. Won: 1 Mar and 30 Mar.',
  );
  expect(drawStats(NEWCOMER).alt).toContain(
    ENGLISH.playerPictures.stats.noDailies(NEWCOMER.calendar[0].day),
  );
});

test('the fullest record fits in an alt text', () => {
  const bests = REGULAR.bests.map((best) => ({ ...best, time: 86_399_000 }));
  const scene = { ...REGULAR, name: '𝓐'.repeat(32), calendar: calendar('GSBVG'.repeat(7)), bests };
  expect(drawStats(scene).alt.length).toBeLessThanOrEqual(1024);
});

test('a record that has been drawn in one language is drawn afresh in another', () => {
  const english = pixelsOf(REGULAR);
  expect(differingPixels(english, decodePng(drawStats(REGULAR, GERMAN).data))).toBeGreaterThan(100);
});
