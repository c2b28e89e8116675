import { drawingToPng } from './encode/compose.js';
import type { Drawing } from './layout/drawing.js';

export interface Picture {
  readonly data: Buffer;
  readonly format: 'png' | 'gif';
  /** What the picture shows, for someone who cannot see it. At most 1,024 characters. */
  readonly alt: string;
}

export function still(drawing: Drawing, alt: string): Picture {
  return { data: drawingToPng(drawing), format: 'png', alt };
}
