import { sheetToPng } from './encode/compose.js';
import type { Sheet } from './layout/sheet.js';

export interface Picture {
  readonly data: Buffer;
  readonly format: 'png' | 'gif';
  /** What the picture shows, for someone who cannot see it. At most 1,024 characters. */
  readonly alt: string;
}

export function still(sheet: Sheet, alt: string): Picture {
  return { data: sheetToPng(sheet), format: 'png', alt };
}
