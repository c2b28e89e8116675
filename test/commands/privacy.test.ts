import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/game/time/time.js';
import { DATA_TABLES } from '../../src/store/schema.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ENGINES } from '../support/databases.js';
import { setTable, textOf } from '../support/table.js';
import { ANY, like } from '../support/wording.js';

const { refusals } = ENGLISH;

async function press(table, person, ...buttons) {
  return table.pressSlowly((await person.command('privacy')).message, person, ...buttons);
}

const erase = (table, person) => press(table, person, 'Delete my data', 'Yes, delete everything');

async function rowsAbout(table, { id, name }) {
  const tables = DATA_TABLES.map((each) =>
    table.store.read((db) => db.selectFrom(each).selectAll().execute()),
  );
  const rows = (await Promise.all(tables)).flat();
  return rows.filter((row) => Object.values(row).some((value) => value === id || value === name));
}

describe.each(ENGINES)('on %s', (engine) => {
  test('deleting leaves only a marker in open games, and other players’ results', async () => {
    const table = await setTable({ engine });
    const { alice, bob, carol } = table;
    await alice.command('maze', { private: true });
    const { message: card } = await alice.command('maze');
    for (const person of [alice, bob]) {
      await table.typeToExit(card, person);
      await table.pass(5 * SECOND);
    }

    expect((await erase(table, alice)).content).toContain(ENGLISH.privacy.markersLeft(1));
    expect(await rowsAbout(table, alice)).toMatchObject([
      { state: 'erased', name: '', log: '', steps: 0, time: 0, place: null },
    ]);
    expect((await alice.press(card, 'Play')).message.content).toMatch(like(refusals.erased(ANY)));
    await alice.command('solve');
    await table.typeToExit(card, carol);
    await table.pass(5 * SECOND);
    const text = textOf(table.current(card));
    expect(text).toMatch(new RegExp(`2nd\\*\\* ${bob.name}.*3rd\\*\\* ${carol.name}`, 's'));
    expect(text).not.toContain(alice.name);

    await table.pass(2 * DAY);
    expect(await rowsAbout(table, alice)).toEqual([]);
  });
});

test('the export holds the caller’s runs, nobody else’s, and no open maze', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  await alice.command('maze', { seed: 'my-own-seed', fog: true });
  const { message: card } = await alice.command('maze');
  for (const person of [alice, bob]) await table.typeToExit(card, person);
  await alice.command('race');

  const { attachments, ephemeral } = await press(table, alice, 'Export my data');
  const text = String(attachments[0].data);
  expect(ephemeral).toBe(true);
  expect(JSON.parse(text).runs).toHaveLength(3);
  expect(JSON.parse(text).runs).toContainEqual(
    expect.objectContaining({ name: 'Alice', state: 'finished' }),
  );
  expect(text).not.toMatch(new RegExp(`${bob.id}|Bob|secret-|my-own-seed|passages|"par"`));

  table.discord.world.attachmentSizeLimit = text.length - 1;
  const packed = await press(table, alice, 'Export my data');
  const unpacked = JSON.parse(gunzipSync(packed.attachments[0].data));
  expect(unpacked).toEqual({ ...JSON.parse(text), exportedAt: expect.any(String) });
});

test('nothing is deleted without the confirmation', async () => {
  const table = await setTable();
  await table.alice.command('maze', { private: true });
  await press(table, table.alice, 'Delete my data', 'Cancel');
  expect(await rowsAbout(table, table.alice)).toHaveLength(3);
});

test('deleting gives no second attempt at the daily, and keeps a rival’s win', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const { message: card } = await bob.command('maze');
  await table.typeToExit(card, bob);
  await table.pass(5 * SECOND);
  await table.typeToExit(card, alice);
  await alice.press((await alice.command('daily')).message, 'Play');
  await erase(table, alice);
  await erase(table, alice);
  expect((await alice.command('daily')).message).toMatchObject({ attachments: [] });
  expect(textOf((await bob.command('leaderboard')).message)).toContain(
    `${bob.name} · ${ENGLISH.scores.boards.wins.score(1)}`,
  );
});

test('a race goes on without a host who deletes their data', async () => {
  const table = await setTable();
  const { alice, bob, carol } = table;
  const { message: lobby } = await alice.command('race');
  for (const person of [bob, carol]) {
    table.skip(1);
    await person.press(lobby, 'Join');
  }
  await erase(table, alice);
  await bob.press(lobby, 'Start');
  await table.pass(10 * SECOND);
  await table.typeToExit(lobby, bob);
  await erase(table, carol);
  await table.pass(MINUTE);
  expect((await table.gameOf(lobby)).ending).toBe('complete');
  expect([...(await rowsAbout(table, alice)), ...(await rowsAbout(table, carol))]).toEqual([]);
});
