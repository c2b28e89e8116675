// Where the time went, from recordings of the bot and of the stand-in.

import { greatest, ms } from '../figures.js';

/** A moment, and the totals until then outside the event loop's wait and waiting for a core. */
export type Tick = readonly [at: number, activeMs: number, withoutCoreMs: number];

export type Span = readonly [from: number, to: number];

export interface Recording {
  readonly ticks: readonly Tick[];
  /** Of SQLite's log, until the main thread heard that each was over. */
  readonly syncs: readonly Span[];
}

/** The longest gap in the event loop, less any time in it for which every core was taken. */
export function longestPause(ticks: readonly Tick[]): number {
  return greatest(
    ticks.slice(1).map(([at, , waited], i) => at - ticks[i][0] - waited + ticks[i][2]),
  );
}

/** The parts overlap: the bot works on other presses while one waits for its sync. */
export function explain(span: Span, bot: Recording, standIn: readonly Tick[]): string {
  const synced = bot.syncs.map((sync) => overlap(span, sync));
  const [botActive, botWaited] = totalsIn(span, bot.ticks);
  const [active, waited] = totalsIn(span, standIn);
  return (
    `in the slowest, the bot was busy for ${ms(botActive)} and lacked a core for ${ms(botWaited)}, ` +
    `the stand-in for ${ms(active)} and ${ms(waited)}, and the longest sync took ${ms(greatest([0, ...synced]))}`
  );
}

function overlap(a: Span, b: Span): number {
  return Math.max(0, Math.min(a[1], b[1]) - Math.max(a[0], b[0]));
}

function totalsIn(span: Span, ticks: readonly Tick[]): [activeMs: number, withoutCoreMs: number] {
  let [active, waited] = [0, 0];
  for (let index = 1; index < ticks.length; index++) {
    const [before, after] = [ticks[index - 1], ticks[index]];
    const share = overlap(span, [before[0], after[0]]) / (after[0] - before[0]);
    active += share * (after[1] - before[1]);
    waited += share * (after[2] - before[2]);
  }
  return [active, waited];
}
