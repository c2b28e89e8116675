import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { SECOND } from '../../src/game/time/time.js';
import { seededRandom } from '../../src/maze/random.js';
import { Crowd, catchUp } from '../faults/crowd.js';
import { judge } from '../faults/history.js';
import { mazebot, scratchFolder } from '../support/cli.js';
import { contentsOf } from '../support/contents.js';
import { emptyDatabase, openStore } from '../support/databases.js';
import { launch, openStandIn, runBot } from '../support/processes.js';
import { setTable, textOf } from '../support/table.js';

const backUp = (DATABASE_URL: string, ...args: string[]) =>
  mazebot(['backup', ...args], { cwd: scratchFolder(), env: { DATABASE_URL } });

test('a backup under load holds every move that was acknowledged before it began', async () => {
  const env = { DATABASE_URL: await emptyDatabase() };
  const file = join(scratchFolder(), 'backup.db');
  const discord = await openStandIn();
  const bot = await runBot(discord, { env });
  const crowd = new Crowd(discord, seededRandom('backup'), async (interaction) => {
    return (await interaction.deliver()).message;
  });
  crowd.arrive();
  await discord.until(() => crowd.acknowledged >= 50);
  const earlier = new Set(crowd.attempts.filter((attempt) => attempt.isAcknowledged));
  expect(await launch(discord, ['backup', file], { env }).ended).toMatchObject({ status: 0 });
  await crowd.leave();
  await bot.kill('SIGTERM');
  expect(bot.output()).not.toContain('database is locked');
  expect(readdirSync(dirname(file))).toEqual(['backup.db']);

  const store = await openStore(file);
  await catchUp(discord, store);
  const contents = await contentsOf(store);
  const attempts = crowd.attempts.map((it) => ({ ...it, isAcknowledged: earlier.has(it) }));
  const announcements = contents.runs
    .filter((run) => run.place === 1)
    .map(({ gameId, playerId }) => ({ gameId, winnerId: playerId }));
  expect(judge({ attempts, announcements }, contents)).toEqual([]);
});

test('after a restore the game goes on from the moment of the backup', async () => {
  const table = await setTable();
  const { alice, bob, database } = table;
  const { message: card } = await alice.command('maze', { level: 3 });
  const board = await table.pressOn((await bob.press(card, 'Play')).message, bob, 1);
  const before = await table.runOf(card, bob);
  const [, file] = backUp(database).stdout.match(/ to (.*mazebot-\d{8}T\d{6}Z\.db),/);
  const later = await table.pressOn(board, bob, 2);

  await table.stop();
  expect(
    mazebot(['restore', file], { cwd: scratchFolder(), env: { DATABASE_URL: database } }).status,
  ).toBe(0);
  await table.start();

  expect(await table.runOf(card, bob)).toEqual(before);
  const { message: shown } = await bob.press(later, 'Single steps: off');
  expect(textOf(shown)).toContain('nothing moved');
  expect((await table.pressOn(shown, bob)).content).toContain('🥇 Gold');
  await table.pass(5 * SECOND);
  expect(table.current(card).content).toContain(`🏆 ${bob.name}`);
});

test('what cannot be backed up is refused with the reason, and nothing is written', async () => {
  const database = await emptyDatabase();
  await openStore(database);
  const folder = scratchFolder();
  const [taken, fresh] = [join(folder, 'taken.db'), join(folder, 'fresh.db')];
  writeFileSync(taken, 'precious '.repeat(20));
  const empty = await emptyDatabase();
  writeFileSync(empty, '');

  for (const [source, destination, reason] of [
    [database, taken, /already exists/],
    [database, join(folder, 'missing', 'copy.db'), /Cannot write/],
    [taken, fresh, /damaged/],
    [empty, fresh, /is empty/],
    [join(folder, 'none.db'), fresh, /no database at/],
    ['postgres://127.0.0.1/mazebot', fresh, /pg_dump/],
  ] as const) {
    const stderr = expect.stringMatching(reason);
    expect(backUp(source, destination)).toEqual({ status: 2, stdout: '', stderr });
  }
  expect(readdirSync(folder)).toEqual(['taken.db']);
  expect(readFileSync(taken, 'utf8')).toContain('precious');
});
