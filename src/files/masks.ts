// Pictures whose pixels are only on or off, their connected pieces, and distances in them.

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle of pixels or of tiles. `right` and `bottom` are just outside it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Mask extends Size {
  /** 1 or 0 for each pixel, row by row. */
  readonly on: Uint8Array;
}

/** Pixels that are on and touch, if only at a corner. */
export interface Piece extends Box {
  readonly pixels: Int32Array;
}

export function maskOf({ width, height }: Size, isOn: (pixel: number) => boolean): Mask {
  const on = new Uint8Array(width * height);
  for (let pixel = 0; pixel < on.length; pixel++) if (isOn(pixel)) on[pixel] = 1;
  return { width, height, on };
}

export function pointOf({ width }: Size, pixel: number): Point {
  return { x: pixel % width, y: Math.floor(pixel / width) };
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function centreOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right - 1) >> 1, y: (top + bottom - 1) >> 1 };
}

/** The length of the longer side. */
export function spanOf({ left, top, right, bottom }: Box): number {
  return Math.max(right - left, bottom - top);
}

export function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function clipped(box: Box, { width, height }: Size): Box {
  return {
    left: Math.max(Math.round(box.left), 0),
    top: Math.max(Math.round(box.top), 0),
    right: Math.min(Math.round(box.right), width),
    bottom: Math.min(Math.round(box.bottom), height),
  };
}

export function union(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Whether `inner` is clear of `outer` on every side. */
export function isInside(inner: Box, outer: Box): boolean {
  return (
    outer.left < inner.left &&
    outer.top < inner.top &&
    outer.right > inner.right &&
    outer.bottom > inner.bottom
  );
}

/** The pixels of a box that lies within the picture, row by row. */
export function pixelsIn({ width }: Size, { left, top, right, bottom }: Box): Int32Array {
  const pixels = new Int32Array(Math.max(right - left, 0) * Math.max(bottom - top, 0));
  for (let y = top, at = 0; y < bottom; y++) {
    for (let x = left; x < right; x++) pixels[at++] = y * width + x;
  }
  return pixels;
}

/** The pieces, in the order of their first pixels. */
export function findPieces({ width, height, on }: Mask): Piece[] {
  const unseen = on.slice();
  const queue = new Int32Array(on.length);
  const pieces: Piece[] = [];
  let end = 0;
  for (let first = unseen.indexOf(1); first >= 0; first = unseen.indexOf(1, first)) {
    const start = end;
    let [left, right, bottom] = [width, 0, 0];
    [queue[end++], unseen[first]] = [first, 0];
    for (let next = start; next < end; next++) {
      const y = Math.floor(queue[next] / width);
      const x = queue[next] - y * width;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, y + 1);
      for (let row = Math.max(y - 1, 0); row <= y + 1 && row < height; row++) {
        const last = row * width + Math.min(x + 1, width - 1);
        for (let pixel = row * width + Math.max(x - 1, 0); pixel <= last; pixel++) {
          if (unseen[pixel] === 0) continue;
          unseen[pixel] = 0;
          queue[end++] = pixel;
        }
      }
    }
    const top = Math.floor(first / width);
    pieces.push({ left, top, right, bottom, pixels: queue.subarray(start, end) });
  }
  return pieces;
}

/** How far each pixel is from the nearest that is on, by Felzenszwalb and Huttenlocher's method. */
export function distancesTo({ width, height, on }: Mask): Float32Array {
  const distances = new Float32Array(on.length);
  for (let pixel = 0; pixel < on.length; pixel++) {
    if (on[pixel] === 0)
      distances[pixel] = pixel < width ? width + height : distances[pixel - width] + 1;
  }
  for (let pixel = on.length - width - 1; pixel >= 0; pixel--) {
    distances[pixel] = Math.min(distances[pixel], distances[pixel + width] + 1);
  }
  // Along a row, each column's distance makes a parabola, and the lowest of them wins.
  const [columns, heights, from] = [0, 0, 0].map(() => new Float64Array(width));
  for (let row = 0; row < on.length; row += width) {
    let count = 0;
    for (let x = 0; x < width; x++) {
      const lifted = distances[row + x] * distances[row + x] + x * x;
      let crossing = 0;
      for (; count > 0; count--) {
        crossing = (lifted - heights[count - 1]) / (2 * (x - columns[count - 1]));
        if (crossing > from[count - 1]) break;
      }
      columns[count] = x;
      heights[count] = lifted;
      from[count] = count === 0 ? -Infinity : crossing;
      count++;
    }
    for (let x = 0, lowest = 0; x < width; x++) {
      while (lowest + 1 < count && from[lowest + 1] < x) lowest++;
      distances[row + x] = Math.sqrt(heights[lowest] + x * (x - 2 * columns[lowest]));
    }
  }
  return distances;
}
