// Memory for work that runs in this process.

import assert from 'node:assert/strict';

const MEMORY_SAMPLES = 7;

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
