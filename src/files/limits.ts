/** This size admits the text drawing of a 2,000 x 2,000 maze, with Windows line endings. */
export const MAX_FILE_BYTES = 32 * 1024 * 1024;

/** Parsed JSON takes many times its size in memory, and the largest maze with a route just fits. */
export const MAX_JSON_BYTES = 8 * 1024 * 1024;

/** The most rows, and the most columns, of cells or tiles. */
export const MAX_GRID_SIDE = 2048;

export const MAX_GOALS = 10_000;

/**
 * The most states that play may reach in a mode's puzzle. A hint searches them all on the main
 * thread, a few times over. The largest maze with keys has 80,000.
 */
export const MAX_STATES = 100_000;

/** Room for the tallest drawing with a blank line after each of its lines. */
export const MAX_LINES = 10_000;

/** Room for the widest drawing at five characters a cell. */
export const MAX_LINE_LENGTH = 12_000;

/** This admits a page scanned at 300 dots an inch. Decoding takes at least four bytes a pixel. */
export const MAX_PIXELS = 4096 * 4096;

export const MAX_PICTURE_SIDE = 16_384;

/** What reading one picture may take, in a processor's time and in resident memory. */
export interface Budget {
  readonly seconds: number;
  readonly megabytes: number;
}

/** A kind of picture with a budget is read in a process of its own, which is held to it. */
export type Budgets = Partial<Record<'raster' | 'SVG', Budget>>;

/** The budgets of the command line and the library. An SVG's size does not show its cost. */
export const LOCAL_BUDGETS: Budgets = { SVG: { seconds: 10, megabytes: 500 } };

/** Tracing a photograph from a phone takes about half of this time. */
export const POSTED_PICTURE_SECONDS = 4;

/**
 * The bot and a picture's process may take `together` megabytes. That is under the bot's limit of
 * 600, because the process is slow to notice an excess. The process always gets the `least`, which
 * is enough for a scanned page.
 */
const POSTED_PICTURE_MEGABYTES = { together: 550, least: 180 };

/** The budgets for a picture that was posted to a bot which now takes `residentBytes` of memory. */
export function postedBudgets(residentBytes: number): Budgets {
  const { together, least } = POSTED_PICTURE_MEGABYTES;
  const megabytes = Math.max(least, Math.floor(together - residentBytes / 1e6));
  const budget = { seconds: POSTED_PICTURE_SECONDS, megabytes };
  return { raster: budget, SVG: budget };
}
