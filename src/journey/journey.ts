// The small puzzles that `/puzzle` begins with. Each is a leg of the journey, and cannot be solved
// without the one idea that its sentence in `text.journey.ideas` gives.

import { parseDrawing } from '../files/text/puzzle.js';
import type { Puzzle } from '../maze/puzzle.js';
import { FIRST_STEPS } from './first-steps.js';
import { TRICKS } from './tricks.js';

const DRAWINGS = { ...FIRST_STEPS, ...TRICKS };

export type LegId = keyof typeof DRAWINGS;

export interface Leg extends Puzzle {
  readonly id: LegId;
}

/** In the order of play. */
export const JOURNEY: readonly Leg[] = (Object.keys(DRAWINGS) as LegId[]).map((id) => ({
  id,
  ...parseDrawing(DRAWINGS[id]),
}));

/** A stored id may be of a leg that has since been retired. */
export function findLeg(id: string): Leg | undefined {
  return JOURNEY.find((leg) => leg.id === id);
}
