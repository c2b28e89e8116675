// Questions about many runs.

import { type Game, isInGrace } from '../../game/game.js';
import type { DayRecord } from '../../game/kinds/daily.js';
import type { Run } from '../../game/runs/run.js';
import type { Db } from '../db.js';
import { HAS_TOKEN_EACH, IS_PRACTICE } from './kinds.js';
import { toRun } from './locked-game.js';
import { IS_TOO_FAST, RESULTS } from './records/results.js';

/** The results of this round and all before it. */
export async function runsOfMatch(db: Db, round: Game): Promise<Run[]> {
  const rows = await db
    .selectFrom('games')
    .innerJoin(RESULTS, 'runs.gameId', 'games.id')
    .selectAll('runs')
    .where('series', '=', round.series)
    .where('number', '<=', round.number)
    .execute();
  return rows.map(toRun);
}

export async function lastTouchedRun(
  db: Db,
  { playerId, channelId }: { playerId: string; channelId: string },
  since: number,
  which: 'any' | 'unfinished',
): Promise<{ gameId: string; touchedAt: number } | undefined> {
  return db
    .selectFrom('runs')
    .select(['gameId', 'touchedAt'])
    .where('playerId', '=', playerId)
    .where('channelId', '=', channelId)
    .where('touchedAt', '>=', since)
    .$if(which === 'unfinished', (query) =>
      query.where('state', 'in', ['watching', 'running']).where(({ selectFrom }) =>
        selectFrom('games')
          .select((is) => is('phase', '<>', 'closed').or('ending', '=', 'grace').as('isOn'))
          .whereRef('id', '=', 'gameId')
          .where(HAS_TOKEN_EACH)
          .$asScalar(),
      ),
    )
    .orderBy('touchedAt', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** The result to beat, or none. */
export async function bestRun(db: Db, gameId: string, movesFirst: boolean): Promise<Run[]> {
  const rows = await db
    .selectFrom(RESULTS)
    .innerJoin('games', 'id', 'gameId')
    .selectAll('runs')
    .where('gameId', '=', gameId)
    .where(({ not }) => not(IS_TOO_FAST))
    .where('state', '=', 'finished')
    .where('assisted', '=', 0)
    .orderBy(movesFirst ? 'steps' : 'time')
    .orderBy(movesFirst ? 'time' : 'steps')
    .limit(1)
    .execute();
  return rows.map(toRun);
}

/** Unassisted finishers who are ahead of this one, as far as is known. */
export async function countAhead(db: Db, run: Run, movesFirst: boolean): Promise<number> {
  const { count } = await db
    .selectFrom(RESULTS)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('gameId', '=', run.gameId)
    .where('playerId', '<>', run.playerId)
    .where('state', '=', 'finished')
    .where('assisted', '=', 0)
    .where(({ eb, refTuple, tuple }) =>
      movesFirst
        ? eb(refTuple('steps', 'time'), '<=', tuple(run.steps, run.time))
        : eb(refTuple('time', 'steps'), '<=', tuple(run.time, run.steps)),
    )
    .executeTakeFirstOrThrow();
  return count;
}

/** A scope's dailies, oldest first, and whether this player, or with null anyone, solved each. */
export async function dailyRecord(
  db: Db,
  series: string,
  playerId: string | null,
  upTo?: number,
): Promise<DayRecord[]> {
  const rows = await db
    .selectFrom('games')
    .leftJoin('runs', (join) => join.onRef('gameId', '=', 'id').on('playerId', '=', playerId))
    .select(['rules', 'phase', 'ending', 'finishers', 'state'])
    .where('series', '=', series)
    .$if(upTo !== undefined, (query) => query.where('number', '<=', upTo ?? 0))
    .orderBy('number')
    .execute();
  return rows.map((row) => ({
    rules: JSON.parse(row.rules),
    isOpen:
      row.phase !== 'closed' || (isInGrace(row) && (playerId === null || row.state === 'running')),
    solved: playerId === null ? row.finishers > 0 : row.state === 'finished',
  }));
}

/** The games of practice that the player has under way in a channel. */
export async function openPractice(
  db: Db,
  { playerId, channelId }: { playerId: string; channelId: string },
): Promise<{ id: string; day?: number }[]> {
  const rows = await db
    .selectFrom('games')
    .select(['id', 'rules'])
    .where('hostId', '=', playerId)
    .where('closedAt', 'is', null)
    .where('channelId', '=', channelId)
    .where(IS_PRACTICE)
    .execute();
  return rows.map(({ id, rules }) => ({ id, day: JSON.parse(rules).day }));
}

export async function pruneLogs(db: Db, gameId: string): Promise<void> {
  await db.updateTable('runs').set({ log: null }).where('gameId', '=', gameId).execute();
}
