import { expect, test } from 'vitest';
import type { Podium } from '../../src/game/seasons.js';
import { isTooTall } from '../../src/render/core/layout/sheet.js';
import { MAX_ALT } from '../../src/render/picture.js';
import { drawPodium } from '../../src/render/stats/podium.js';
import { LANGUAGES } from '../../src/text/languages.js';
import { decodePng, differingPixels } from '../support/pictures.js';

const top = ['Ada', 'Grace', 'Linus'].map((name, index) => ({
  playerId: name,
  name,
  rank: index + 1,
  score: 15,
}));
const champion = { ...top[0], title: 'champion', points: 15, decidedBy: 'firstTries' };
const star = { playerId: '4', name: 'Margaret', title: 'risingStar', points: 12, decidedBy: null };
const holders = { champion: [champion], risingStar: [star] };
const PODIUM: Podium = { span: 'week', firstDay: '2027-03-01', top, holders };

test.each<[string, Partial<Podium>]>([
  ['the week', { firstDay: '2027-03-08' }],
  ['the second’s name', { top: top.with(1, { ...top[1], name: 'さくら' }) }],
  ['the third’s points', { top: top.with(2, { ...top[2], score: 9 }) }],
  ['the champion’s name', { holders: { ...holders, champion: [{ ...champion, name: 'محمد' }] } }],
  ['the tie-break', { holders: { ...holders, champion: [{ ...champion, decidedBy: 'time' }] } }],
  [
    'the rising star’s name',
    { holders: { ...holders, risingStar: [{ ...star, name: '김민준' }] } },
  ],
  ['a second rising star', { holders: { ...holders, risingStar: [star, star] } }],
])('%s shows in the picture and in its alt text', (_, change) => {
  const [before, after] = [drawPodium(PODIUM), drawPodium({ ...PODIUM, ...change })];
  expect(differingPixels(decodePng(before.data), decodePng(after.data))).toBeGreaterThan(30);
  expect(after.alt).not.toBe(before.alt);
});

test.each(LANGUAGES.map((text) => [text.language.name, text]))(
  'a crowd with the longest names fits a phone and the alt text in %s',
  (_, text) => {
    const name = `${'W'.repeat(32)} #1234`;
    const crowd = (holder) => Array(1500).fill({ ...holder, name, decidedBy: 'firstTries' });
    const picture = drawPodium(
      {
        ...PODIUM,
        top: top.map((each) => ({ ...each, name, rank: 1 })),
        holders: { champion: crowd(champion), risingStar: crowd(star) },
      },
      text,
    );
    expect(isTooTall(decodePng(picture.data))).toBe(false);
    expect(picture.alt.length).toBeLessThanOrEqual(MAX_ALT);
  },
);
