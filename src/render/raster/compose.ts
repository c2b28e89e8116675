// The canvas paints each distinct tile and sprite once. After that a picture is only copying, so a
// maze that was never drawn before costs the same as any other, and nothing is kept for a maze.

import { createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { tileSprite } from '../art/tile-art.js';
import { BACKDROP, CLEAR, paletteIndex } from '../palette.js';
import { type Panel, panelBounds } from '../panel.js';
import type { Sheet, Sprite } from '../sheet.js';
import { type Bitmap, copy, createBitmap, overlay } from './bitmap.js';

const CACHE_BYTES = 24 * 2 ** 20;
/** What a bitmap's objects weigh besides its pixels. */
const ENTRY_BYTES = 400;
/** More than any cell size, so that a tile and a size make one number. */
const SIZE_LIMIT = 256;
const HALF_OPAQUE = 128;

const painted = new LRUCache<number | string, Bitmap>({
  maxSize: CACHE_BYTES,
  sizeCalculation: (bitmap) => bitmap.pixels.length + ENTRY_BYTES,
});

/** One canvas for everything, since a dropped one holds its memory until the event loop turns. */
const canvas = createCanvas(1, 1);
const context = canvas.getContext('2d');

/** Room for any board that can be played, because fresh memory costs more than filling it. */
let memory = new ArrayBuffer(0);
const MAX_KEPT_BYTES = 8 * 2 ** 20;

/** The result is valid until the next call. */
export function compose(sheet: Sheet): Bitmap {
  const bitmap = createBitmap(sheet, memory);
  if (bitmap.pixels.length <= MAX_KEPT_BYTES) memory = bitmap.pixels.buffer as ArrayBuffer;
  bitmap.pixels.fill(BACKDROP);
  for (const panel of sheet.panels) copyTiles(panel, bitmap);
  for (const { sprite, x, y } of sheet.stamps) {
    const source = painted.get(sprite.key) ?? paint(sprite.key, sprite);
    if (sprite.isCutOut) overlay(source, bitmap, x, y);
    else copy(source, bitmap, x, y, { x: 0, y: 0, width: sheet.width, height: sheet.height });
  }
  return bitmap;
}

function copyTiles(panel: Panel, bitmap: Bitmap): void {
  const { rows, cols, size, tiles } = panel;
  const bounds = panelBounds(panel);
  let slot = 0;
  for (let row = -1; row <= rows; row++) {
    for (let col = -1; col <= cols; col++) {
      const tile = tiles[slot++];
      const key = tile * SIZE_LIMIT + size;
      const source = painted.get(key) ?? paint(key, tileSprite(tile, size));
      copy(source, bitmap, panel.x + col * size, panel.y + row * size, bounds);
    }
  }
}

function paint(key: number | string, sprite: Sprite): Bitmap {
  const { width, height } = sprite;
  // Setting the size also clears the canvas and resets its state.
  canvas.width = width;
  canvas.height = height;
  sprite.paint(context);

  const rgba = context.getImageData(0, 0, width, height).data;
  const bitmap = createBitmap(sprite);
  const unpainted = sprite.isCutOut ? CLEAR : BACKDROP;
  for (let pixel = 0, at = 0; at < rgba.length; pixel++, at += 4) {
    bitmap.pixels[pixel] =
      rgba[at + 3] < HALF_OPAQUE ? unpainted : paletteIndex(rgba[at], rgba[at + 1], rgba[at + 2]);
  }
  painted.set(key, bitmap);
  return bitmap;
}
