import type { Size } from '../core/art/shapes.js';

/** In millimetres. The spine's margin is on the left of an odd page, and on the right of an even one. */
interface Page extends Size {
  readonly bookMargin: { readonly spine: number; readonly edge: number };
}

/** Clear of a printer's edge, and of a hole punch. */
const LOOSE = { spine: 17, edge: 17 };
/** Enough for a glued spine of 700 pages, and for the trimming of the edge. */
const BOUND = { spine: 19.1, edge: 12.7 };

export const PAPERS = {
  a4: { width: 210, height: 297, bookMargin: LOOSE },
  letter: { width: 215.9, height: 279.4, bookMargin: LOOSE },
  '6x9': { width: 152.4, height: 228.6, bookMargin: BOUND },
} as const satisfies Record<string, Page>;

export type Paper = keyof typeof PAPERS;
export const PAPER_NAMES = Object.keys(PAPERS) as Paper[];
export const DEFAULT_PAPER: Paper = 'a4';
