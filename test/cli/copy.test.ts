import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { SETTLED_AFTER } from '../../src/game/rating.js';
import { DAY, SECOND } from '../../src/game/time/time.js';
import { issueReceipt } from '../../src/store/queries/receipts.js';
import { Store } from '../../src/store/store.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { mazebot, scratchFolder } from '../support/cli.js';
import { contentsOf } from '../support/contents.js';
import { emptyDatabase, openStore, POSTGRES_URL, queryPostgres } from '../support/databases.js';
import { openStandIn, runBot } from '../support/processes.js';
import { setTable, type Table } from '../support/table.js';
import { actor, openMaze, playOn } from '../support/use-cases.js';

const copy = (file: string, DATABASE_URL: string) =>
  mazebot(['copy', file], { cwd: scratchFolder(), env: { DATABASE_URL } });

const refusal = (reason: RegExp) => ({
  status: 2,
  stdout: '',
  stderr: expect.stringMatching(reason),
});

/** Leaves a title with its role, a rating and an exclusion. */
async function playAWeek(table: Table) {
  const { alice, bob, carol, discord } = table;
  const { server } = alice.place;
  discord.roles.standard(server).bot.permissions |= PermissionFlagsBits.ManageRoles;
  await alice.command('settings', { champion_role: discord.roles.add(server, 'Champion') });
  await table.typeToExit(
    (await bob.press((await bob.command('daily')).message, 'Play')).message,
    bob,
  );
  const { message: leg } = await bob.command('puzzle', { mode: 'ice' });
  const { skip } = ENGLISH.puzzles;
  // Only a settled player's result pulls on a level's rating.
  await table.store.transaction((tx) =>
    tx.updateTable('puzzlers').set({ rated: SETTLED_AFTER }).execute(),
  );
  await table.typeToExit(await table.pressSlowly(leg, bob, skip, skip), bob);
  await alice.command('moderate', { action: 'exclude', player: carol });
  table.skip(7 * DAY);
  await table.pass(5 * SECOND);
}

describe.skipIf(!POSTGRES_URL)('into PostgreSQL', () => {
  async function setUp(receipts = 0) {
    const [file, url] = [await emptyDatabase(), await emptyDatabase('PostgreSQL')];
    const [source, target] = [await Store.open(file), await openStore(url)];
    await openMaze(playOn(source));
    await source.transaction(async (tx) => {
      for (let count = 0; count < receipts; count++)
        await issueReceipt(tx, actor('Bob', count % 7));
    });
    await source.close();
    return { file, url, target };
  }

  test('every row arrives, and a game in progress plays on from its old buttons', async () => {
    const url = await emptyDatabase('PostgreSQL');
    const table = await setTable();
    const { alice, bob } = table;
    await playAWeek(table);
    await alice.command('settings', { channel: alice.place, timezone: 'Tokyo' });
    const { message: card } = await alice.command('maze', { level: 3, seed: '迷路 🧩' });
    const board = await table.pressOn((await bob.press(card, 'Play')).message, bob, 2);
    const { message: race } = await alice.command('race');
    await alice.press(race, 'Start');
    await table.pass(5 * SECOND);
    await table.carol.press(table.current(race), 'Watch');
    await alice.press((await alice.command('daily')).message, 'Play');
    await table.pressOn((await alice.press(table.current(race), 'Play')).message, alice, 1);
    await alice.command('board', { text: true });
    await table.restart();
    const contents = await contentsOf(table.store);
    await table.stop();

    const { status, stdout } = copy(table.database, url);
    expect(status).toBe(0);
    for (const [name, { length }] of Object.entries(contents)) {
      expect(length, name).toBeGreaterThan(0);
      expect(stdout).toContain(`${name}: ${length} rows copied and verified`);
    }

    await table.start(url);
    expect(await contentsOf(table.store)).toEqual(contents);
    expect((await table.pressOn(board, bob)).content).toContain('🥇 Gold');
    await table.pass(5 * SECOND);
    expect(table.current(card).content).toContain(`🏆 ${bob.name}`);
  });

  test('a table of several batches arrives whole', async () => {
    const { file, url, target } = await setUp(2500);
    expect(copy(file, url).stdout).toContain('receipts: 2501 rows');
    expect(await contentsOf(target)).toEqual(await contentsOf(await openStore(file)));
  });

  test.each([
    ['changes', 'new.steps = 1; return new'],
    ['goes missing', 'return null'],
  ])('a row that %s on the way undoes the whole copy', async (_, tampering) => {
    const { file, url, target } = await setUp();
    const empty = await contentsOf(target);
    await queryPostgres(
      url,
      `create function tamper() returns trigger language plpgsql as 'begin ${tampering}; end';
       create trigger tamper before insert on runs for each row execute function tamper()`,
    );
    expect(copy(file, url)).toEqual(refusal(/"runs" did not read back/));
    expect(await contentsOf(target)).toEqual(empty);
  });

  test('a source that a bot has open is refused, even while nobody plays', async () => {
    const { file, url } = await setUp();
    const bot = await runBot(await openStandIn(), { env: { DATABASE_URL: file } });
    expect(copy(file, url)).toEqual(refusal(/is in use.*Stop/));
    await bot.kill('SIGKILL');
    expect(copy(file, url).stdout).toContain('games: 1 rows');
  });

  test('a source of an old format keeps its bytes, whether it is copied or refused', async () => {
    const [file, url] = [await emptyDatabase(), await emptyDatabase('PostgreSQL')];
    copyFileSync(new URL('../promises/format-1.db', import.meta.url), file);
    const before = readFileSync(file);
    expect([copy(file, url).status, copy(file, url).status]).toEqual([0, 2]);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  test('a target that is in use is left as it is', async () => {
    const { file, url, target } = await setUp();
    await openMaze(playOn(target));
    const before = await contentsOf(target);
    expect(copy(file, url)).toEqual(refusal(/already holds mazebot data/));
    expect(await contentsOf(target)).toEqual(before);
  });
});

test('it needs a file to copy from and a PostgreSQL address to copy into', () => {
  expect(copy('old.db', 'new.db')).toEqual(refusal(/Set DATABASE_URL to the postgres/));
  expect(copy('old.db', 'postgres://127.0.0.1/mazebot')).toEqual(refusal(/no SQLite database/));
});

test('an empty file is refused, and stays empty', async () => {
  const file = await emptyDatabase();
  writeFileSync(file, '');
  expect(copy(file, 'postgres://127.0.0.1/mazebot')).toEqual(refusal(/is empty/));
  expect(readFileSync(file)).toHaveLength(0);
});
