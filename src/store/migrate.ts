import { sql } from 'kysely';
import { type Db, isPostgres } from './db.js';
import { damaged, UnusableDatabase } from './errors.js';
import { createTables } from './migrations/format-1.js';
import { addModesAndCompany } from './migrations/format-2.js';
import { addRatingsTitlesAndMore } from './migrations/format-3.js';
import { DATA_TABLES } from './schema.js';

/** Each leads to the next data format, and has a file in `migrations`. A change of schema is added at the end. */
export const MIGRATIONS: readonly ((db: Db) => Promise<void>)[] = [
  createTables,
  addModesAndCompany,
  addRatingsTitlesAndMore,
];

/** Any number that no other program on the same PostgreSQL database locks: "maze" in ASCII. */
const MIGRATION_LOCK = 0x6d617a65;

/** How many migrations the database has had. Only reads, and throws if we must not touch it. */
export async function checkSchema(db: Db): Promise<number> {
  const tables = await tableNames(db);
  if (!tables.includes('schemaVersion')) {
    const foreign = isPostgres(db) ? DATA_TABLES.filter((name) => tables.includes(name)) : tables;
    if (foreign.length === 0) return 0;
    throw new UnusableDatabase(
      `The database belongs to another program (it has a table "${foreign[0]}"), ` +
        'so it was left untouched. Point DATABASE_URL at an empty one.',
    );
  }

  const row = await db.selectFrom('schemaVersion').select('version').executeTakeFirst();
  if (row && row.version > MIGRATIONS.length) {
    throw new UnusableDatabase(
      `The database comes from a newer release of mazebot (format ${row.version}; this one reads up to ${MIGRATIONS.length}), ` +
        'so it was left untouched. Upgrade mazebot, or restore a backup from before the upgrade.',
    );
  }
  const missing = DATA_TABLES.find((name) => !tables.includes(name));
  if (!row) throw damaged('its format number is missing');
  if (row.version === MIGRATIONS.length && missing) {
    throw damaged(`the table "${missing}" is missing`);
  }
  return row.version;
}

/**
 * Call it inside a transaction. Of several processes that start together, one does the work.
 * Resolves to the format that it found, which is 0 for an empty database.
 */
export async function migrate(tx: Db): Promise<number> {
  if (isPostgres(tx)) {
    await sql`set local lock_timeout = 0`.execute(tx);
    await sql`set local statement_timeout = 0`.execute(tx);
    await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(tx);
  }
  const version = await checkSchema(tx);
  if (version === MIGRATIONS.length) return version;
  if (version === 0) {
    await sql`create table "schemaVersion" ("version" integer not null)`.execute(tx);
    await tx.insertInto('schemaVersion').values({ version }).execute();
  }
  for (const migration of MIGRATIONS.slice(version)) await migration(tx);
  await tx.updateTable('schemaVersion').set({ version: MIGRATIONS.length }).execute();
  return version;
}

async function tableNames(db: Db): Promise<string[]> {
  const query = isPostgres(db)
    ? sql<{ name: string }>`select tablename as name from pg_tables
        where schemaname = current_schema()`
    : sql<{ name: string }>`select name from sqlite_schema
        where type = 'table' and name not like 'sqlite_%'`;
  return (await query.execute(db)).rows.map((row) => row.name);
}
