import { describe, expect, test } from 'vitest';
import { SECOND } from '../../src/game/time.js';
import { issueReceipt } from '../../src/store/queries/receipts.js';
import { mazebot, scratchFolder } from '../support/cli.js';
import { contentsOf } from '../support/contents.js';
import { emptyDatabase, openStore, POSTGRES_URL, queryPostgres } from '../support/databases.js';
import { setTable } from '../support/table.js';
import { actor, openMaze, playOn } from '../support/use-cases.js';

const copy = (file: string, DATABASE_URL: string) =>
  mazebot(['copy', file], { cwd: scratchFolder(), env: { DATABASE_URL } });

const refusal = (reason: RegExp) => ({
  status: 2,
  stdout: '',
  stderr: expect.stringMatching(reason),
});

describe.skipIf(!POSTGRES_URL)('into PostgreSQL', () => {
  async function setUp() {
    const [file, url] = [await emptyDatabase(), await emptyDatabase('PostgreSQL')];
    const [source, target] = [await openStore(file), await openStore(url)];
    await openMaze(playOn(source));
    return { file, url, source, target };
  }

  test('every row arrives, and a game in progress plays on from its old buttons', async () => {
    const url = await emptyDatabase('PostgreSQL');
    const table = await setTable();
    const { alice, bob } = table;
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
    const { file, url, source, target } = await setUp();
    await source.transaction(async (tx) => {
      for (let count = 0; count < 2500; count++) await issueReceipt(tx, actor('Bob', count % 7));
    });
    expect(copy(file, url).stdout).toContain('receipts: 2501 rows');
    expect(await contentsOf(target)).toEqual(await contentsOf(source));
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
