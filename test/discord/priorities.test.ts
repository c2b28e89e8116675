// What players are waiting for goes first. These check order and counts; the benchmark checks time.

import { expect, onTestFinished, test, vi } from 'vitest';
import { botRest } from '../../src/discord/connect/rest.js';
import { Allowance } from '../../src/discord/receive/allowance.js';
import { OutboxSender } from '../../src/discord/send/outbox-sender.js';
import { DAY, MINUTE, SECOND } from '../../src/game/time/time.js';
import { createLog } from '../../src/ops/log.js';
import { claimDue } from '../../src/play/background/outbox.js';
import { Scheduler } from '../../src/play/background/scheduler.js';
import { changeSettings } from '../../src/play/kinds/dailies.js';
import { countOutbox } from '../../src/store/queries/outbox.js';
import { JOBS } from '../../src/worker/jobs.js';
import { gameIdOf, setTable, type Table } from '../support/table.js';
import { actor, playOn } from '../support/use-cases.js';

/** A sender and a scheduler beside the table's bot, whose worker does nothing until it is let go. */
function withStuckWorker(table: Table) {
  const { discord, now } = table;
  let letGo: () => void;
  const stuck = new Promise<void>((resolve) => {
    letGo = resolve;
  });
  const run = vi.fn((job, ...args) => stuck.then(() => JOBS[job](...args)));
  const play = playOn(table.store);
  const rest = botRest(discord);
  const api = { rest, tokenRest: rest, applicationId: discord.applicationId };
  const sender = new OutboxSender({
    ...api,
    play,
    worker: { onBehalfOf: () => ({ run }) },
    allowance: new Allowance(now),
    now,
    log: createLog('silent', []),
  });
  const scheduler = new Scheduler({ play, now, sender, onFault: (error) => expect.fail(error) });
  onTestFinished(() => {
    letGo();
    return scheduler.stop();
  });
  return { play, sender, scheduler, run, letGo };
}

async function startRace(table: Table, host = table.alice) {
  const { message: card } = await host.command('race', { level: 1 });
  await host.press(card, 'Start');
  return card;
}

/** Races that are over, but for being swept. Each in a channel of its own. */
async function finishRaces(table: Table, count: number) {
  const { world, places } = table.discord;
  const hosts = Array.from({ length: count }, () =>
    table.discord.addUser('Host').in(world.addChannel('race', places.general.server)),
  );
  const cards = await Promise.all(hosts.map((host) => startRace(table, host)));
  await table.pass(6 * SECOND);
  await Promise.all(hosts.map((host, index) => table.typeToExit(cards[index], host)));
  table.skip(5 * SECOND);
  return { hosts, cards };
}

const hasMaze = (table: Table, card) => table.current(card).attachments.length > 0;

test('a race’s maze comes before most of the days that were due to turn before it', async () => {
  const SERVERS = 150;
  const table = await setTable();
  const { play, scheduler } = withStuckWorker(table);
  const managers = Array.from({ length: SERVERS }, (_, id) =>
    actor('Mo', table.now(), { scopeId: `${id}` }),
  );
  await Promise.all(managers.map((it) => changeSettings(play, it, { channelId: it.channelId })));
  table.skip(DAY);
  const card = await startRace(table);
  table.skip(6 * SECOND);

  const newSeed = vi.spyOn(play, 'newSeed');
  scheduler.start();
  await table.discord.until(() => hasMaze(table, card));
  expect(newSeed.mock.calls.length).toBeGreaterThan(0);
  expect(newSeed.mock.calls.length).toBeLessThan(SERVERS / 3);
  await scheduler.stop();
  table.takeTrouble();
});

test('a race’s maze does not wait for replays that wait for the worker', async () => {
  const table = await setTable();
  const { hosts } = await finishRaces(table, 17);
  const { scheduler, run } = withStuckWorker(table);
  const card = await startRace(table);
  scheduler.start();
  await table.discord.until(() => run.mock.calls.length > 0);
  table.skip(6 * SECOND);
  await table.discord.until(() => hasMaze(table, card));
  expect(hosts.flatMap((host) => table.posts(host).slice(1))).toEqual([]);
  expect(run.mock.calls.map(([job]) => job)).toContain('replay');
});

test('a replay that waits longer than its lease is drawn once, and sent with a new one', async () => {
  const table = await setTable();
  const { hosts } = await finishRaces(table, 1);
  const { play, sender, scheduler, run, letGo } = withStuckWorker(table);
  void scheduler.runOnce();
  await table.discord.until(async () => (await table.store.read(countOutbox)) === 1);
  await table.discord.until(() => run.mock.calls.length > 0);
  table.skip(5 * MINUTE);
  await sender.dispatch();

  const stall = table.discord.faults.stall({ method: 'POST', route: '/channels' });
  letGo();
  await table.discord.until(() => stall.hits === 1);
  expect(await claimDue(play, table.now() + 20 * SECOND, 9)).toEqual([]);
  stall.clear();
  await sender.idle();
  expect([run.mock.calls.length, table.posts(hosts[0]).length]).toEqual([1, 2]);
  expect(await table.store.read(countOutbox)).toBe(0);
});

test('a race’s maze follows an edit that was under way with no gap', async () => {
  const table = await setTable();
  const card = await startRace(table);
  table.skip(4900);
  const stall = table.discord.faults.stall({ method: 'PATCH', times: 1 });
  const editing = table.pass(0);
  await table.discord.until(() => stall.hits === 1);
  table.skip(100);
  await table.alice.press(table.current(card), { customId: `play:${gameIdOf(card)}` });
  stall.clear();
  await editing;
  await table.pass(0);
  expect(hasMaze(table, card)).toBe(true);
});
