import { setTimeout as sleep } from 'node:timers/promises';
import { greatest, ms } from '../figures.js';
import type { Row } from '../table.js';
import { startSolo } from './games.js';
import type { MazebotRig } from './lab.js';
import { longestPause } from './trace.js';

const PRESS_EVERY_MS = 50;
const LONGEST_PAUSE_MS = 50;

export interface Disturbance {
  /** The bystander's slowest press. One that misses Discord's deadline fails the section. */
  readonly slowestMs: number;
  readonly longestPauseMs: number;
}

export type Verdict = NonNullable<Row['target']> & Pick<Row, 'measured'>;

/** Does the work while somebody else keeps pressing. */
export async function besideBystander(
  rig: MazebotRig,
  work: () => Promise<unknown>,
): Promise<Disturbance> {
  const bystander = await startSolo(rig, rig.discord.addUser('Bystander'));
  const waits: number[] = [];
  let isOver = false;

  async function keepPressing(): Promise<void> {
    while (!isOver) {
      const pressedAt = performance.now();
      await bystander.press();
      waits.push(performance.now() - pressedAt);
      await sleep(PRESS_EVERY_MS);
    }
  }
  const watched = rig.bot.record(work).finally(() => {
    isOver = true;
  });
  const [{ ticks }] = await Promise.all([watched, keepPressing()]);
  return { slowestMs: greatest(waits), longestPauseMs: longestPause(ticks) };
}

/** Every such row has the main thread's target, beside any of its own. */
export function disturbanceRow(
  work: string,
  { slowestMs, longestPauseMs }: Disturbance,
  own?: Verdict,
): Row {
  const measured = `longest pause ${ms(longestPauseMs)}, bystander’s slowest press ${ms(slowestMs)}`;
  const wording = `no pause over ${ms(LONGEST_PAUSE_MS)}`;
  return {
    work,
    measured: own ? `${own.measured}; ${measured}` : measured,
    target: {
      wording: own ? `${own.wording}; ${wording}` : wording,
      isMet: longestPauseMs <= LONGEST_PAUSE_MS && own?.isMet !== false,
    },
  };
}

/** Starts each at its moment, whether or not the earlier ones have ended. */
export function onTimetable<T>(
  count: number,
  perSecond: number,
  start: (index: number) => Promise<T>,
): Promise<T[]> {
  return Promise.all(
    Array.from({ length: count }, (_, index) =>
      sleep((index * 1000) / perSecond).then(() => start(index)),
    ),
  );
}
