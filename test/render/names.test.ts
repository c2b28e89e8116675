import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { checkFont, write } from '../../src/render/art/font.js';
import { DRAWABLE, nameTags } from '../../src/render/replay/names.js';

// As in a slim container: no installed font can cover for a glyph that the bundled one lacks.
vi.hoisted(() => vi.stubEnv('DISABLE_SYSTEM_FONTS_LOAD', '1'));

test('the bundled font draws', () => {
  expect(checkFont()).toBe(true);
});

test('the font has a glyph for every character that a name may keep', () => {
  const context = createCanvas(24, 24).getContext('2d');
  function look(character: string): string {
    context.clearRect(0, 0, 24, 24);
    write(context, character, { x: 4, y: 12, size: 14, ink: 'white' });
    return Buffer.from(context.getImageData(0, 0, 24, 24).data).toString('base64');
  }
  const missing = [look('山'), look(' ')];
  const characters = Array.from({ length: 0x2200 }, (_, code) => String.fromCharCode(code));
  const kept = characters.filter((character) => DRAWABLE.test(character));
  expect(kept.filter((character) => missing.includes(look(character)))).toEqual([' ']);
});

test.each([
  ['Ada Lovelace', 'Ada Lovelace', 'AL'],
  ['grace', 'grace', 'Gr'],
  ['x', 'x', 'X'],
  ['Дмитрий', 'Дмитрий', 'Дм'],
  ['Ελένη', 'Ελένη', 'Ελ'],
  ['Nguyễn Văn'.normalize('NFD'), 'Nguyễn Văn', 'NV'],
  ['🔥 Sam 🔥', 'Sam', 'Sa'],
  ['𝓕𝓪𝓷𝓬𝔂 Ｗｉｄｅ', 'Fancy Wide', 'FW'],
  ['ᴀᴅᴀᴍ', 'adam', 'Ad'],
  ['Z\u0338\u0356a\u0337\u0353lgo', 'Zalgo', 'Za'],
  ['\u202eev\u200bil\u0000\n', 'evil', 'Ev'],
  ['ßeta', 'ßeta', 'ße'],
  ['Wolfeschlegelsteinhausenbergerdorff', 'Wolfeschlegelst…', 'Wo'],
  ['山田太郎', 'Player 1', 'P1'],
  ['山田太郎 2', 'Player 1', 'P1'],
  ['محمد', 'Player 1', 'P1'],
  ['👩‍👩‍👧', 'Player 1', 'P1'],
  ['\u3164', 'Player 1', 'P1'],
  ['', 'Player 1', 'P1'],
])('%j is shown as %j with the initials %j', (given, name, initials) => {
  expect(nameTags([given])).toEqual([{ name, initials }]);
});

test('racers with one name get different initials', () => {
  const tags = nameTags(['Sam', 'Sam', 'Sam', '山']);
  expect(tags.map(({ initials }) => initials)).toEqual(['Sa', 'Sm', 'S3', 'P4']);
});

test('any names give short, drawable tags with distinct initials', () => {
  const name = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('P', 'P2', 'P3', '2'),
  );
  fc.assert(
    fc.property(fc.array(name, { maxLength: 8 }), (names) => {
      const tags = nameTags(names);
      expect(new Set(tags.map(({ initials }) => initials)).size).toBe(names.length);
      for (const { name, initials } of tags) {
        expect(name).toMatch(new RegExp(`^${DRAWABLE.source}{1,16}$`));
        expect(initials).toMatch(new RegExp(`^${DRAWABLE.source}{1,2}$`));
      }
    }),
    { seed: 23, numRuns: 300 },
  );
});
