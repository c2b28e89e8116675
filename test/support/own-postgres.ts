// A PostgreSQL server that belongs to one test, which may therefore stop it.

import { execFile, execFileSync } from 'node:child_process';
import { chownSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './cli.js';
import { neededVariable } from './needs.js';
import { freePort } from './processes.js';

/** The folder with initdb and pg_ctl. */
export const POSTGRES_BIN = neededVariable(
  'MAZEBOT_TEST_POSTGRES_BIN',
  'the tests that restart PostgreSQL',
);

/** PostgreSQL refuses to run as root. */
function serverUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'])));
  return { uid, gid };
}

export async function ownPostgres() {
  const folder = scratchFolder();
  const user = serverUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(POSTGRES_BIN, program), ['-D', 'data', ...args], {
      cwd: folder,
      ...user,
    });

  const port = await freePort();
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const server = {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start: () => run('pg_ctl', 'start', '--wait', '--log=log', '-o', options),
    /** An immediate stop is a crash: the next start recovers from the write-ahead log. */
    stop: (mode: 'fast' | 'immediate') => run('pg_ctl', 'stop', '--wait', `--mode=${mode}`),
  };
  await run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync');
  await server.start();
  onTestFinished(async () => {
    // A test that failed may have left it stopped.
    await server.stop('immediate').catch(() => {});
  });
  return server;
}
