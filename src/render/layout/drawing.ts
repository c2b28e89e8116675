import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Point, Size } from '../encode/bitmap.js';
import type { TileMap } from '../tiles/tile-map.js';

export type Context = SKRSContext2D;

/** Something for the canvas to paint, with its top left at the origin. */
export interface Sprite extends Size {
  /** Two sprites with the same key must look the same. */
  readonly key: string;
  /** Whether what it leaves unpainted is see-through. Otherwise it paints its whole box. */
  readonly isCutOut: boolean;
  readonly paint: (context: Context) => void;
}

export interface PlacedSprite extends Point {
  readonly sprite: Sprite;
}

/** A picture or a frame before it has pixels: mazes on the backdrop, and sprites over them. */
export interface Drawing extends Size {
  readonly tileMaps: readonly TileMap[];
  readonly sprites: readonly PlacedSprite[];
}
