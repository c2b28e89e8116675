// CPU time for work that runs in this process.

import { median } from './figures.js';

const WARM_UP_ROUNDS = 2;
const ROUNDS = 7;

/** Does its own setting up, and returns the milliseconds that the work itself took. */
export type Trial = (round: number) => number;

export function toMs({ user, system }: NodeJS.CpuUsage): number {
  return (user + system) / 1000;
}

/** The mean of `repeats`, over all threads, so that garbage collection counts. */
export function cpuMs(work: (repeat: number) => unknown, repeats = 1): number {
  const before = process.cpuUsage();
  for (let repeat = 0; repeat < repeats; repeat++) work(repeat);
  return toMs(process.cpuUsage(before)) / repeats;
}

/** Each trial's median. They take turns, so a noisy moment hits all alike. */
export function inTurns(trials: readonly Trial[]): number[] {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, (_, round) =>
    trials.map((trial) => trial(round)),
  ).slice(WARM_UP_ROUNDS);
  return trials.map((_, index) => median(rounds.map((round) => round[index])));
}
