import { compose } from './raster/compose.js';
import { encodePng } from './raster/png.js';
import type { Sheet } from './sheet.js';

export interface Picture {
  readonly data: Buffer;
  readonly format: 'png' | 'gif';
  /** What the picture shows, for someone who cannot see it. At most 1,024 characters. */
  readonly alt: string;
}

export function still(sheet: Sheet, alt: string): Picture {
  return { data: encodePng(compose(sheet)), format: 'png', alt };
}
