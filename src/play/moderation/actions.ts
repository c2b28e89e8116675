// What a moderator does. Each action that changes anything is written in the server's log.

import { type Game, gameId } from '../../game/game.js';
import { dailySeries } from '../../game/kinds/daily.js';
import { traitsOf } from '../../game/kinds/traits.js';
import { canBeStopped, stop } from '../../game/moderation.js';
import type { Refusal } from '../../game/refusal.js';
import { type GameView, viewOf } from '../../game/seeing/view.js';
import type { Db } from '../../store/db.js';
import { latestInSeries, newestWithResults, openCards } from '../../store/queries/games.js';
import { findRun, runsOf } from '../../store/queries/locked-game.js';
import { insertModeration, latestVoid } from '../../store/queries/records/moderation.js';
import { setExclusion } from '../../store/queries/records/striking.js';
import type { ModerationRow } from '../../store/schema.js';
import { commitChange, currentGame } from '../lifecycle.js';
import { type Actor, actOnce, type Play } from '../play.js';
import { reviseTitles } from '../records/titles.js';
import { refreshCardsShowing, strike } from './striking.js';

/** In place of a daily's number, this means the channel's latest game. */
export const LATEST_IN_CHANNEL = 0;

export type Outcome =
  | {
      readonly outcome: 'voided' | 'restored' | 'ended' | 'alreadyVoid' | 'noResult' | 'notVoid';
      readonly game: GameView;
    }
  | { readonly outcome: 'excluded' | 'readmitted' | 'alreadyExcluded' | 'nothingToRestore' }
  | { readonly outcome: 'noGame' | 'noSuchDaily' | 'nothingToEnd' };

type Answer = Promise<Outcome | Refusal>;

/** With no `number`, it is today's daily if the player has a result there, or else the channel's latest game. */
export function voidResult(
  play: Play,
  actor: Actor,
  playerId: string,
  number: number | null,
): Answer {
  return actOnce(play, actor, async (tx) => {
    const today = number === null && (await todayIfFinished(tx, play, actor, playerId));
    const game = today || (await gameNumbered(tx, play, actor, number ?? LATEST_IN_CHANNEL));
    return 'outcome' in game ? game : setVoid(tx, actor, game, playerId, true);
  });
}

/** The player's new runs are excluded from now on, and `applyExclusions` sees to the earlier ones. */
export function exclude(play: Play, actor: Actor, playerId: string): Answer {
  return actOnce<Outcome>(play, actor, async (tx) => {
    if (!(await setExclusion(tx, { scopeId: actor.scopeId, playerId }, true)))
      return { outcome: 'alreadyExcluded' };
    await record(tx, actor, { action: 'exclude', playerId, isPending: 1 });
    return { outcome: 'excluded' };
  });
}

/** With no `number`, it lifts the player's exclusion, or if they have none, undoes their latest void. */
export function restore(play: Play, actor: Actor, playerId: string, number: number | null): Answer {
  const { scopeId, at } = actor;
  return actOnce<Outcome>(play, actor, async (tx) => {
    if (number !== null) {
      const game = await gameNumbered(tx, play, actor, number);
      return 'outcome' in game ? game : setVoid(tx, actor, game, playerId, false);
    }
    if (await setExclusion(tx, { scopeId, playerId }, false)) {
      await record(tx, actor, { action: 'restore', playerId, isPending: 1 });
      return { outcome: 'readmitted' };
    }
    const id = await latestVoid(tx, scopeId, playerId);
    const game = id && (await currentGame(tx, play, id, at));
    return game ? setVoid(tx, actor, game, playerId, false) : { outcome: 'nothingToRestore' };
  });
}

/** Closes the newest game in the channel that can be stopped. */
export function endGame(play: Play, actor: Actor): Answer {
  async function endNewest(tx: Db): Promise<Outcome> {
    const newest = (await openCards(tx, actor.channelId)).find(canBeStopped);
    if (!newest) return { outcome: 'nothingToEnd' };
    const game = await currentGame(tx, play, newest.id, actor.at);
    // Its deadline may have closed it just now, and begun its next round.
    if (!game || game.phase === 'closed') return endNewest(tx);
    const stopped = await commitChange(
      tx,
      play,
      game,
      stop(game, await runsOf(tx, game.id), actor.at),
      actor.at,
    );
    await record(tx, actor, { action: 'end', gameId: game.id });
    return { outcome: 'ended', game: viewOf(stopped) };
  }
  return actOnce(play, actor, endNewest);
}

async function todayIfFinished(
  tx: Db,
  play: Play,
  actor: Actor,
  playerId: string,
): Promise<Game | null> {
  const id = await latestInSeries(tx, dailySeries(actor.scopeId));
  const game = id === null ? null : await currentGame(tx, play, id, actor.at);
  return game?.phase === 'running' && (await findRun(tx, game.id, playerId))?.state === 'finished'
    ? game
    : null;
}

async function gameNumbered(
  tx: Db,
  play: Play,
  actor: Actor,
  number: number,
): Promise<Game | Outcome> {
  const isDaily = number !== LATEST_IN_CHANNEL;
  const id = isDaily
    ? gameId(dailySeries(actor.scopeId), number)
    : await newestWithResults(tx, actor.channelId);
  const game = id && (await currentGame(tx, play, id, actor.at));
  return game || { outcome: isDaily ? 'noSuchDaily' : 'noGame' };
}

async function setVoid(
  tx: Db,
  actor: Actor,
  game: Game,
  playerId: string,
  isVoid: boolean,
): Promise<Outcome> {
  const run = await findRun(tx, game.id, playerId);
  if (run?.state !== 'finished') return { outcome: 'noResult', game: viewOf(game) };
  if (run.isVoid === isVoid)
    return { outcome: isVoid ? 'alreadyVoid' : 'notVoid', game: viewOf(game) };
  await strike(tx, game, run, { isVoid });
  await refreshCardsShowing(tx, game, actor.at);
  if (traitsOf(game).hasStreak) await reviseTitles(tx, game.scopeId, [game.number], actor.at);
  await record(tx, actor, { action: isVoid ? 'void' : 'restore', playerId, gameId: game.id });
  return { outcome: isVoid ? 'voided' : 'restored', game: viewOf(game) };
}

function record(
  tx: Db,
  actor: Actor,
  entry: Pick<ModerationRow, 'action'> & Partial<ModerationRow>,
): Promise<void> {
  const { scopeId, at, interactionId, playerId: moderatorId } = actor;
  return insertModeration(tx, {
    scopeId,
    at,
    interactionId,
    moderatorId,
    playerId: null,
    gameId: null,
    isPending: 0,
    ...entry,
  });
}
