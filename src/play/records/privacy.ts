// Deleting a player's data.

import { settleSoon } from '../../game/deadlines.js';
import { type Game, hasStarted } from '../../game/game.js';
import { withoutRacer } from '../../game/kinds/race.js';
import { traitsOf } from '../../game/kinds/traits.js';
import type { Refusal } from '../../game/refusal.js';
import { erasedRun } from '../../game/run.js';
import type { Db } from '../../store/db.js';
import { lockGame, updateGame } from '../../store/queries/games.js';
import { deletePlayer, openGamesOfPlayer } from '../../store/queries/personal.js';
import { deleteRun, findRun, runsOf, saveRun } from '../../store/queries/runs.js';
import { refreshCard } from '../lifecycle.js';
import { type Actor, actOnce, type Play } from '../play.js';

export interface Erasure {
  /** The open games that keep a marker of the player's attempt. */
  readonly markers: number;
}

export function eraseData(play: Play, actor: Actor): Promise<Erasure | Refusal> {
  return actOnce(play, actor, async (tx) => {
    let markers = 0;
    for (const id of await openGamesOfPlayer(tx, actor.playerId)) {
      const game = await lockGame(tx, id);
      if (!game || traitsOf(game).reach === 'host' || game.phase === 'closed') continue;
      if (await withdraw(tx, game, actor)) markers++;
      await refreshCard(tx, game, actor.at);
    }
    await deletePlayer(tx, actor.playerId);
    return { markers };
  });
}

/** Whether it left a marker. Only one who has had a board or seen the solution needs it. */
async function withdraw(tx: Db, game: Game, { playerId, at }: Actor): Promise<boolean> {
  if (game.kind === 'race' && !hasStarted(game)) {
    await updateGame(tx, withoutRacer(game, await runsOf(tx, game.id), playerId, at));
    return false;
  }
  const run = await findRun(tx, game.id, playerId);
  if (traitsOf(game).token === 'shared' || (run?.state === 'watching' && !run.assisted)) {
    await deleteRun(tx, game.id, playerId);
    return false;
  }
  await saveRun(tx, erasedRun(game, playerId));
  await updateGame(tx, settleSoon(game, at));
  return true;
}
