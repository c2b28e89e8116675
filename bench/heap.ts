// Memory for work that runs in this process.

import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';

const MEMORY_SAMPLES = 7;
const ROOMY_GROWTH_PERCENT = 2000;

/** What is in use as the work ends. The compiler's own allocations only add, so the least counts. */
export function bytesInUse(work: () => void): number {
  const inUse = (): number => {
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const samples = Array.from({ length: MEMORY_SAMPLES }, () => {
    collectGarbage();
    const before = inUse();
    work();
    return inUse() - before;
  });
  return Math.min(...samples);
}

/** Twice, since buffers are freed in the background until the next collection begins. */
export function collectGarbage(): void {
  assert(globalThis.gc, 'Run the benchmark with --expose-gc, as `npm run bench` does.');
  globalThis.gc();
  globalThis.gc();
}

/**
 * The stand-in lives in this process. Under load it would make a full collection each second, on
 * every core, and the presses that this held up would be counted against the bot.
 */
export async function withRoomForGarbage<Result>(work: () => Promise<Result>): Promise<Result> {
  setFlagsFromString(`--heap-growing-percent=${ROOMY_GROWTH_PERCENT}`);
  // V8 decides at the end of one collection when to make the next.
  collectGarbage();
  try {
    return await work();
  } finally {
    setFlagsFromString('--heap-growing-percent=0');
  }
}
