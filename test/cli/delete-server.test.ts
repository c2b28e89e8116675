import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY } from '../../src/game/time.js';
import { changeSettings } from '../../src/play/kinds/dailies.js';
import { deleteServer, expireServers } from '../../src/play/records/servers.js';
import { mazebot, scratchFolder } from '../support/cli.js';
import { contentsOf } from '../support/contents.js';
import { ENGINES, emptyDatabase, openStore } from '../support/databases.js';
import { openStandIn, runBot } from '../support/processes.js';
import { actor, openMaze, playOn, START, sweepStrictly } from '../support/use-cases.js';

const [LEFT, STAYED, NEW] = ['1', '2', '3'].map((digit) => digit.repeat(18));

const deleteBy = (DATABASE_URL: string, id: string) =>
  mazebot(['delete-server', id], { cwd: scratchFolder(), env: { DATABASE_URL } });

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
  const { store, playIn, postMornings } = await setUp(engine);
  await Promise.all([playIn(STAYED), postMornings(STAYED)]);
  const before = await contentsOf(store);
  await postMornings(LEFT);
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
});

test('it refuses a name for an id, and creates no database', () => {
  const missing = join(scratchFolder(), 'missing.db');
  expect(deleteBy(missing, 'My server').stderr).toContain('17 to 20 digits');
  expect(deleteBy(missing, LEFT).stderr).toContain('There is no database');
  expect(existsSync(missing)).toBe(false);
});
