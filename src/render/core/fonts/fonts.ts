// Lettering in the bundled fonts: Inter, and Noto Sans for the scripts that Inter lacks. Each Noto
// font comes as many small files, which are loaded only when a text needs them.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import type { FontKey } from '@napi-rs/canvas';
import { colourOf, type Ink } from '../art/palette.js';
import { CAPITAL_HEIGHT, type Context, fontOf, INTER_SUBSETS, interFamily } from '../art/shapes.js';

type Canvas = typeof import('@napi-rs/canvas');

const require = createRequire(import.meta.url);
let canvas: Canvas | undefined;
let isRegistered = false;

/** The canvas, with Inter registered. It is slow to load, so that waits until something is drawn. */
export function loadCanvas(): Canvas {
  if (canvas) return canvas;
  canvas = require('@napi-rs/canvas') as Canvas;
  const { GlobalFonts } = canvas;
  const registerInter = (subset: string): boolean => {
    const path = require.resolve(`@fontsource/inter/files/inter-${subset}-700-normal.woff2`);
    return GlobalFonts.registerFromPath(path, interFamily(subset)) !== null;
  };
  isRegistered = INTER_SUBSETS.map(registerInter).every(Boolean);
  return canvas;
}

export interface Lettering {
  readonly x: number;
  /** The middle of a capital letter. */
  readonly y: number;
  readonly size: number;
  readonly ink: Ink;
  readonly align?: 'left' | 'center' | 'right';
  /** Wider text is set smaller. */
  readonly maxWidth?: number;
}

/** The first letter decides which way a text runs, and so where its ellipsis or number goes. */
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** Leaves the context set to write that text at that size. */
export function textWidth(context: Context, text: string, size: number): number {
  context.font = fontOf(size, loadFamilies(text));
  context.direction = RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';
  return context.measureText(text).width;
}

/** Returns the width that the text took. */
export function write(context: Context, text: string, lettering: Lettering): number {
  const { x, y, ink, align = 'left', maxWidth = Number.POSITIVE_INFINITY } = lettering;
  const fit = Math.min(1, maxWidth / textWidth(context, text, lettering.size));
  const size = Math.floor(lettering.size * fit);
  const width = textWidth(context, text, size);
  context.fillStyle = colourOf(ink);
  context.textAlign = align;
  context.fillText(text, x, y + (size * CAPITAL_HEIGHT) / 2);
  return width;
}

/** A canvas's context, for which the bundled fonts are registered. */
export function createContext(width: number, height: number): Context {
  return loadCanvas().createCanvas(width, height).getContext('2d');
}

/** Whether the bundled font is registered and leaves ink on a canvas. */
export function checkFont(): boolean {
  const size = 16;
  const context = createContext(size, size);
  write(context, 'M', { x: 0, y: size / 2, size, ink: 'white' });
  return isRegistered && context.getImageData(0, 0, size, size).data.some((value) => value > 0);
}

/** What Inter's files really hold, which is less than the ranges that they are listed under. */
const IN_INTER = {
  latin:
    ' -~\u00a1-\u00ac\u00ae-\u0148\u014a-\u01c3\u01c5-\u0254\u0256-\u027b\u1e00-\u1e9b\u1e9d-\u1eff',
  greek: '\u0386\u0388-\u038a\u038c\u038e-\u03a1\u03a3-\u03d7',
  cyrillic: '\u0400-\u0479\u048a-\u049d\u04a0-\u04ff',
  punctuation: '–—‘’“”•…€',
};
const BEYOND_INTER = new RegExp(`[^${Object.values(IN_INTER).join('')}]`, 'gu');

/** The Chinese font also lists Hangul and the newest ideographs, but does not hold them. */
const HAN_OR_KANA =
  /(?![\u4db6-\u4dbf\u9ff0-\u9fff])[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\u3000\uff01-\uff60]/u;

