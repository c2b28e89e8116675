// What a process's main thread was doing, each millisecond. It is plain JavaScript for `probe.js`.

import { existsSync, openSync, readSync } from 'node:fs';

/** Linux's account of a thread. Its second figure is nanoseconds spent waiting for a core. */
const SCHEDULE = '/proc/thread-self/schedstat';
const line = Buffer.alloc(100);
let schedule;

function withoutCoreMs() {
  schedule ??= existsSync(SCHEDULE) && openSync(SCHEDULE);
  if (!schedule) return 0;
  const length = readSync(schedule, line, 0, line.length, 0);
  return Number(line.toString('latin1', 0, length).split(' ')[1]) / 1e6;
}

/** In milliseconds, by a clock that all processes share. */
export function sharedNow() {
  return Number(process.hrtime.bigint()) / 1e6;
}

/** Returns what ends the recording and gives its ticks: see `Tick` in `trace.ts`. */
export function recordTimeline() {
  const ticks = [];
  const tick = () =>
    ticks.push([sharedNow(), performance.eventLoopUtilization().active, withoutCoreMs()]);
  const ticker = setInterval(tick, 1);
  tick();
  return () => {
    clearInterval(ticker);
    return ticks;
  };
}
