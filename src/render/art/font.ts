import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import type { Context } from '../layout/drawing.js';
import { INK, type Ink } from './palette.js';
import { loadFamilies } from './scripts.js';

const SUBSETS = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext', 'greek'];

/** A name of our own for each file, so that no font installed on the machine can stand in. */
const familyOf = (subset: string): string => `mazebot-${subset}`;
const quoted = (families: readonly string[]): string[] => families.map((family) => `"${family}"`);
const INTER = quoted(SUBSETS.map(familyOf)).join();

const isRegistered = SUBSETS.map(register).every(Boolean);

function register(subset: string): boolean {
  const file = `@fontsource/inter/files/inter-${subset}-700-normal.woff2`;
  const path = createRequire(import.meta.url).resolve(file);
  return GlobalFonts.registerFromPath(path, familyOf(subset)) !== null;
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

/** Of the font's size. */
const CAPITAL_HEIGHT = 0.727;

/** The first letter decides which way a text runs, and so where its ellipsis or number goes. */
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** Leaves the context set to write that text at that size. */
export function textWidth(context: Context, text: string, size: number): number {
  context.font = `${size}px ${[INTER, ...quoted(loadFamilies(text))].join()}`;
  context.direction = RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';
  return context.measureText(text).width;
}

/** Returns the width that the text took. */
export function write(context: Context, text: string, lettering: Lettering): number {
  const { x, y, ink, align = 'left', maxWidth = Number.POSITIVE_INFINITY } = lettering;
  const fit = Math.min(1, maxWidth / textWidth(context, text, lettering.size));
  const size = Math.floor(lettering.size * fit);
  const width = textWidth(context, text, size);
  context.fillStyle = INK[ink];
  context.textAlign = align;
  context.fillText(text, x, y + (size * CAPITAL_HEIGHT) / 2);
  return width;
}

/** Whether the bundled font is registered and leaves ink on a canvas. */
export function checkFont(): boolean {
  const size = 16;
  const context = createCanvas(size, size).getContext('2d');
  write(context, 'M', { x: 0, y: size / 2, size, ink: 'white' });
  return isRegistered && context.getImageData(0, 0, size, size).data.some((value) => value > 0);
}
