import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/game/time/time.js';
import { changeSettings } from '../../src/play/kinds/dailies.js';
import { exclude } from '../../src/play/moderation/actions.js';
import { deleteServer, expireServers } from '../../src/play/records/personal-data.js';
import { mazebot, scratchFolder } from '../support/cli.js';
import { contentsOf } from '../support/contents.js';
import { ENGINES, emptyDatabase, openStore, tracesIn } from '../support/databases.js';
import { openStandIn, runBot } from '../support/processes.js';
import { setTable } from '../support/table.js';
import { actor, openMaze, playOn, START, sweepStrictly } from '../support/use-cases.js';

const [LEFT, STAYED, NEW] = ['1', '2', '3'].map((digit) => digit.repeat(18));

const deleteBy = (DATABASE_URL: string, id: string, kind = 'server') =>
  mazebot([`delete-${kind}`, id], { cwd: scratchFolder(), env: { DATABASE_URL } });

async function setUp(engine?) {
  const url = await emptyDatabase(engine);
  const store = await openStore(url);
  const play = playOn(store);
  const alice = (scopeId: string, at: number) =>
    actor('Alice', at, { scopeId, channelId: scopeId });
  return {
    url,
    store,
    play,
    playIn: (scopeId: string, at = START) => openMaze(play, alice(scopeId, at)),
    postMornings: (scopeId: string, at = START) =>
      changeSettings(play, alice(scopeId, at), { channelId: scopeId }),
    servers: async () => new Set((await contentsOf(store)).games.map((game) => game.scopeId)),
  };
}

test.each(ENGINES)('on %s, deleting a server is as if it had never come', async (engine) => {
  const { store, play, playIn, postMornings } = await setUp(engine);
  await Promise.all([playIn(STAYED), postMornings(STAYED)]);
  const before = await contentsOf(store);
  await postMornings(LEFT);
  await exclude(play, actor('Alice', START, { scopeId: LEFT }), 'Bob');
  for (let day = 0; day < 25; day++) await playIn(LEFT, START + day * DAY);

  expect(await deleteServer(store, LEFT)).toEqual({ games: 26, hadSettings: true });
  // A receipt names no server, and goes within the hour.
  expect(await contentsOf(store)).toEqual({ ...before, receipts: expect.any(Array) });
});

test.each(ENGINES)('on %s, only a server where nobody has played expires', async (engine) => {
  const { store, play, playIn, postMornings, servers } = await setUp(engine);
  const later = START + 40 * DAY;
  await Promise.all([playIn(LEFT), postMornings(LEFT), playIn(STAYED)]);
  await sweepStrictly(play, later);
  await Promise.all([playIn(STAYED, later), postMornings(NEW, later)]);

  const expired = [];
  for await (const { server } of expireServers(store, later - 30 * DAY)) expired.push(server);
  expect(expired).toEqual([LEFT]);
  expect(await servers()).toEqual(new Set([STAYED, NEW]));
});

test('the bot expires servers when it is told to', async () => {
  const { url, playIn, servers } = await setUp();
  await playIn(LEFT, Date.now() - 31 * DAY);
  await playIn(STAYED, Date.now() - 29 * DAY);
  const env = { DATABASE_URL: url, EXPIRE_SERVERS_AFTER_DAYS: '30' };
  const bot = await runBot(await openStandIn(), { env });
  await bot.printed(`"server":"${LEFT}"`);
  expect(await servers()).toEqual(new Set([STAYED]));
});

test('the subcommand deletes the server that it is given', async () => {
  const { url, playIn, servers } = await setUp();
  await Promise.all([playIn(LEFT), playIn(STAYED)]);
  expect(deleteBy(url, LEFT)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Games: 1/),
  });
  expect(await servers()).toEqual(new Set([STAYED]));
  expect(tracesIn(url, [LEFT, STAYED])).toEqual([STAYED]);
});

test.each(ENGINES)('on %s, a player is deleted while the bot goes on', async (engine) => {
  const table = await setTable({ engine, at: new Date().toISOString() });
  const { alice, bob, database } = table;
  const { message: card } = await alice.command('maze');
  await table.typeToExit(card, bob);
  await table.pass(5 * SECOND);
  expect(table.current(card).content).toContain(bob.name);

  expect(deleteBy(database, bob.id, 'player').stdout).toMatch(/^Deleted.*until they close: 1/);
  expect(JSON.stringify(await contentsOf(table.store))).not.toContain(bob.name);
  if (engine === 'SQLite') expect(tracesIn(database, [bob.name])).toEqual([]);
  await table.pass(MINUTE);
  expect(table.current(card).content).not.toContain(bob.name);
  expect(deleteBy(database, NEW, 'player').stdout).toContain('Nothing is stored');
});

test.each(['server', 'player'])('delete-%s refuses a name, and makes no database', (kind) => {
  const missing = join(scratchFolder(), 'missing.db');
  expect(deleteBy(missing, 'Maze Club', kind).stderr).toContain('17 to 20 digits');
  expect(deleteBy(missing, LEFT, kind).stderr).toContain('There is no database');
  expect(existsSync(missing)).toBe(false);
});

test.each(ENGINES)('an empty database on %s is taken for the wrong one', async (engine) => {
  const url = await emptyDatabase(engine);
  if (engine === 'SQLite') writeFileSync(url, '');
  expect(deleteBy(url, LEFT, 'player').stderr).toContain('is empty');
});
