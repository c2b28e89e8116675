// Gathering racers. Rounds start and end by their deadlines, in `lifecycle.ts`.

import type { Race } from '../../game/game.js';
import {
  joinRace,
  leaveRace,
  openLobby,
  type RaceOptions,
  rematch,
  startRace,
} from '../../game/kinds/race.js';
import { isRefusal, type Refusal, refuse } from '../../game/refusal.js';
import { hasEnded, type Run } from '../../game/runs/run.js';
import { type GameView, viewOf } from '../../game/seeing/view.js';
import type { Db } from '../../store/db.js';
import { deleteRun, runsOf, saveRun, updateGame } from '../../store/queries/locked-game.js';
import { type Card, cardOf } from '../cards.js';
import { refreshCard } from '../lifecycle.js';
import { noteName } from '../names.js';
import { type Actor, actOnce, type Play } from '../play.js';
import { anotherLike, type MazeRequest, puzzleAfter, puzzleFor } from '../puzzles.js';
import { originOf, startWithCard, storeWithCard } from '../start.js';
import { lockTarget } from '../target.js';

export async function hostRace(
  play: Play,
  actor: Actor,
  request: MazeRequest,
  options: RaceOptions,
): Promise<Card | Refusal> {
  const lobby = openLobby(originOf(actor), await puzzleFor(play, request), options, [actor]);
  return startWithCard(play, actor, lobby);
}

export function join(play: Play, actor: Actor, gameId: string): Promise<GameView | Refusal> {
  return actOnRace(play, actor, gameId, async (tx, game, runs) => {
    const joined = joinRace(game, runs, actor, actor.at);
    if (isRefusal(joined)) return joined;
    await saveRun(tx, joined.run);
    await noteName(tx, actor);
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

export function hostRematch(play: Play, actor: Actor, gameId: string): Promise<Card | Refusal> {
  return actOnRace(play, actor, gameId, async (tx, last, runs) => {
    const puzzle = puzzleAfter(play, last.id, anotherLike(last));
    const round = rematch(last, runs, originOf(actor), actor, puzzle);
    if (isRefusal(round)) return round;
    const card = await storeWithCard(tx, actor, round);
    if (isRefusal(card)) return card;
    await keepRace(tx, { ...last, rules: { ...last.rules, followedBy: 'rematch' } }, actor.at);
    return card;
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
