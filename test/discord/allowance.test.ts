// Work is slow here only because the test moves the bot's clock while it is being done.

import { expect, onTestFinished, test, vi } from 'vitest';
import {
  Allowance,
  MOST_IN_HAND,
  POINTS,
  WORK_A_POINT_MS,
} from '../../src/discord/receive/allowance.js';
import * as downloads from '../../src/discord/receive/download.js';
import * as hints from '../../src/game/runs/hints.js';
import { MINUTE, SECOND } from '../../src/game/time/time.js';
import * as playerRecords from '../../src/store/queries/records/player-record.js';
import { catalogueFor } from '../../src/text/languages.js';
import { PLACES } from '../../src/worker/queue.js';
import { JobThread } from '../../src/worker/thread-client.js';
import { attached, SMALL_MAZE } from '../support/routes.js';
import { setTable, type Table } from '../support/table.js';

const { slowDown, workerFull } = catalogueFor('en').notices;
/** A third of a player's points, and less than Discord waits for an answer. */
const SLOW = (POINTS / 3) * WORK_A_POINT_MS;

/** Has `first` called before each call of the function. */
function before(owner, name: string, first: (...args) => unknown) {
  const original = owner[name];
  const spy = vi.spyOn(owner, name).mockImplementation(function (...args) {
    const waiting = first(...args);
    const call = () => original.apply(this, args);
    return waiting instanceof Promise ? waiting.then(call) : call();
  });
  onTestFinished(() => spy.mockRestore());
  return spy;
}

const isSlowed = async (person) => (await person.command('board')).message.content === slowDown;

async function withMoveMade(table: Table) {
  const { message } = await table.alice.command('maze', { private: true });
  return table.pressOn(message, table.alice, 1);
}

test.each([
  ['the main thread', hints, 'hintFor', 'hint'],
  ['a report', playerRecords, 'playerRecord', 'stats'],
  ['the worker', JobThread.prototype, 'perform', 'stats'],
])(
  'time spent on %s is charged to its player, who can still move',
  async (_, owner, name, command) => {
    const table = await setTable();
    const { alice, bob } = table;
    const board = await withMoveMade(table);
    before(owner, name, () => table.skip(SLOW));
    for (let request = 0; request < 4; request++) {
      expect((await alice.command(command)).message.attachments).toHaveLength(1);
    }
    expect([await isSlowed(alice), await isSlowed(bob)]).toEqual([true, false]);
    const { steps } = await table.runOf(board, alice);
    await table.typeToExit(board, alice);
    expect((await table.runOf(board, alice)).steps).toBeGreaterThan(steps);
    table.skip(POINTS * SECOND);
    expect(await isSlowed(alice)).toBe(false);
  },
);

test('a race’s replay is charged to its host', async () => {
  const table = await setTable();
  const { message: card } = await table.alice.command('race', { level: 1 });
  await table.alice.press(card, 'Start');
  await table.pass(6 * SECOND);
  await table.typeToExit(card, table.alice);
  before(JobThread.prototype, 'perform', () => table.skip(4 * SLOW));
  await table.pass(6 * SECOND);
  expect(table.posts().at(-1).attachments[0].name).toBe('replay.gif');
  expect(await isSlowed(table.alice)).toBe(true);
});

test('a player’s waiting reports are few, and hold no place in the worker', async () => {
  const table = await setTable();
  const { alice, bob, discord } = table;
  await withMoveMade(table);
  let letGo: () => void;
  const stuck = new Promise<void>((resolve) => {
    letGo = resolve;
  });
  const reading = before(playerRecords, 'playerRecord', () => stuck);
  const waiting = Array.from({ length: MOST_IN_HAND - 1 }, () => alice.command('stats'));
  await discord.until(() => reading.mock.calls.length > 0);
  expect((await alice.command('solve', { animate: true })).message.attachments).toHaveLength(1);

  waiting.push(alice.command('stats'));
  expect([await isSlowed(alice), await isSlowed(bob)]).toEqual([true, false]);
  letGo();
  await Promise.all(waiting);
  expect(await isSlowed(alice)).toBe(false);
});

test('however long a request stalls, its player is barred for about a minute at most', async () => {
  let now = 0;
  const allowance = new Allowance(() => now);
  const isAdmitted = () =>
    allowance.admit(
      'Alice',
      async () => true,
      async () => false,
    );
  await allowance.meterFor('Alice')(async () => {
    now += 10 * MINUTE;
  });
  now += MINUTE;
  expect(await isAdmitted()).toBe(false);
  now += SECOND;
  expect(await isAdmitted()).toBe(true);
});

test('a solution that is refused for want of a place does not cost the run', async () => {
  const table = await setTable();
  const { alice, discord } = table;
  await alice.command('maze', { level: 1, private: true });
  const stall = discord.faults.stall({ method: 'PATCH', route: '/webhooks' });
  for (let place = 0; place < PLACES.player; place++) {
    await alice.prepare.command('solve', { animate: true }).deliverForFirstResponse();
  }
  const board = await withMoveMade(table);
  const run = await table.runOf(board, alice);
  expect((await alice.command('solve', { animate: true })).message.content).toBe(workerFull);
  expect(await table.runOf(board, alice)).toEqual(run);
  stall.clear();
});

test('a player’s next file is not fetched until their last is done with', async () => {
  const { alice } = await setTable();
  const events = [];
  before(downloads, 'download', () => events.push('download'));
  before(JobThread.prototype, 'perform', (job) => events.push(job));
  await Promise.all([1, 2].map(() => alice.command('solve', { file: attached(SMALL_MAZE) })));
  const oneFile = ['download', 'read', 'solve', 'grade'];
  expect(events).toEqual([...oneFile, ...oneFile]);
});
