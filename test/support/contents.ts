import { DATA_TABLES, type DataTable, PRIMARY_KEYS, type Tables } from '../../src/store/schema.js';
import type { Store } from '../../src/store/store.js';

export type Contents = { [Table in DataTable]: Tables[Table][] };

/** Every row of every table, in the same order on both databases. */
export function contentsOf(store: Store): Promise<Contents> {
  return store.read(async (db) => {
    const contents = {};
    for (const table of DATA_TABLES) {
      const keyOf = (row: object) => PRIMARY_KEYS[table].map((key) => row[key]).join();
      const rows = await db.selectFrom(table).selectAll().execute();
      contents[table] = rows.sort((a, b) => keyOf(a).localeCompare(keyOf(b)));
    }
    return contents as Contents;
  });
}
