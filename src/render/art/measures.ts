/** Below this many pixels a cell, walls are flat and emblems are plain blocks of colour. */
export const DETAILED_SIZE = 20;

/** In pixels. `x` and `y` are the middle of the floor that the walls leave in view. */
export interface Measures {
  readonly size: number;
  readonly wall: number;
  /** The height of a wall's front face. */
  readonly face: number;
  readonly x: number;
  readonly y: number;
}

export function measure(size: number): Measures {
  const wall = size < 6 ? 1 : Math.max(even(size * 0.17), 2);
  const face = size < DETAILED_SIZE ? 0 : even(size * 0.07);
  return { size, wall, face, x: size / 2, y: (size + face) / 2 };
}

/** Even widths centre on a pixel's edge, which keeps straight lines crisp. */
export function even(pixels: number): number {
  return 2 * Math.round(pixels / 2);
}
