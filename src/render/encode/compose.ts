import { BACKDROP } from '../art/palette.js';
import type { Drawing } from '../layout/drawing.js';
import { rimWidth, type TileMap } from '../tiles/tile-map.js';
import { type Bitmap, copy, createBitmap, overlay } from './bitmap.js';
import { encodePng, type Strip } from './png.js';
import { type Raster, spriteRaster, tileRaster, type Zone } from './rasters.js';
import { compressRows } from './scanlines.js';

/** A row of tiles, or one sprite. */
interface Layer extends Strip {
  readonly rasters: readonly Raster[];
  readonly isCutOut: boolean;
}

/**
 * A board is a heading above rows of tiles, so its PNG is spliced from their compressed rows and
 * its pixels never exist. Where things overlap or stand side by side, they are laid out first.
 */
export function drawingToPng(drawing: Drawing): Buffer {
  const layers = drawing.sprites.some(({ sprite }) => sprite.isCutOut)
    ? []
    : [...layersOf(drawing)];
  layers.sort((a, b) => a.y - b.y);
  if (layers.length > 0 && shareNoRow(layers)) return encodePng(drawing, layers);
  const scanlines = compressRows(compose(drawing, createBitmap(drawing)));
  return encodePng(drawing, [{ x: 0, y: 0, height: drawing.height, rasters: [{ scanlines }] }]);
}

/** Replaces all that `target` holds. */
export function compose(drawing: Drawing, target: Bitmap): Bitmap {
  target.pixels.fill(BACKDROP);
  for (const { x, y, rasters, isCutOut } of layersOf(drawing)) {
    let left = x;
    for (const { bitmap } of rasters) {
      if (isCutOut) overlay(bitmap, target, left, y);
      else copy(bitmap, target, left, y);
      left += bitmap.width;
    }
  }
  return target;
}

function shareNoRow(layers: readonly Layer[]): boolean {
  return layers.slice(1).every(({ y }, above) => y >= layers[above].y + layers[above].height);
}

function* layersOf({ tileMaps, sprites }: Drawing): Generator<Layer> {
  for (const tiled of tileMaps) {
    for (let row = -1; row <= tiled.rows; row++) yield tileRow(tiled, row);
  }
  for (const { sprite, x, y } of sprites) {
    const { height, isCutOut } = sprite;
    yield { x, y, height, rasters: [spriteRaster(sprite)], isCutOut };
  }
}

function tileRow({ x, y, rows, cols, size, tiles }: TileMap, row: number): Layer {
  const rim = rimWidth(size);
  const down = zoneOf(row, rows);
  const rasters: Raster[] = [];
  for (let col = -1, slot = (row + 1) * (cols + 2); col <= cols; col++, slot++) {
    rasters.push(tileRaster(tiles[slot], size, zoneOf(col, cols), down));
  }
  const top = row < 0 ? y - rim : y + row * size;
  return { x: x - rim, y: top, height: rasters[0].bitmap.height, rasters, isCutOut: false };
}

function zoneOf(index: number, count: number): Zone {
  if (index < 0) return 0;
  return index < count ? 1 : 2;
}
