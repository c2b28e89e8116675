// Everything that is stored about one player: finding it, and deleting it.

import { type Compilable, expressionBuilder } from 'kysely';
import { NEVER_TOUCHED } from '../../game/kinds/challenge.js';
import type { Db } from '../db.js';
import type { GameRow, ModerationRow, RunRow, Tables } from '../schema.js';
import { write } from '../sharing.js';
import { noteErasure } from './erasures.js';
import { IS_PRIVATE } from './kinds.js';
import { isExcluded } from './records/results.js';

export type PersonalRun = RunRow & Pick<GameRow, 'scopeId' | 'kind' | 'mode' | 'level'>;
export type HostedGame = Pick<
  GameRow,
  'id' | 'kind' | 'scopeId' | 'channelId' | 'createdAt' | 'closedAt' | 'recipe'
>;

/** For each of a player's runs, oldest first. */
export async function logLengthsOfPlayer(
  db: Db,
  playerId: string,
): Promise<{ gameId: string; length: number | null }[]> {
  return db
    .selectFrom('runs')
    .select(({ fn }) => ['gameId', fn<number | null>('length', ['log']).as('length')])
    .where('playerId', '=', playerId)
    .orderBy('joinedAt')
    .execute();
}

export async function runsOfPlayer(
  db: Db,
  playerId: string,
  gameIds: readonly string[],
): Promise<PersonalRun[]> {
  return db
    .selectFrom('runs')
    .innerJoin('games', 'id', 'gameId')
    .selectAll('runs')
    .select(['scopeId', 'kind', 'mode', 'level'])
    .where('playerId', '=', playerId)
    .where('gameId', 'in', gameIds)
    .orderBy('joinedAt')
    .execute();
}

export async function namesOfPlayer(
  db: Db,
  playerId: string,
): Promise<Omit<Tables['names'], 'playerId'>[]> {
  return db
    .selectFrom('names')
    .select(['scopeId', 'name', 'puzzledAt'])
    .where('playerId', '=', playerId)
    .execute();
}

export async function exclusionsOfPlayer(db: Db, playerId: string): Promise<{ scopeId: string }[]> {
  return db.selectFrom('exclusions').select('scopeId').where('playerId', '=', playerId).execute();
}

/** What the player did as a moderator, and what was done about them, oldest first. */
export async function moderationsOfPlayer(db: Db, playerId: string): Promise<ModerationRow[]> {
  return db
    .selectFrom('moderations')
    .selectAll()
    .where((is) => is.or({ playerId, moderatorId: playerId }))
    .orderBy('at')
    .execute();
}

export async function gamesOfHost(
  db: Db,
  hostId: string,
  offset: number,
  limit: number,
): Promise<HostedGame[]> {
  return db
    .selectFrom('games')
    .select(['id', 'kind', 'scopeId', 'channelId', 'createdAt', 'closedAt', 'recipe'])
    .where('hostId', '=', hostId)
    .orderBy('createdAt')
    .orderBy('id')
    .offset(offset)
    .limit(limit)
    .execute();
}

export async function openGamesOfPlayer(db: Db, playerId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('runs')
    .innerJoin('games', 'id', 'gameId')
    .select('id')
    .where('playerId', '=', playerId)
    .where('closedAt', 'is', null)
    .orderBy('id')
    .execute();
  return rows.map((row) => row.id);
}

/**
 * Leaves the games that other people played, and in those still running, the player's markers.
 * It also leaves their exclusions, with the entries of the log that explain them, and what they did as a moderator.
 * False if there was nothing to delete.
 */
export async function deletePlayer(db: Db, playerId: string): Promise<boolean> {
  const changes: Compilable[] = [
    db.deleteFrom('games').where('hostId', '=', playerId).where(IS_PRIVATE),
    db.deleteFrom('puzzlers').where('playerId', '=', playerId),
    db.deleteFrom('names').where('playerId', '=', playerId),
    db.deleteFrom('titles').where('playerId', '=', playerId),
    db.deleteFrom('readers').where('playerId', '=', playerId),
    db.deleteFrom('watchers').where('playerId', '=', playerId),
    db
      .updateTable('moderations')
      .set({ playerId: null })
      .where('playerId', '=', playerId)
      .where((is) =>
        is('action', '<>', 'exclude').or(
          is.not(isExcluded(is.ref('moderations.scopeId'), playerId)),
        ),
      ),
    db.updateTable('games').set({ hostId: null }).where('hostId', '=', playerId),
    db
      .deleteFrom('runs')
      .where('playerId', '=', playerId)
      .where(
        ({ selectFrom }) => selectFrom('games').select('phase').whereRef('id', '=', 'gameId'),
        '<>',
        'running',
      ),
  ];
  let rows = 0n;
  for (const change of changes) rows += (await db.executeQuery(change)).numAffectedRows ?? 0n;
  await noteErasure(db);
  return rows > 0n;
}

/** When a game closes: the markers of deleted players, and an opponent who never took it up. */
export async function deleteAbsentees(db: Db, gameId: string): Promise<void> {
  const { and, exists, or } = expressionBuilder<Tables, 'runs'>();
  const isMarker = and({ gameId, state: 'erased' });
  const isAwaited = and({ gameId, state: 'watching', touchedAt: NEVER_TOUCHED });
  await noteErasure(db, exists(db.selectFrom('runs').select('playerId').where(isMarker)));
  await write(db, db.deleteFrom('runs').where(or([isMarker, isAwaited])));
}
