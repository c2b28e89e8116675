/** With the opening and the hold, these keep an animation between 4 and 20 seconds. */
const SHORTEST_MS = 2000;
const LONGEST_MS = 14_000;

export const OPENING_MS = 600;
export const HOLD_MS = 3000;

/** How long the part that moves should last. */
export function movingMs(steps: number, stepMs: number): number {
  return Math.min(Math.max(steps * stepMs, SHORTEST_MS), LONGEST_MS);
}
