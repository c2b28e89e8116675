// Handing a player their own data.

import { gamesOfHost, logsOfPlayer, namesOfPlayer, runsOfPlayer } from '../store/personal.js';
import type { Actor, Play } from './play.js';

/** At the longest, this many logs are a megabyte. */
const LOGS_AT_A_TIME = 4;

/**
 * JSON, in pieces small enough that making one holds up no press. No maze is in it, and nothing
 * from which the maze of an open game could be made.
 */
export async function* exportData(
  { store }: Play,
  { playerId, at }: Actor,
): AsyncGenerator<string> {
  const date = (moment: number | null): string | null =>
    moment === null ? null : new Date(moment).toISOString();
  const runs = await store.report((db) => runsOfPlayer(db, playerId));
  const games = await store.report((db) => gamesOfHost(db, playerId));
  const names = JSON.stringify(await store.report((db) => namesOfPlayer(db, playerId)));

  yield `{"playerId": "${playerId}", "exportedAt": "${date(at)}", "names": ${names}, "runs": [`;
  for (let first = 0; first < runs.length; first += LOGS_AT_A_TIME) {
    const some = runs.slice(first, first + LOGS_AT_A_TIME);
    const ids = some.map(({ gameId }) => gameId);
    const logs = await store.report((db) => logsOfPlayer(db, playerId, ids));
    yield* some.map((run, index) =>
      listItem(first + index, {
        ...run,
        assisted: run.assisted === 1,
        singleSteps: run.singleSteps === 1,
        joinedAt: date(run.joinedAt),
        touchedAt: date(run.touchedAt),
        finishedAt: date(run.finishedAt),
        log: logs.get(run.gameId) ?? null,
      }),
    );
  }
  yield '\n], "gamesStarted": [';
  for (const [index, game] of games.entries()) {
    const recipe = game.closedAt === null ? null : JSON.parse(game.recipe);
    const dates = { createdAt: date(game.createdAt), closedAt: date(game.closedAt) };
    yield listItem(index, { ...game, ...dates, recipe });
  }
  yield '\n]}\n';
}

function listItem(index: number, item: object): string {
  return `${index > 0 ? ',' : ''}\n${JSON.stringify(item)}`;
}
