import { execFileSync } from 'node:child_process';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { SECOND } from '../../src/game/time/time.js';
import type { Outcome } from '../../src/playground/stand-in.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { contentsOf } from '../support/contents.js';
import { ENGINES, emptyDatabase, POSTGRES_URL, queryPostgres } from '../support/databases.js';
import { holdLock } from '../support/locks.js';
import { neededProgram } from '../support/needs.js';
import { ownPostgres, POSTGRES_BIN } from '../support/own-postgres.js';
import { openStandIn, runBot } from '../support/processes.js';
import { relayTo } from '../support/relay.js';
import { ARROWS } from '../support/routes.js';
import { gameIdOf, setTable, type Table } from '../support/table.js';

const PRLIMIT = neededProgram('prlimit', 'the test of a file size limit');

const DISCORD_DEADLINE_MS = 3000;

function expectApology({ message, followUps, acknowledgedInMs }: Outcome): void {
  const { content, ephemeral } = followUps[0] ?? message;
  expect({ content, ephemeral }).toEqual({
    content: ENGLISH.notices.databaseAway,
    ephemeral: true,
  });
  expect(acknowledgedInMs).toBeLessThan(DISCORD_DEADLINE_MS);
}

/** Bob is one press into an open maze. */
async function midRun(table: Table) {
  const { alice, bob } = table;
  const { message: card } = await alice.command('maze', { level: 3 });
  const board = await table.pressOn((await bob.press(card, 'Play')).message, bob, 1);
  const [direction] = await table.wayOut(board, bob);
  return {
    gameId: gameIdOf(card),
    pressNext: () => bob.press(board, ARROWS[direction]),

    /** The same board still works, so nothing was lost and no refused move was made. */
    async expectRecovery() {
      expect(table.takeTrouble().logged).toContainEqual(
        expect.objectContaining({ source: 'interaction' }),
      );
      expect((await table.pressOn(board, bob, 1)).embeds).toEqual([]);
      expect((await table.typeToExit(card, bob)).content).toContain('🥇 Gold');
      await table.pass(5 * SECOND);
      expect(table.current(card).content).toContain(`🏆 ${bob.name}`);
    },
  };
}

describe('the player is told in time, and the bot recovers by itself, when', () => {
  test.each(ENGINES)('%s is locked', async (engine) => {
    const table = await setTable({ engine, defers: true });
    const run = await midRun(table);
    const release = await holdLock(table.database, run.gameId);
    const outcomes = [run.pressNext(), table.carol.command('move', { path: 'r' })];
    for (const outcome of await Promise.all(outcomes).finally(release)) expectApology(outcome);
    await run.expectRecovery();
  });

  test('SQLite is full', async () => {
    const table = await setTable();
    const run = await midRun(table);
    const allowPages = (pages: number) =>
      table.store.read((db) => sql`pragma max_page_count = ${sql.lit(pages)}`.execute(db));
    const before = await contentsOf(table.store);

    // SQLite raises a limit that is too low to the file's present size.
    await allowPages(1);
    expectApology(await table.carol.command('maze', { rows: 100, cols: 100 }));
    expect(await contentsOf(table.store)).toEqual(before);
    await allowPages(100_000);
    await run.expectRecovery();
  });

  // Here it is the commit that fails, as on a real disk, and SQLite rolls back by itself.
  test.runIf(PRLIMIT)('SQLite’s files cannot grow', async () => {
    const discord = await openStandIn();
    const bot = await runBot(discord);
    const limitFiles = (bytes: string) =>
      execFileSync(PRLIMIT, [`--pid=${bot.pid}`, `--fsize=${bytes}:`]);
    const alice = discord.addUser('Alice');
    const { message: board } = await alice.command('maze', { private: true });

    limitFiles('1');
    expectApology(await alice.press(board, 'Single steps: off'));
    limitFiles('unlimited');
    const { content, embeds } = (await alice.press(board, 'Single steps: off')).message;
    expect(content).toContain(ENGLISH.board.arrowsStep);
    expect(embeds).toEqual([]);
  });

  test.skipIf(!POSTGRES_URL)('PostgreSQL falls silent, as after a failover', async () => {
    const relay = await relayTo(await emptyDatabase('PostgreSQL'));
    const table = await setTable({ url: relay.url, defers: true });
    const run = await midRun(table);
    relay.silence();
    expectApology(await run.pressNext());
    await run.expectRecovery();
  });

  test.skipIf(!POSTGRES_URL)('PostgreSQL reports a full disk', async () => {
    const table = await setTable({ engine: 'PostgreSQL' });
    const run = await midRun(table);
    await queryPostgres(
      table.database,
      `create function no_space() returns trigger language plpgsql as 'begin raise disk_full; end';
       create trigger no_space before update on runs execute function no_space()`,
    );
    expectApology(await run.pressNext());
    await queryPostgres(table.database, 'drop trigger no_space on runs');
    await run.expectRecovery();
  });

  test.skipIf(!POSTGRES_BIN).each([
    ['is restarted', 'fast'],
    ['crashes', 'immediate'],
  ] as const)('PostgreSQL %s in the middle of a move', async (_, mode) => {
    const server = await ownPostgres();
    const table = await setTable({ url: server.url });
    const run = await midRun(table);
    await holdLock(server.url, run.gameId);
    const interrupted = run.pressNext();
    await server.stop(mode);
    expectApology(await interrupted);
    expectApology(await table.carol.command('maze'));
    await server.start();
    await run.expectRecovery();
  });
});