/** The Noto Sans packages, and what each is asked for. Of those that have a text, the first wins. */
const FONTS = Object.entries({
  jp: HAN_OR_KANA,
  sc: HAN_OR_KANA,
  kr: /\p{scx=Hangul}/u,
  arabic: /[\u0600-\u06ff\u0750-\u077f]/,
  hebrew: /\p{sc=Hebrew}/u,
  thai: /\p{sc=Thai}/u,
  devanagari: /[\u0900-\u097f]/,
});

/** The font files that a thread keeps. There are 340, and each takes about 0.4 MB once used. */
export const MOST_LOADED = 64;

/** For each font that has been asked for, the subset that holds each code point. */
const indexes = new Map<string, Map<number, string>>();
/** By family. */
const loaded = new Map<string, FontKey>();

interface FontFile {
  readonly font: string;
  readonly subset: string;
}

/** Whether a bundled font has the character. */
export function isDrawable(character: string): boolean {
  return character.search(BEYOND_INTER) < 0 || filesFor(character).length > 0;
}

/** Loads what the text needs besides Inter. The families last until the next call. */
function loadFamilies(text: string): string[] {
  const files = new Map(filesFor(text).map((file) => [familyOf(file), file]));
  const families = [...files.keys()];
  const missing = families.filter((family) => !loaded.has(family));
  if (missing.length > 0 && loaded.size + missing.length > MOST_LOADED) {
    // All files are removed at once, since each removal rebuilds the table of fonts.
    loadCanvas().GlobalFonts.removeBatch([...loaded.values()]);
    loaded.clear();
  }
  for (const [family, file] of files) {
    if (!loaded.has(family)) loaded.set(family, register(file, family));
  }
  return families;
}

/** A font that has the whole text comes first, so that a Chinese name is not half Japanese. */
function filesFor(text: string): FontFile[] {
  const characters = text.match(BEYOND_INTER) ?? [];
  const whole = FONTS.find((font) => characters.every((character) => fileIn(font, character)));
  return characters.flatMap((character) => {
    const font = whole ?? FONTS.find((each) => fileIn(each, character));
    return (font && fileIn(font, character)) ?? [];
  });
}

function fileIn([font, script]: (typeof FONTS)[number], character: string): FontFile | null {
  const subset = script.test(character) && indexOf(font).get(character.codePointAt(0) ?? 0);
  return subset ? { font, subset } : null;
}

function indexOf(font: string): Map<number, string> {
  const index = indexes.get(font) ?? readIndex(font);
  indexes.set(font, index);
  return index;
}

/** A package lists each subset's ranges as in `U+3001-3002,U+30fb`. Ours are numbered, or named. */
function readIndex(font: string): Map<number, string> {
  const listed: Record<string, string> = require(`${packageOf(font)}/unicode.json`);
  const index = new Map<number, string>();
  for (const [name, ranges] of Object.entries(listed)) {
    const subset = name === font ? name : name.match(/\d+/)?.[0];
    if (!subset) continue;
    for (const [, first, last = first] of ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)) {
      const end = Number.parseInt(last, 16);
      for (let code = Number.parseInt(first, 16); code <= end; code++) index.set(code, subset);
    }
  }
  return index;
}

function packageOf(font: string): string {
  return `@fontsource-variable/noto-sans-${font}`;
}

function familyOf({ font, subset }: FontFile): string {
  return `mazebot-${isMainThread ? 'main' : 'worker'}-${font}-${subset}`;
}

/**
 * Threads share the canvas's fonts, and it keeps one copy for a path and one for the same bytes.
 * So one thread loads by path and the other by bytes, and neither can remove the other's font.
 */
function register({ font, subset }: FontFile, family: string): FontKey {
  const file = `noto-sans-${font}-${subset}-wght-normal.woff2`;
  const path = require.resolve(`${packageOf(font)}/files/${file}`);
  const { GlobalFonts } = loadCanvas();
  const bold = { weight: '700' };
  const key = isMainThread
    ? GlobalFonts.registerFromPath(path, family, bold)
    : GlobalFonts.register(readFileSync(path), family, bold);
  if (!key) throw new Error(`The font ${file} could not be loaded`);
  return key;
}
