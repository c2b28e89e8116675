import type { Grid } from '../maze/maze.js';

/** A smaller maze is done before anyone could read what is happening. */
const LEAST_SLOW_CELLS = 250_000;

const CLEAR_LINE = '\r\x1b[K';

/** Takes the share of the work that is done, from 0 to 1. */
export type Progress = (share: number) => void;

export function isLarge({ rows, cols }: Pick<Grid, 'rows' | 'cols'>): boolean {
  return rows * cols >= LEAST_SLOW_CELLS;
}

/** Names slow work on a terminal while it runs, and leaves nothing behind. */
export function withProgress<T>(label: string, isSlow: boolean, work: (report: Progress) => T): T {
  if (!isSlow || !process.stderr.isTTY) return work(() => {});
  process.stderr.write(`${label}…`);
  try {
    return work((share) => {
      process.stderr.write(`${CLEAR_LINE}${label}… ${Math.floor(share * 100)}%`);
    });
  } finally {
    process.stderr.write(CLEAR_LINE);
  }
}
