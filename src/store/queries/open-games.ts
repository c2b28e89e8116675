// The open games that a posted maze could be a copy of.

import type { Game, Venue } from '../../game/game.js';
import type { Db } from '../db.js';
import { IS_CONTEST, IS_PRIVATE } from './kinds.js';
import { toGame } from './locked-game.js';

/** Those of such sides that are the player's own, or public here or wherever else they have played. */
export async function openGamesNear(
  db: Db,
  { scopeId, playerId }: Venue & { readonly playerId: string },
  sides: readonly number[],
  which: 'all' | 'fromFiles',
): Promise<Game[]> {
  const open = db
    .selectFrom('games')
    .selectAll()
    .where('closedAt', 'is', null)
    .where('rows', 'in', sides)
    .where('cols', 'in', sides)
    .$if(which === 'fromFiles', (query) => query.where('seed', 'is', null));
  const shared = open.where((is) => is.not(IS_PRIVATE));
  const elsewhere = db
    .selectFrom('names')
    .select('scopeId')
    .where('playerId', '=', playerId)
    .where('scopeId', '<>', scopeId);
  const rows = await shared
    .where('scopeId', '=', scopeId)
    .unionAll(shared.where('scopeId', 'in', elsewhere))
    .unionAll(open.where('hostId', '=', playerId).where(IS_PRIVATE))
    .execute();
  return rows.map(toGame);
}

/** A daily, a challenge or a race, in any server, in which the player's clock is running. */
export async function timedGameOf(db: Db, playerId: string, at: number): Promise<Game | null> {
  const row = await db
    .selectFrom('runs')
    .innerJoin('games', 'id', 'gameId')
    .selectAll('games')
    .where('playerId', '=', playerId)
    .where('state', '=', 'running')
    .where('assisted', '=', 0)
    .where('phase', '=', 'running')
    .where('endsAt', '>', at)
    .where(IS_CONTEST)
    .limit(1)
    .executeTakeFirst();
  return row ? toGame(row) : null;
}

export async function hasPublicGameOpen(db: Db, scopeId: string): Promise<boolean> {
  const row = await db
    .selectFrom('games')
    .select('id')
    .where('scopeId', '=', scopeId)
    .where('closedAt', 'is', null)
    .where((is) => is.not(IS_PRIVATE))
    .limit(1)
    .executeTakeFirst();
  return row !== undefined;
}
