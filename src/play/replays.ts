// Looking on: a replay that a player asks for, and a running race.

import type { Game } from '../game/game.js';
import { teamRun } from '../game/kinds/coop.js';
import { hasSharedToken, traitsOf } from '../game/kinds/traits.js';
import { isRefusal, type Refusal, refuse } from '../game/refusal.js';
import type { Run } from '../game/runs/run.js';
import { logsOf, logsToReplay, type RunLogs } from '../game/seeing/review.js';
import { refuseReplay, refuseWatch } from '../game/seeing/spoilers.js';
import { type GameView, viewOf } from '../game/seeing/view.js';
import { inOrder, type Standing, standings } from '../game/standings.js';
import type { Db } from '../store/db.js';
import { saveWatcher, watchersOf } from '../store/queries/cards.js';
import { runsOf } from '../store/queries/locked-game.js';
import { refuseAsCopy } from './copies.js';
import { underLatestNames } from './names.js';
import { type Actor, actOnce, type Play } from './play.js';
import { lockTarget } from './target.js';

/** Each watcher costs an edit every few seconds, by token and so outside Discord's 50 a second. */
export const MAX_WATCHERS = 25;

export interface Replay {
  readonly game: GameView;
  readonly logs: RunLogs;
}

export interface RaceView extends Replay {
  readonly standings: readonly Standing[];
}

/** The logs of all who moved, or in a co-op game of the one token, which the caller must name. */
export async function replayOf(db: Db, game: Game, runs: readonly Run[]): Promise<RunLogs> {
  if (hasSharedToken(game)) return logsToReplay(game, [teamRun(runs)]);
  return logsToReplay(game, await underLatestNames(db, game.scopeId, inOrder(game, runs)));
}

/**
 * While a game is open, its replay shows the finishers, or for a challenge the player and the
 * leader.
 */
export function showReplay(play: Play, actor: Actor, gameId: string): Promise<Replay | Refusal> {
  return play.store.transaction(async (tx) => {
    const locked = await lockTarget(tx, play, actor, { gameId });
    if (isRefusal(locked)) return locked;
    const { game, run } = locked;
    const refusal = refuseReplay(game, run) ?? (await refuseAsCopy(tx, actor, game));
    if (refusal) return refusal;

    const runs = inOrder(game, await runsOf(tx, gameId));
    if (runs.some(({ log }) => log === null)) return refuse('logPruned', game);
    const finishers = runs.filter(({ state }) => state === 'finished');
    const rival = finishers.filter(({ playerId }) => playerId !== actor.playerId).slice(0, 1);
    if (game.phase !== 'closed' && rival.length === 0) return refuse('nobodyElse', game);
    const soFar = traitsOf(game).earlyReplay === 'headToHead' && run ? [run, ...rival] : finishers;
    const logs = await replayOf(tx, game, game.phase === 'closed' ? runs : soFar);
    return logs.racers.length > 0 ? { game: viewOf(game), logs } : refuse('logPruned', game);
  });
}

/** The answer to this interaction is then kept up to date, for as long as its token lasts. */
export function watch(play: Play, actor: Actor, gameId: string): Promise<RaceView | Refusal> {
  const { playerId, access, locale, at } = actor;
  return actOnce(play, actor, async (tx) => {
    const locked = await lockTarget(tx, play, actor, { gameId });
    if (isRefusal(locked)) return locked;
    const { game, run } = locked;
    const refusal = refuseWatch(game, run);
    if (refusal) return refusal;
    const others = (await watchersOf(tx, gameId, at)).filter((it) => it.playerId !== playerId);
    if (others.length >= MAX_WATCHERS) return refuse('tooManyWatchers', game);
    const { token, tokenExpiresAt } = access;
    await saveWatcher(tx, { gameId, playerId, token, tokenExpiresAt, locale });
    return raceView(tx, game);
  });
}

export async function raceView(db: Db, game: Game): Promise<RaceView> {
  const runs = await underLatestNames(db, game.scopeId, inOrder(game, await runsOf(db, game.id)));
  return { game: viewOf(game), logs: logsOf(game, runs), standings: standings(game, runs) };
}
