import { randomBytes } from 'node:crypto';

/** Short enough to copy from a screen by hand. */
const SEED_BYTES = 4;

export function shortSeed(): string {
  return randomBytes(SEED_BYTES).toString('hex');
}
