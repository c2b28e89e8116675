// Loaded into each bot that is measured, to answer the benchmark's questions. It is plain
// JavaScript, since a TypeScript loader would add a thread to the memory being measured.

import { existsSync, openSync, readSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

/** Linux's account of the main thread. Its second figure is nanoseconds spent waiting for a core. */
const SCHEDULE = '/proc/thread-self/schedstat';
const schedule = isMainThread && existsSync(SCHEDULE) ? openSync(SCHEDULE) : null;
const line = Buffer.alloc(100);

function withoutCoreMs() {
  if (schedule === null) return 0;
  const length = readSync(schedule, line, 0, line.length, 0);
  return Number(line.toString('latin1', 0, length).split(' ')[1]) / 1e6;
}

let ticker;
let longest;

function watch() {
  longest = { heldMs: 0, withoutCoreMs: 0 };
  let [at, waited] = [performance.now(), withoutCoreMs()];
  ticker = setInterval(() => {
    const [now, waitedNow] = [performance.now(), withoutCoreMs()];
    longest.heldMs = Math.max(longest.heldMs, now - at - (waitedNow - waited));
    longest.withoutCoreMs = Math.max(longest.withoutCoreMs, waitedNow - waited);
    [at, waited] = [now, waitedNow];
  }, 1);
  return true;
}

function pauses() {
  clearInterval(ticker);
  return longest;
}

const answers = {
  usage: () => [process.resourceUsage(), process.memoryUsage.rss()],
  watch,
  pauses,
};
process.on('message', (question) => process.send(answers[question]()));
process.on('disconnect', () => process.exit());
process.channel?.unref();
