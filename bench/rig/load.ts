// The two ways of pressing: as fast as the bot answers, or at a steady rate whatever it does.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Person } from '../../src/playground/stand-in.js';
import { withRoomForGarbage } from '../heap.js';
import { checkStored, startSolo } from './games.js';
import type { MazebotRig } from './lab.js';
import type { Player } from './player.js';
import { recordTimeline, sharedNow } from './timeline.js';
import { explain, type Span } from './trace.js';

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

interface Pace {
  readonly perSecond: number;
  readonly seconds: number;
}

/** It is repeated until the presses end. */
type Chore = () => Promise<void>;

async function timePresses(
  rig: MazebotRig,
  pace: Pace,
  chores: readonly Chore[] = [],
): Promise<Span[]> {
  const players = await startSolos(rig, (pace.perSecond * pace.seconds) / PRESSES_A_RUN);
  const waits = await withRoomForGarbage(() => followTimetable(players, pace, chores));
  await checkStored(rig, players);
  return waits;
}

/** A wait runs from when the press was due, so a stall counts against all that it holds back. */
async function followTimetable(
  players: readonly Player[],
  { perSecond, seconds }: Pace,
  chores: readonly Chore[],
): Promise<Span[]> {
  const start = sharedNow();
  const waits: Span[] = [];

  async function keepTime(player: Player, index: number): Promise<void> {
    for (let pass = 0; pass < PRESSES_A_RUN; pass++) {
      const dueAt = start + ((pass * players.length + index) * 1000) / perSecond;
      await sleep(Math.max(0, dueAt - sharedNow()));
      await player.press();
      waits.push([dueAt, sharedNow()]);
    }
  }
  async function repeat(chore: Chore): Promise<void> {
    while (sharedNow() < start + seconds * 1000) await chore();
  }
  await Promise.all([...players.map(keepTime), ...chores.map(repeat)]);
  return waits;
}

/** Each wait in milliseconds. */
export async function pressSteadily(...args: Parameters<typeof timePresses>): Promise<number[]> {
  return (await timePresses(...args)).map(lengthOf);
}

/** The same, with what the slowest press was waiting for. */
export async function pressAndTrace(
  ...[rig, ...rest]: Parameters<typeof timePresses>
): Promise<{ waits: number[]; trace: string }> {
  let spans: Span[] = [];
  const endTimeline = recordTimeline();
  const recording = await rig.bot.record(async () => {
    spans = await timePresses(rig, ...rest);
  });
  const slowest = spans.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));
  return { waits: spans.map(lengthOf), trace: explain(slowest, recording, endTimeline()) };
}

function lengthOf([from, to]: Span): number {
  return to - from;
}
