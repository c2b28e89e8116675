import type { Db } from '../db.js';
import type { CardRow } from '../schema.js';

export async function insertCard(db: Db, card: CardRow): Promise<void> {
  await db.insertInto('cards').values(card).execute();
}

export async function findCard(db: Db, gameId: string): Promise<CardRow | undefined> {
  return db.selectFrom('cards').selectAll().where('gameId', '=', gameId).executeTakeFirst();
}

export async function updateCard(db: Db, gameId: string, change: Partial<CardRow>): Promise<void> {
  await db.updateTable('cards').set(change).where('gameId', '=', gameId).execute();
}

export async function pruneTokens(db: Db, now: number): Promise<void> {
  await db
    .updateTable('cards')
    .set({ token: null, tokenExpiresAt: null })
    .where('tokenExpiresAt', '<=', now)
    .execute();
}

export async function deleteCard(db: Db, gameId: string): Promise<void> {
  await db.deleteFrom('cards').where('gameId', '=', gameId).execute();
}
