import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { UnusableDatabase } from '../../src/store/errors.js';
import { MIGRATIONS } from '../../src/store/migrate.js';
import { isPostgresUrl, Store } from '../../src/store/store.js';
import { PROJECT, scratchFolder } from '../support/cli.js';
import {
  ENGINES,
  type Engine,
  emptyDatabase,
  openStore,
  queryPostgres,
} from '../support/databases.js';
import { openMaze, playOn } from '../support/use-cases.js';

const PAGE_BYTES = 4096;

/** Opens each database that it is sent, and reports how that went. */
const OPENER = `
  import { Store } from '#built/store/store.js';
  process.on('message', (url) => Store.open(url)
    .then((store) => store.close())
    .then(() => process.send('opened'), (error) => process.send(error.message)));
  process.send('ready');`;

async function usedDatabase(engine: Engine): Promise<string> {
  const url = await emptyDatabase(engine);
  const store = await Store.open(url);
  await openMaze(playOn(store));
  await store.close();
  return url;
}

async function execute(url: string, statement: string): Promise<void> {
  if (isPostgresUrl(url)) await queryPostgres(url, statement);
  else new Database(url).exec(statement).close();
}

/** A file's bytes, or every table and row on a server. */
async function imageOf(url: string): Promise<string> {
  if (!isPostgresUrl(url)) return readFileSync(url, 'base64');
  const [{ image }] = await queryPostgres(url, `select database_to_xml(true, false, '') as image`);
  return image;
}

async function expectRefusedUntouched(url: string, message: RegExp): Promise<void> {
  const before = await imageOf(url);
  const error = await Store.open(url).catch((refusal) => refusal);
  expect(error).toBeInstanceOf(UnusableDatabase);
  expect(error.message).toMatch(message);
  expect(await imageOf(url)).toBe(before);
}

describe.each(ENGINES)('on %s', (engine) => {
  test('processes that start together migrate once', async () => {
    const openers = Array.from({ length: 4 }, () =>
      spawn(process.execPath, ['--input-type=module', '--eval', OPENER], {
        cwd: PROJECT,
        stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      }),
    );
    for (const opener of openers) onTestFinished(() => void opener.kill());
    const reports = async () =>
      (await Promise.all(openers.map((opener) => once(opener, 'message')))).map(([text]) => text);
    await reports();

    for (let round = 0; round < 5; round++) {
      const url = await emptyDatabase(engine);
      for (const opener of openers) opener.send(url);
      expect(await reports()).toEqual(openers.map(() => 'opened'));
      const store = await openStore(url);
      const versions = await store.read((db) =>
        db.selectFrom('schemaVersion').selectAll().execute(),
      );
      expect(versions).toEqual([{ version: MIGRATIONS.length }]);
    }
  });

  test.each([
    ['from a newer release', 'update "schemaVersion" set version = 999', /newer release.*Upgrade/],
    ['that lost a table', 'drop table cards', /damaged.*"cards".*Restore/],
    ['that lost its format number', 'delete from "schemaVersion"', /damaged.*Restore/],
  ])('a database %s is refused untouched', async (_, statement, message) => {
    const url = await usedDatabase(engine);
    await execute(url, statement);
    await expectRefusedUntouched(url, message);
  });

  test('another program’s database is refused untouched', async () => {
    const url = await emptyDatabase(engine);
    await execute(url, `create table games (title text); insert into games values ('Chess')`);
    await expectRefusedUntouched(url, /another program.*"games"/);
  });
});

test.each([
  ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['with a page overwritten', (bytes) => bytes.fill(0xff, 2 * PAGE_BYTES, 3 * PAGE_BYTES)],
  ['with its header zeroed', (bytes) => bytes.fill(0, 0, 100)],
  ['that holds text', () => 'DISCORD_TOKEN=\n'.repeat(20)],
])('a SQLite file %s is refused untouched', async (_, damage) => {
  const path = await usedDatabase('SQLite');
  writeFileSync(path, damage(readFileSync(path)));
  await expectRefusedUntouched(path, /damaged.*Restore it from a backup/);
});

test('a SQLite file is created with its folders, in WAL mode', async () => {
  const path = join(scratchFolder(), 'deep', 'down', 'mazebot.db');
  await openStore(path);
  const database = new Database(path, { readonly: true });
  expect(database.pragma('journal_mode', { simple: true })).toBe('wal');
  database.close();
});

test('a path that cannot hold a database is refused with the fix', async () => {
  const file = await usedDatabase('SQLite');
  for (const path of [scratchFolder(), join(file, 'mazebot.db')]) {
    await expect(Store.open(path)).rejects.toThrow(/cannot be opened.*Check DATABASE_URL/);
  }
});
