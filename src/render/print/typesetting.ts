// Text on paper: its font, its width and its lines. It is measured in the bundled fonts, so a page
// is laid out alike on every machine.

import { createRequire } from 'node:module';
import { LRUCache } from 'lru-cache';
import { type Block, type Label, label } from '../core/art/graphics.js';
import type { Context } from '../core/art/shapes.js';
import { createContext, loadCanvas, textWidth } from '../core/fonts/fonts.js';

/** Text is set at this size and then scaled, since sizes near 1 are rounded or refused. */
export const FONT_SIZE = 100;

export const MAX_TITLE_LENGTH = 80;

type Words = Pick<Label, 'text' | 'isBold'>;

/** For our own running text. Bold is the pictures' font, which has more scripts. */
const REGULAR = 'mazebot-regular';
const REGULAR_FILE = '@fontsource/inter/files/inter-latin-400-normal.woff2';

export function setFont(context: Context, { text, isBold }: Words): void {
  textWidth(context, text, FONT_SIZE);
  if (isBold) return;
  const { GlobalFonts } = loadCanvas();
  if (!GlobalFonts.has(REGULAR)) {
    GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(REGULAR_FILE), REGULAR);
  }
  context.font = context.font.replace('px ', `px "${REGULAR}",`);
  context.fontVariationSettings = "'wght' 400";
}

let ruler: Context | undefined;

function measure(words: Words): ReturnType<Context['measureText']> {
  ruler ??= createContext(1, 1);
  ruler.save();
  setFont(ruler, words);
  const measures = ruler.measureText(words.text);
  ruler.restore();
  return measures;
}

/** A book tries each rule in many layouts. */
const widths = new LRUCache<string, number, Words>({
  max: 10_000,
  memoMethod: (_key, _stale, { context }) => measure(context).width / FONT_SIZE,
});

/** In the units of its size, before any `maxWidth`. */
export function widthOf(words: Words & Pick<Label, 'size'>): number {
  return words.size * widths.memo(`${words.isBold} ${words.text}`, { context: words });
}

/** What to multiply text of `FONT_SIZE` by. */
export function scaleOf(each: Label): number {
  return (each.size / FONT_SIZE) * Math.min(1, (each.maxWidth ?? Infinity) / widthOf(each));
}

/** The canvas leaves out a glyph that lies wholly off it, so outlines begin this far across and down. */
export const OUTLINE_MARGIN = 2 * FONT_SIZE;

/** The text as a path, at `FONT_SIZE`. */
export function outlinesOf(words: Words): string {
  const { createCanvas, SvgExportFlag } = loadCanvas();
  const width = Math.ceil(widthOf({ ...words, size: FONT_SIZE })) + 2 * OUTLINE_MARGIN;
  const canvas = createCanvas(width, 2 * OUTLINE_MARGIN, SvgExportFlag.ConvertTextToPaths);
  const context = canvas.getContext('2d');
  setFont(context, words);
  context.textAlign = 'left';
  context.fillText(words.text, OUTLINE_MARGIN, OUTLINE_MARGIN);
  const paths = `${canvas.getContent()}`.match(/(?<= d=")[^"]*/g) ?? [];
  return paths.join('').replace(/\d+\.\d+(e-\d+)?/g, (long) => `${+Number(long).toFixed(1)}`);
}

/** No font has a glyph for it. */
const NONCHARACTER = '\u{10ffff}';

/** The characters that neither our fonts nor any on this machine have, which would print as boxes. */
export function unprintable(text: string): string[] {
  function boundsOf(character: string): string {
    const measures = measure({ text: character, isBold: true });
    return `${measures.width} ${measures.actualBoundingBoxAscent} ${measures.actualBoundingBoxDescent}`;
  }
  const box = boundsOf(NONCHARACTER);
  return [...new Set(text)].filter((character) => boundsOf(character) === box);
}

type Style = Pick<Label, 'size' | 'isBold'>;

const WORDS = new Intl.Segmenter('en', { granularity: 'word' });
const GRAPHEMES = new Intl.Segmenter('en');
/** These scripts have no spaces, so a line may also begin with any word of theirs but a particle. */
const BEGINS_LINE = /^(?:[\p{sc=Han}\p{sc=Kana}\p{sc=Thai}「]|\p{sc=Hira}{3})/u;
const OPENING = /[\p{Ps}\p{N}]$/u;
const CLOSING = /[ 、。]$/;

/** The stretches between the places where a line may break. */
function unbreakables(text: string, fits: (part: string) => boolean): string[] {
  const parts = [''];
  for (const { segment } of WORDS.segment(text)) {
    const last = parts[parts.length - 1];
    if (CLOSING.test(last) || (BEGINS_LINE.test(segment) && !OPENING.test(last))) parts.push('');
    parts[parts.length - 1] += segment;
  }
  return parts.flatMap((part) =>
    fits(part) ? part : Array.from(GRAPHEMES.segment(part), ({ segment }) => segment),
  );
}

/** Each try at more even lines is this much narrower. */
const NARROWING = 0.97;

/** As few lines as will do, of even length. */
export function wrapped(text: string, style: Style, width: number): string[] {
  const lengthOf = (part: string): number => (part ? widthOf({ ...style, text: part }) : 0);
  const parts = unbreakables(text, (part) => lengthOf(part.trim()) <= width);
  function within(most: number): string[] {
    const lines = [''];
    let taken = 0;
    for (const part of parts) {
      if (taken > 0 && taken + lengthOf(part.trim()) > most) {
        lines.push('');
        taken = 0;
      }
      lines[lines.length - 1] += part;
      taken += lengthOf(part);
    }
    return lines.map((each) => each.trim());
  }
  const { length } = within(width);
  const even = lengthOf(text) / length;
  let most = width;
  while (most > even && within(most * NARROWING).length === length) most *= NARROWING;
  return within(most);
}

/** From one baseline to the next, as a multiple of the size. */
const LEADING = { regular: 1.42, bold: 1.25 };

/** Centred in `width`. */
export function paragraph(text: string, style: Style, width: number): Block {
  const pitch = style.size * LEADING[style.isBold ? 'bold' : 'regular'];
  const centred = { ...style, x: width / 2, align: 'center', maxWidth: width } as const;
  const graphics = wrapped(text, style, width).map((each, index) =>
    label(each, { ...centred, y: (index + 0.8) * pitch }),
  );
  return { graphics, height: graphics.length * pitch };
}

const SHRINKING = 0.92;

/** In bold, as large as `size` if it then takes no more than `height`. */
export function headline(text: string, size: number, width: number, height: number): Block {
  const block = paragraph(text, { size, isBold: true }, width);
  const longest = Math.max(
    ...text.split(' ').map((word) => widthOf({ text: word, size, isBold: true })),
  );
  const splitsWord = longest > width && longest < 2 * width && !BEGINS_LINE.test(text);
  return block.height > height || splitsWord
    ? headline(text, size * SHRINKING, width, height)
    : block;
}
