// The canvas paints each distinct tile and sprite once. After that a picture is only copying, so a
// maze that was never drawn before costs no more than another, and nothing is kept for a maze.

import { createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { BACKDROP, CLEAR, paletteIndex } from '../art/palette.js';
import { paintTile } from '../art/tile-art.js';
import type { Context, Sprite } from '../layout/drawing.js';
import type { Tile } from '../tiles/tile.js';
import { rimWidth } from '../tiles/tile-map.js';
import { type Bitmap, createBitmap } from './bitmap.js';
import { compressRows, type Scanlines } from './scanlines.js';

/** A painted tile or sprite, as pixels for a frame and as compressed rows for a PNG. */
export interface Raster {
  readonly bitmap: Bitmap;
  readonly scanlines: Scanlines;
}

/** Whether a tile is before the maze, in it or after it, along one axis. */
export type Zone = 0 | 1 | 2;

const CACHE_BYTES = 24 * 2 ** 20;
/** What a raster's objects weigh besides their contents. */
const ENTRY_BYTES = 1000;
/** More than any cell size and any zone, so that all that picks a tile's raster makes one number. */
const SIZE_LIMIT = 256;
const ZONE_LIMIT = 4;
const HALF_OPAQUE = 128;

const painted = new LRUCache<number | string, Raster>({
  maxSize: CACHE_BYTES,
  sizeCalculation: ({ bitmap, scanlines }) =>
    bitmap.pixels.length + scanlines.code.byteLength + scanlines.rows.byteLength + ENTRY_BYTES,
});

/** One canvas for everything, since a dropped one holds its memory until the event loop turns. */
const canvas = createCanvas(1, 1);
const context = canvas.getContext('2d');

export function spriteRaster(sprite: Sprite): Raster {
  return painted.get(sprite.key) ?? paint(sprite.key, sprite);
}

/** A tile of the ring round a maze is cut down to the rim. */
export function tileRaster(tile: Tile, size: number, across: Zone, down: Zone): Raster {
  const key = ((tile * SIZE_LIMIT + size) * ZONE_LIMIT + across) * ZONE_LIMIT + down;
  return painted.get(key) ?? paint(key, tileSprite(tile, size, across, down));
}

function tileSprite(tile: Tile, size: number, across: Zone, down: Zone): Omit<Sprite, 'key'> {
  const rim = rimWidth(size);
  return {
    width: across === 1 ? size : rim,
    height: down === 1 ? size : rim,
    isCutOut: false,
    paint(target: Context): void {
      target.translate(across === 0 ? rim - size : 0, down === 0 ? rim - size : 0);
      paintTile(target, tile, size);
    },
  };
}

function paint(key: number | string, sprite: Omit<Sprite, 'key'>): Raster {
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
  const raster = { bitmap, scanlines: compressRows(bitmap) };
  painted.set(key, raster);
  return raster;
}
