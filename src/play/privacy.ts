// A player's own data: handing it over, and deleting it.

import { settleSoon } from '../game/deadlines.js';
import { type Game, hasStarted } from '../game/game.js';
import { hasRivals } from '../game/kinds.js';
import { withoutRacer } from '../game/race.js';
import type { Refusal } from '../game/refusal.js';
import { erasedRun } from '../game/run.js';
import type { Db } from '../store/db.js';
import { lockGame, updateGame } from '../store/games.js';
import { deletePlayer, gamesOfHost, openGamesOfPlayer, runsOfPlayer } from '../store/personal.js';
import { runsOf, saveRun } from '../store/runs.js';
import { refreshCard } from './lifecycle.js';
import { type Actor, actOnce, type Play } from './play.js';

export interface Erasure {
  /** The open games that keep a marker of the player's attempt. */
  readonly markers: number;
}

/** No maze is in it, and nothing from which the maze of an open game could be made. */
export function exportData(play: Play, { playerId, at }: Actor): Promise<object> {
  const date = (moment: number | null): string | null =>
    moment === null ? null : new Date(moment).toISOString();

  return play.store.report(async (db) => ({
    playerId,
    exportedAt: date(at),
    runs: (await runsOfPlayer(db, playerId)).map((run) => ({
      ...run,
      assisted: run.assisted === 1,
      singleSteps: run.singleSteps === 1,
      joinedAt: date(run.joinedAt),
      touchedAt: date(run.touchedAt),
      finishedAt: date(run.finishedAt),
    })),
    gamesStarted: (await gamesOfHost(db, playerId)).map((game) => ({
      ...game,
      createdAt: date(game.createdAt),
      closedAt: date(game.closedAt),
      recipe: game.closedAt === null ? null : JSON.parse(game.recipe),
    })),
  }));
}

export function eraseData(play: Play, actor: Actor): Promise<Erasure | Refusal> {
  return actOnce(play, actor, async (tx) => {
    let markers = 0;
    for (const id of await openGamesOfPlayer(tx, actor.playerId)) {
      const game = await lockGame(tx, id);
      if (!game || !hasRivals(game) || game.phase === 'closed') continue;
      await withdraw(tx, game, actor);
      if (hasStarted(game)) markers++;
    }
    await deletePlayer(tx, actor.playerId);
    return { markers };
  });
}

async function withdraw(tx: Db, game: Game, { playerId, at }: Actor): Promise<void> {
  if (game.kind === 'race' && !hasStarted(game)) {
    await updateGame(tx, withoutRacer(game, await runsOf(tx, game.id), playerId, at));
  } else {
    await saveRun(tx, erasedRun(game, playerId));
    await updateGame(tx, settleSoon(game, at));
  }
  await refreshCard(tx, game, at);
}
