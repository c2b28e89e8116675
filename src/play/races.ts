// Gathering racers. Rounds start and end by their deadlines, in `lifecycle.ts`.

import type { Race } from '../game/game.js';
import {
  joinRace,
  leaveRace,
  openLobby,
  type RaceOptions,
  rematch,
  startRace,
} from '../game/race.js';
import { isRefusal, type Refusal, refuse } from '../game/refusal.js';
import type { Run } from '../game/run.js';
import { hasEnded } from '../game/run.js';
import type { GameView } from '../game/view.js';
import { viewOf } from '../game/view.js';
import type { Db } from '../store/db.js';
import { updateGame } from '../store/games.js';
import { deleteRun, runsOf, saveRun } from '../store/runs.js';
import { addCard, type Card, type CardAccess, cardOf } from './cards.js';
import { refreshCard, similarPuzzle, storeNewGame } from './lifecycle.js';
import { type Actor, actOnce, type Play } from './play.js';
import { type MazeRequest, originOf, puzzleFor, refuseNewCard } from './start.js';
import { lockTarget } from './target.js';

export function hostRace(
  play: Play,
  actor: Actor,
  request: MazeRequest,
  options: RaceOptions,
  access: CardAccess,
): Promise<Card | Refusal> {
  const lobby = openLobby(originOf(actor), puzzleFor(play, request), options, [actor]);
  return actOnce(play, actor, async (tx) => {
    const refusal = await refuseNewCard(tx, actor);
    if (refusal) return refusal;
    await storeNewGame(tx, lobby);
    return addCard(tx, lobby.game, access);
  });
}

export function join(play: Play, actor: Actor, gameId: string): Promise<GameView | Refusal> {
  return actOnRace(play, actor, gameId, async (tx, game, runs) => {
    const joined = joinRace(game, runs, actor, actor.at);
    if (isRefusal(joined)) return joined;
    await saveRun(tx, joined.run);
    return viewOf(await keepRace(tx, joined.game, actor.at));
  });
}

/** Leaving a running round forfeits it, so unless the racer `isSure`, that is only offered. */
export function leave(
  play: Play,
  actor: Actor,
  gameId: string,
  isSure: boolean,
): Promise<GameView | 'wouldForfeit' | Refusal> {
  return actOnRace(play, actor, gameId, async (tx, game, runs) => {
    const left = leaveRace(game, runs, actor.playerId, actor.at);
    if (isRefusal(left)) return left;
    const isMidRun = runs.some((run) => run.playerId === actor.playerId && !hasEnded(run));
    if (left.run && isMidRun && !isSure) return 'wouldForfeit' as const;
    if (left.run) await saveRun(tx, left.run);
    else await deleteRun(tx, gameId, actor.playerId);
    return viewOf(await keepRace(tx, left.game, actor.at));
  });
}

export function start(play: Play, actor: Actor, gameId: string): Promise<Card | Refusal> {
  return actOnRace(play, actor, gameId, async (tx, game) => {
    const started = startRace(game, actor.playerId, actor.at);
    return isRefusal(started) ? started : cardOf(tx, await keepRace(tx, started, actor.at));
  });
}

export function hostRematch(
  play: Play,
  actor: Actor,
  gameId: string,
  access: CardAccess,
): Promise<Card | Refusal> {
  return actOnRace(play, actor, gameId, async (tx, last, runs) => {
    const refusal = await refuseNewCard(tx, actor);
    if (refusal) return refusal;
    const round = rematch(last, runs, originOf(actor), actor, similarPuzzle(play, last));
    if (isRefusal(round)) return round;
    await keepRace(tx, { ...last, rules: { ...last.rules, followedBy: 'rematch' } }, actor.at);
    await storeNewGame(tx, round);
    return addCard(tx, round.game, access);
  });
}

function actOnRace<T>(
  play: Play,
  actor: Actor,
  gameId: string,
  work: (tx: Db, game: Race, runs: readonly Run[]) => Promise<T>,
): Promise<T | Refusal> {
  return actOnce<T | Refusal>(play, actor, async (tx) => {
    const locked = await lockTarget(tx, play, actor, { gameId });
    if (isRefusal(locked)) return locked;
    if (locked.game.kind !== 'race') return refuse('unknownGame');
    return work(tx, locked.game, await runsOf(tx, gameId));
  });
}

async function keepRace(tx: Db, game: Race, at: number): Promise<Race> {
  await updateGame(tx, game);
  await refreshCard(tx, game, at);
  return game;
}
