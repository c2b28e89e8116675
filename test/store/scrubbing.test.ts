// What is deleted is gone from the SQLite file's bytes and from its log, while the bot has it open.

import { copyFileSync, readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/game/time/time.js';
import { erasePlayer, expireServers } from '../../src/play/records/personal-data.js';
import { restAfterRewrite } from '../../src/store/engines/sqlite-scrub.js';
import { saveName } from '../../src/store/queries/names.js';
import { emptyDatabase, openStore, tracesIn } from '../support/databases.js';
import { openStandIn, runBot } from '../support/processes.js';
import { setTable } from '../support/table.js';

const CONFIRMING = ['Delete my data', 'Yes, delete everything'];

test('a player who deletes their data leaves no trace, once their marker has gone', async () => {
  const table = await setTable();
  const { alice, bob, database } = table;
  await table.typeToExit((await bob.command('maze', { private: true })).message, bob);
  await bob.command('board', { text: true });
  const { message: card } = await bob.command('challenge');
  for (const person of [alice, bob]) await person.press(card, 'Play');
  await table.typeToExit(card, bob);
  expect(tracesIn(database, [bob.id, bob.name])).toEqual([bob.id, bob.name]);

  await table.pressSlowly((await bob.command('privacy')).message, bob, ...CONFIRMING);
  await table.pass(SECOND);
  expect(tracesIn(database, [bob.id, bob.name])).toEqual([bob.id]);
  await table.pass(DAY + MINUTE);
  expect(tracesIn(database, [bob.id, bob.name, alice.name])).toEqual([alice.name]);
});

test('nor does a server that expires', async () => {
  const table = await setTable();
  const { alice, database } = table;
  const { scopeId, channelId } = await table.gameOf((await alice.command('maze')).message);
  const words = [scopeId, channelId, alice.id, alice.name];
  expect(tracesIn(database, words)).toEqual(words);
  for await (const _ of expireServers(table.store, table.now() + DAY));
  await table.pass(SECOND);
  expect(tracesIn(database, words)).toEqual([]);
});

test('nor do rows that SQLite has moved between pages, after a restart before the scrub', async () => {
  const path = await emptyDatabase();
  const store = await openStore(path);
  const ids = Array.from({ length: 400 }, (_, index) => `player-${(index * 151) % 400}-`);
  await store.transaction(async (tx) => {
    for (const scopeId of ['1', '2', '3']) {
      for (const playerId of ids) await saveName(tx, scopeId, { playerId, name: 'x'.repeat(32) });
    }
    for (const id of ids.slice(200)) await erasePlayer(tx, id, 0);
  });
  await (await openStore(path)).scrub();
  expect(tracesIn(path, ids)).toEqual(ids.slice(0, 200));
});

test('a second deletion waits for the file’s rest, which grows with its size', async () => {
  const path = await emptyDatabase();
  const store = await openStore(path);
  for (const playerId of ['first-id', 'second-id']) {
    await store.transaction((tx) => saveName(tx, '1', { playerId, name: '' }));
    await store.transaction((tx) => erasePlayer(tx, playerId, 0));
    for (const now of [0, SECOND]) await store.scrub(now);
  }
  expect(tracesIn(path, ['first-id', 'second-id'])).toEqual(['second-id']);
  await store.scrub(6 * SECOND);
  expect(tracesIn(path, ['second-id'])).toEqual([]);
  expect([10e6, 1e9].map(restAfterRewrite)).toEqual([100 * SECOND, DAY]);
});

test('a rewrite waits for a pause in play, but for no longer than a rest', async () => {
  const path = await emptyDatabase();
  const store = await openStore(path);
  await store.transaction((tx) => saveName(tx, '1', { playerId: 'gone-id', name: '' }));
  await store.transaction((tx) => erasePlayer(tx, 'gone-id', 0));
  const traces = [];
  for (const second of [0, 4, 5]) {
    await store.transaction((tx) => saveName(tx, '1', { playerId: 'busy', name: `${second}` }));
    await store.scrub(second * SECOND);
    traces.push(tracesIn(path, ['gone-id']).length);
  }
  expect(traces).toEqual([1, 1, 0]);
});

test('the first start scrubs what an earlier release deleted, and whom it kept unasked', async () => {
  const DATABASE_URL = await emptyDatabase();
  copyFileSync(new URL('../promises/format-2.db', import.meta.url), DATABASE_URL);
  const old = new Database(DATABASE_URL);
  old.exec(`
    insert into names values ('erased-id', '1', 'Erased');
    delete from names where name = 'Erased';
    update runs set name = 'Awaited' where state = 'watching' and touchedAt = 0;
    create temp table absent as select * from runs where name = 'Awaited';
    update absent set playerId = 'absent-id', name = 'Absent',
      gameId = (select id from games where phase = 'closed');
    insert into runs select * from absent`);
  old.close();
  const words = ['erased-id', 'Erased', 'Awaited', 'absent-id', 'Absent'];
  expect(words.filter((word) => readFileSync(DATABASE_URL).includes(word))).toEqual(words);

  await runBot(await openStandIn(), { env: { DATABASE_URL } });
  expect(tracesIn(DATABASE_URL, [...words, 'Alice'])).toEqual(['Alice']);
});
