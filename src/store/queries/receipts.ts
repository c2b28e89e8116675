import type { Db } from '../db.js';
import type { ReceiptRow } from '../schema.js';

/** False if the interaction has been acted on before. */
export async function issueReceipt(db: Db, { at, interactionId }: ReceiptRow): Promise<boolean> {
  const result = await db
    .insertInto('receipts')
    .values({ at, interactionId })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return result.numInsertedOrUpdatedRows === 1n;
}

export async function pruneReceipts(db: Db, before: number): Promise<void> {
  await db.deleteFrom('receipts').where('at', '<', before).execute();
}
