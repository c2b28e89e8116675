// Turns display names into text that the bundled font can draw in full.

import { type Catalogue, ENGLISH } from '../../text/catalogue.js';

export interface NameTag {
  readonly name: string;
  /** One or two characters, different for each racer. */
  readonly initials: string;
}

/** What the font's files really hold, which is less than the ranges that they are listed under. */
const GLYPHS = {
  latin:
    ' -~\u00a1-\u00ac\u00ae-\u0148\u014a-\u01c3\u01c5-\u0254\u0256-\u027b\u1e00-\u1e9b\u1e9d-\u1eff',
  greek: '\u0386\u0388-\u038a\u038c\u038e-\u03a1\u03a3-\u03d7',
  cyrillic: '\u0400-\u0479\u048a-\u049d\u04a0-\u04ff',
  punctuation: '–—‘’“”•…€',
};
export const DRAWABLE = new RegExp(`[${Object.values(GLYPHS).join('')}]`);

/** Small capitals, which name stylers use and NFKC leaves alone, in the order of the alphabet. */
const SMALL_CAPITALS = 'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡxʏᴢ';
const USES_SMALL_CAPITALS = /[ᴀ-ᴢ]/u;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/gu;
const INVISIBLE = /[\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
const MAX_NAME = 16;

/** A name that would lose most of its letters becomes "Player 3", by its place in the list. */
export function nameTags(names: readonly string[], text: Catalogue = ENGLISH): NameTag[] {
  const taken = new Set<string>();
  return names.map((given, index) => {
    const number = index + 1;
    const name = drawableName(given);
    const shown = name ?? text.pictures.replay.unnamed(number);
    const choices = initialsFor(shown);
    const numbered = [`${choices[0][0]}${number}`, `#${number}`];
    const initials = [...(name ? choices : []), ...numbered].find((choice) => !taken.has(choice));
    const tag = { name: shown, initials: initials ?? `${number}` };
    taken.add(tag.initials);
    return tag;
  });
}

export function drawableName(given: string): string | null {
  const plain = withoutSmallCapitals(given.normalize('NFKC').replace(INVISIBLE, ''));
  const kept = [...plain].map((character) => (DRAWABLE.test(character) ? character : ' '));
  const name = kept.join('').replace(/ +/g, ' ').trim();
  if (2 * lettersOf(name).length < Math.max(lettersOf(plain).length, 1)) return null;
  return name.length > MAX_NAME ? `${name.slice(0, MAX_NAME - 1).trimEnd()}…` : name;
}

function withoutSmallCapitals(text: string): string {
  if (!USES_SMALL_CAPITALS.test(text)) return text;
  return text.replace(/./gu, (character) => {
    const index = SMALL_CAPITALS.indexOf(character);
    return index < 0 ? character : String.fromCharCode('a'.charCodeAt(0) + index);
  });
}

function lettersOf(text: string): string[] {
  return text.match(LETTER_OR_DIGIT) ?? [];
}

/** Best first: the initials of two words, then the first letter with each later one. */
function initialsFor(name: string): string[] {
  const [first, ...rest] = lettersOf(name);
  const [, ...laterWords] = name.split(/[ _.-]/).flatMap((word) => lettersOf(word).slice(0, 1));
  const seconds = rest.length > 0 ? [...laterWords.map(capital), ...rest] : [''];
  return seconds.map((second) => capital(first) + second);
}

/** Some capitals are two letters, or are missing from the font. */
function capital(letter: string): string {
  const upper = letter.toUpperCase();
  return upper.length === 1 && DRAWABLE.test(upper) ? upper : letter;
}
