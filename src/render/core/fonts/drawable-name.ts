// Turns a display name into text that the bundled fonts can draw in full.

import { isDrawable } from './fonts.js';

/** Alphabets that name stylers use and NFKC leaves alone. */
const SMALL_CAPITALS = 'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡxʏᴢ';
const USES_SMALL_CAPITALS = /[ᴀ-ᴢ]/u;
const FILLED_CAPITALS = /[🅐-🅩🅰-🆉]/gu;
/** Each of the filled alphabets begins this far after the one before. */
const FILLED = { first: 0x1f150, pitch: 32 };
/** NFKC would take Thai's vowel "am" apart, and make ㅋㅋ into pieces of syllables. */
const STYLABLE = /[^\p{sc=Thai}\p{sc=Hangul}]+/gu;

/** Scripts that spell with marks and joiners. On any other letter, they are decoration. */
const MARKED = /^(?=\p{L})[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Thai}\p{sc=Devanagari}]/u;
const JOINERS = /[\u200c\u200d]/;
const INVISIBLE = /[\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]/u;
/** No spelling piles more marks than this on a letter. */
const PILED_MARKS = /(\p{M}{3})\p{M}+/gu;
const LETTER_OR_DIGIT = /^[\p{L}\p{N}]/u;
const WIDE = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/u;

/** In Latin letters. */
const MOST_WIDTH = 16;
const WIDE_WIDTH = 1.5;

/** In code units. Unstyling can make 18 letters of one, and the segmenter is slow on a long text. */
const MOST_READ = 256;

const GRAPHEMES = new Intl.Segmenter('en');

/** Null for a name that would lose most of its letters to the fonts, or all of them to its length. */
export function drawableName(given: string, mostWidth = MOST_WIDTH): string | null {
  const visible = graphemesOf(unstyled(given).slice(0, MOST_READ)).map(withoutDecoration);
  const kept = visible.map((grapheme) => (canDraw(grapheme) ? grapheme : ' '));
  const name = kept.join('').replace(/ +/g, ' ').trim();
  const letters = visible.filter((grapheme) => LETTER_OR_DIGIT.test(grapheme));
  const short = shortened(name, mostWidth);
  const isLost = 2 * lettersOf(name).length < letters.length || lettersOf(short).length === 0;
  return isLost ? null : short;
}

/** A text's letters and digits, each with its marks. */
export function lettersOf(text: string): string[] {
  return graphemesOf(text).filter((grapheme) => LETTER_OR_DIGIT.test(grapheme));
}

function graphemesOf(text: string): string[] {
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
}

function unstyled(given: string): string {
  const letter = (index: number): string => String.fromCharCode('A'.charCodeAt(0) + index);
  const text = given
    .normalize('NFC')
    .replace(STYLABLE, (run) => run.normalize('NFKC'))
    .replace(FILLED_CAPITALS, (filled) =>
      letter(((filled.codePointAt(0) ?? 0) - FILLED.first) % FILLED.pitch),
    );
  if (!USES_SMALL_CAPITALS.test(text)) return text;
  return text.replace(/./gu, (character) => {
    const index = SMALL_CAPITALS.indexOf(character);
    return index < 0 ? character : letter(index).toLowerCase();
  });
}

function withoutDecoration(grapheme: string): string {
  const isSpelling = (part: string): boolean =>
    MARKED.test(grapheme) && (JOINERS.test(part) || isDrawable(part));
  const parts = [...grapheme].filter((part) => !INVISIBLE.test(part) || isSpelling(part));
  return parts.join('').replace(PILED_MARKS, '$1');
}

function canDraw(grapheme: string): boolean {
  return [...grapheme].every((part) => JOINERS.test(part) || isDrawable(part));
}

function shortened(name: string, mostWidth: number): string {
  const graphemes = graphemesOf(name);
  let width = 0;
  const over = graphemes.findIndex((grapheme) => {
    width += WIDE.test(grapheme) ? WIDE_WIDTH : 1;
    return width > mostWidth;
  });
  return over < 0
    ? name
    : `${graphemes
        .slice(0, over - 1)
        .join('')
        .trimEnd()}…`;
}
