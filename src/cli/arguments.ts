import { randomBytes } from 'node:crypto';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { LANGUAGE_CODES } from '../library/printing.js';
import type { Position } from '../maze/maze.js';
import { MODES } from '../maze/puzzle.js';
import { DEFAULT_PAPER, PAPER_NAMES } from '../render/print/paper.js';
import { MAX_TITLE_LENGTH } from '../render/print/typesetting.js';
import { UsageError } from './exit.js';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text.trim()) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function position(text: string): Position {
  // PowerShell passes an unquoted 3,4 to a script as "3 4".
  const [, row, col] = /^(\d+)(?:\s*,\s*|\s+)(\d+)$/.exec(text.trim()) ?? [];
  if (row === undefined) {
    throw new InvalidArgumentError('Give a row and a column, counted from 0, as in 3,4.');
  }
  return { row: Number(row), col: Number(col) };
}

export function modeOption(description: string): Option {
  return new Option('-m, --mode <mode>', description).choices(MODES);
}

/** For worksheets and books. `sheetOptions` checks them. */
export function addPrintOptions(command: Command): void {
  const lowered = (text: string): string => text.trim().toLowerCase();
  command
    .option('-t, --title <text>', `to print, up to ${MAX_TITLE_LENGTH} characters`)
    .option('--paper <size>', `${PAPER_NAMES.join(', ')} (default: ${DEFAULT_PAPER})`, lowered)
    .option(
      '--language <code>',
      `to print in: ${LANGUAGE_CODES.join(', ')} (default: en)`,
      lowered,
    );
}

/** For work that refuses options with a `RangeError`, which here is the user's mistake. */
export function checked<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}

/** Short enough to copy from a screen by hand. */
const SEED_BYTES = 4;

export function shortSeed(): string {
  return randomBytes(SEED_BYTES).toString('hex');
}
