import { BACKDROP } from '../art/palette.js';
import type { Sheet } from '../layout/sheet.js';
import { type Mosaic, rimWidth } from '../tiles/panel.js';
import { type Bitmap, copy, createBitmap, overlay } from './bitmap.js';
import { type Piece, spritePiece, tilePiece, type Zone } from './pieces.js';
import { encodePng, type Strip } from './png.js';
import { compressRows } from './scanlines.js';

/** A row of tiles, or one sprite. */
interface Layer extends Strip {
  readonly pieces: readonly Piece[];
  readonly isCutOut: boolean;
}

/**
 * A board is a heading above rows of tiles, so its PNG is spliced from their compressed rows and
 * its pixels never exist. Where things overlap or stand side by side, they are laid out first.
 */
export function sheetToPng(sheet: Sheet): Buffer {
  const layers = sheet.stamps.some(({ sprite }) => sprite.isCutOut) ? [] : [...layersOf(sheet)];
  layers.sort((a, b) => a.y - b.y);
  if (layers.length > 0 && shareNoRow(layers)) return encodePng(sheet, layers);
  const scanlines = compressRows(compose(sheet, createBitmap(sheet)));
  return encodePng(sheet, [{ x: 0, y: 0, height: sheet.height, pieces: [{ scanlines }] }]);
}

/** Replaces all that `target` holds. */
export function compose(sheet: Sheet, target: Bitmap): Bitmap {
  target.pixels.fill(BACKDROP);
  for (const { x, y, pieces, isCutOut } of layersOf(sheet)) {
    let left = x;
    for (const { bitmap } of pieces) {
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

function* layersOf({ panels, stamps }: Sheet): Generator<Layer> {
  for (const panel of panels) {
    for (let row = -1; row <= panel.rows; row++) yield tileRow(panel, row);
  }
  for (const { sprite, x, y } of stamps) {
    const { height, isCutOut } = sprite;
    yield { x, y, height, pieces: [spritePiece(sprite)], isCutOut };
  }
}

function tileRow({ x, y, rows, cols, size, tiles }: Mosaic, row: number): Layer {
  const rim = rimWidth(size);
  const down = zoneOf(row, rows);
  const pieces: Piece[] = [];
  for (let col = -1, slot = (row + 1) * (cols + 2); col <= cols; col++, slot++) {
    pieces.push(tilePiece(tiles[slot], size, zoneOf(col, cols), down));
  }
  const top = row < 0 ? y - rim : y + row * size;
  return { x: x - rim, y: top, height: pieces[0].bitmap.height, pieces, isCutOut: false };
}

function zoneOf(index: number, count: number): Zone {
  if (index < 0) return 0;
  return index < count ? 1 : 2;
}
