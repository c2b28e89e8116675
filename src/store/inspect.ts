import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { openPostgres } from './engines/postgres.js';
import { checkFile } from './engines/sqlite.js';
import { cannotOpen } from './errors.js';
import { checkSchema } from './migrate.js';
import { isPostgresUrl } from './store.js';

/** Describes the database, or throws as `Store.open` would, without creating or changing it. */
export async function inspect(url: string): Promise<string> {
  try {
    return await (isPostgresUrl(url) ? inspectPostgres(url) : inspectSqlite(resolve(url)));
  } catch (error) {
    throw cannotOpen(error);
  }
}

async function inspectPostgres(url: string): Promise<string> {
  const engine = openPostgres(url);
  try {
    const version = await engine.report(checkSchema);
    return version === 0 ? 'PostgreSQL, still empty' : `PostgreSQL, format ${version}`;
  } finally {
    await engine.close();
  }
}

async function inspectSqlite(path: string): Promise<string> {
  // SQLite keeps its journal beside the file, so the folder must be writable too.
  let folder = dirname(path);
  while (!existsSync(folder)) folder = dirname(folder);
  accessSync(folder, constants.W_OK);
  if (!existsSync(path)) return `SQLite, to be created at ${path}`;
  accessSync(path, constants.W_OK);
  await checkFile(path);
  return `SQLite, intact, at ${path}`;
}
