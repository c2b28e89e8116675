// Making puzzles: how soon one is ready, and whether anything else has to wait for it.

import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { dailySeries, nextDaily } from '../../src/game/kinds/daily.js';
import { followRecipe } from '../../src/game/recipe.js';
import { DAY, MINUTE, SECOND } from '../../src/game/time/time.js';
import { MODES, type Mode, modeOf } from '../../src/maze/puzzle.js';
import { createPreparer } from '../../src/play/background/ahead.js';
import { sweep } from '../../src/play/background/scheduler.js';
import { newMaker } from '../../src/play/puzzles.js';
import { dueGames, latestInSeries } from '../../src/store/queries/games.js';
import { insertGame } from '../../src/store/queries/locked-game.js';
import { settingsOf } from '../../src/store/queries/servers.js';
import { Store } from '../../src/store/store.js';
import { WorkerQueue } from '../../src/worker/queue.js';
import { elapsedMs, figure, greatest, median, ms } from '../figures.js';
import { besideBystander } from '../rig/bystander.js';
import { gameIdOn, gameOf } from '../rig/games.js';
import type { Lab, MazebotRig } from '../rig/lab.js';
import { answerTo } from '../rig/player.js';
import { LONGEST_PAUSE_MS, type Row } from '../table.js';

const SEEDS = 25;
const READY_MS = { median: 300, always: 3000 };
const SERVERS = 1000;
/** The most by which a countdown may overrun, or a thousand days take to turn. */
const LATE_MS = { countdown: 500, days: 10_000 };

export async function puzzles(lab: Lab): Promise<Row[]> {
  return [...(await onRequest(await lab.mazebot())), await turnOfDays(lab)];
}

async function onRequest(rig: MazebotRig): Promise<Row[]> {
  const levels: { name: string; times: number[] }[] = [];
  let asked = 0;
  // Everyone takes a turn, so that nobody's allowance runs out.
  const ask = (mode: Mode, level: number): Promise<number> =>
    elapsedMs(async () => {
      const person = rig.people[asked++ % rig.people.length];
      answerTo(await person.command('maze', { mode, level, private: true }));
    });
  async function askForAll(): Promise<void> {
    for (const mode of MODES) {
      for (const level of Object.keys(modeOf({ mode }).levels ?? {})) {
        const times: number[] = [];
        while (times.length < SEEDS) times.push(await ask(mode, Number(level)));
        levels.push({ name: `${mode} ${level}`, times });
      }
    }
  }

  // The first has to wait for the worker to start.
  const first = await ask('crates', 5);
  let overrun = 0;
  const countdown = await startCountdown(rig);
  const slowestPress = await besideBystander(rig, async () => {
    [overrun] = await Promise.all([countdown(), askForAll()]);
  });
  const [worst] = levels.toSorted((a, b) => median(b.times) - median(a.times));
  const slowest = greatest([first, ...levels.flatMap(({ times }) => times)]);
  return [
    {
      work: `\`/maze\` in a mode, ${SEEDS} times at each level: the highest median, and the slowest`,
      measured: `${ms(median(worst.times))} (${worst.name}), ${ms(slowest)}`,
      target: {
        wording: `${ms(READY_MS.median)}, ${ms(READY_MS.always)}`,
        isMet: median(worst.times) <= READY_MS.median && slowest <= READY_MS.always,
      },
    },
    within('The slowest press meanwhile', slowestPress, LONGEST_PAUSE_MS),
    within('The overrun of a race’s countdown meanwhile', overrun, LATE_MS.countdown),
  ];
}

/** The function returned waits for the race to begin, and tells how late it did. */
async function startCountdown(rig: MazebotRig): Promise<() => Promise<number>> {
  const host = rig.discord.addUser('Host');
  await host.command('race', { mode: 'crates', level: 5, rounds: 2 });
  // If the puzzle took long, the card comes in a follow-up.
  const card = await rig.discord.until(() => host.messages().find((it) => !it.ephemeral));
  await host.press(card, 'Start');
  const promised = await gameOf(rig, gameIdOn(card));
  return async () => {
    let game = promised;
    for (; game.phase === 'countdown'; await sleep(100)) game = await gameOf(rig, game.id);
    assert(game.phase === 'running' && game.startsAt && promised.startsAt);
    return game.startsAt - promised.startsAt;
  };
}

/** The bot keeps Discord's time, so this calls its use cases, with a real store and worker. */
async function turnOfDays(lab: Lab): Promise<Row> {
  const store = await Store.open(join(lab.folder, `${randomUUID()}.db`));
  const worker = new WorkerQueue();
  let made = 0;
  const maker = newMaker((asker, ...args) => {
    made++;
    return worker.onBehalfOf(asker).run('puzzle', ...args);
  });
  const play = { store, newSeed: randomUUID, maker };
  try {
    const midnight = await storeTuesdays(store);
    const prepare = createPreparer(play);
    const aheadMs = await elapsedMs(async () => {
      for (let before = -1; made > before; await prepare(midnight - MINUTE)) before = made;
    });
    const now = midnight + 10 * SECOND;
    const turnMs = await elapsedMs(async () => {
      while ((await store.read((db) => dueGames(db, now, 1))).length > 0) {
        await sweep(play, now, assert.ifError);
      }
    });
    assert.equal(made, SERVERS, 'A day waited for its puzzle.');
    assert((await store.read((db) => latestInSeries(db, dailySeries('0'))))?.endsWith('-2'));
    const row = within(`The turn of ${figure(SERVERS)} servers’ days`, turnMs, LATE_MS.days);
    return { ...row, measured: `${row.measured}, after ${ms(aheadMs)} of making puzzles ahead` };
  } finally {
    await Promise.all([worker.close(), store.close()]);
  }
}

/** Days with a finisher, so that each needs a successor. Returns when they end. */
function storeTuesdays(store: Store): Promise<number> {
  const tuesday = Date.parse('2027-03-02T00:00:00Z');
  const puzzle = followRecipe({ level: 1 }, randomUUID());
  return store.transaction(async (tx) => {
    for (let server = 0; server < SERVERS; server++) {
      const venue = { scopeId: `${server}`, channelId: `${server}` };
      const day = nextDaily(null, venue, await settingsOf(tx, venue.scopeId), puzzle, tuesday);
      await insertGame(tx, { ...day, finishers: 1 });
    }
    return tuesday + DAY;
  });
}

function within(work: string, took: number, most: number): Row {
  return { work, measured: ms(took), target: { wording: ms(most), isMet: took <= most } };
}
