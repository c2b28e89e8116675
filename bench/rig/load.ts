// The two ways of pressing: as fast as the bot answers, or at a steady rate whatever it does.

import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Person } from '../../src/playground/stand-in.js';
import { ms } from '../figures.js';
import { checkStored, startSolo } from './games.js';
import type { MazebotRig } from './lab.js';
import type { Player } from './player.js';

export const AT_ONCE = 16;
/** About three times a perfect run at level 3. A press reads the whole of its run's log. */
export const PRESSES_A_RUN = 20;

const WARM_UP_RUNS = 150;

/** Works through the items with `AT_ONCE` in hand, and gives the results as they came. */
export async function inParallel<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.values();
  async function lane(): Promise<void> {
    for (const item of queue) results.push(await work(item));
  }
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  return results;
}

/** `count` of the people, who come round again if there are too few. */
export function crowd(people: readonly Person[], count: number): Person[] {
  return Array.from({ length: count }, (_, index) => people[index % people.length]);
}

export function startSolos(rig: MazebotRig, count: number): Promise<Player[]> {
  return inParallel(crowd(rig.people, count), (person) => startSolo(rig, person));
}

/** Returns the size of each picture that came back. */
export async function pressFlatOut(players: readonly Player[], times: number): Promise<number[]> {
  const sizes: number[] = [];
  for (let pass = 0; pass < times; pass++) {
    await inParallel(players, async (player) => {
      await player.press();
      sizes.push(player.board.attachments[0].data.length);
    });
  }
  return sizes;
}

export async function warmUp(rig: MazebotRig): Promise<void> {
  await pressFlatOut(await startSolos(rig, WARM_UP_RUNS), PRESSES_A_RUN);
}

/**
 * Returns each press's wait in milliseconds. It runs from when the press was due, so a stall
 * counts against every press that it holds back. Each chore is repeated until the presses end.
 */
export async function pressSteadily(
  rig: MazebotRig,
  { perSecond, seconds }: { readonly perSecond: number; readonly seconds: number },
  chores: readonly (() => Promise<void>)[] = [],
): Promise<number[]> {
  const players = await startSolos(rig, (perSecond * seconds) / PRESSES_A_RUN);
  const start = performance.now();
  const waits: number[] = [];

  async function keepTime(player: Player, index: number): Promise<void> {
    for (let pass = 0; pass < PRESSES_A_RUN; pass++) {
      const dueAt = start + ((pass * players.length + index) * 1000) / perSecond;
      await sleep(Math.max(0, dueAt - performance.now()));
      await player.press();
      waits.push(performance.now() - dueAt);
    }
  }
  async function repeat(chore: () => Promise<void>): Promise<void> {
    while (performance.now() < start + seconds * 1000) await chore();
  }
  await Promise.all([...players.map(keepTime), ...chores.map(repeat)]);
  await checkStored(rig, players);
  return waits;
}

/** The same, with what a slow press may have been waiting for. */
export async function pressAndTrace(
  ...[rig, ...rest]: Parameters<typeof pressSteadily>
): Promise<{ waits: number[]; trace: string }> {
  let waits: number[] = [];
  const ownPauses = monitorEventLoopDelay({ resolution: 1 });
  ownPauses.enable();
  const { heldMs, withoutCoreMs } = await rig.bot.pausesIn(async () => {
    waits = await pressSteadily(rig, ...rest);
  });
  ownPauses.disable();
  const trace = `the bot paused for ${ms(heldMs)} and lacked a core for ${ms(withoutCoreMs)} at most, and the stand-in paused for ${ms(ownPauses.max / 1e6)}`;
  return { waits, trace };
}
