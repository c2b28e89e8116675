// Which game an interaction means.

import { type Game, isWithinReach } from '../game/game.js';
import { type Refusal, refuse } from '../game/refusal.js';
import { ATTENTION_SPAN, type Run } from '../game/run.js';
import { DAY, SECOND } from '../game/time.js';
import type { Db } from '../store/db.js';
import { findGame, lockGame, newestCard } from '../store/games.js';
import { findRun, lastTouchedRun, readRunAhead } from '../store/runs.js';
import { catchUp } from './lifecycle.js';
import type { Actor, Play } from './play.js';

/** A button names its game. A command means the one last touched, or for a move, one to move in. */
export type Target = { readonly gameId: string } | 'lastTouched' | 'movable';

/** A game, locked and up to date, with the actor's run in it. */
export interface Locked {
  readonly game: Game;
  readonly run: Run | null;
}

/** It bounds the search. An older unfinished run is still reached through its buttons. */
const OLDEST_MOVABLE_RUN = 7 * DAY;
/** How long after a game closes a player may still be typing a route for it. */
const STILL_TYPING = 30 * SECOND;

export async function lockTarget(
  tx: Db,
  play: Play,
  actor: Actor,
  target: Target,
): Promise<Locked | Refusal> {
  const id = await gameMeant(tx, actor, target);
  if (id === undefined) return refuse('noMaze');
  const [stored] = await Promise.all([lockGame(tx, id), readRunAhead(tx, id, actor.playerId)]);
  if (!stored || !isWithinReach(stored, actor, actor.playerId)) return refuse('unknownGame');
  const game = await catchUp(tx, play, stored, actor.at);
  return { game, run: await findRun(tx, id, actor.playerId) };
}

/** The run as the player's latest, under the name that they go by now. */
export function touched(run: Run, { name, channelId, at }: Actor): Run {
  if (run.state === 'erased') return run;
  return { ...run, name, channelId, touchedAt: Math.max(run.touchedAt, at) };
}

async function gameMeant(tx: Db, actor: Actor, target: Target): Promise<string | undefined> {
  if (typeof target === 'object') return target.gameId;
  const last = (await lastTouchedRun(tx, actor, actor.at - DAY, 'any'))?.gameId;
  if (target === 'movable' && !(last && (await wasJustCutOff(tx, actor, last)))) {
    const movable = await movableGame(tx, actor);
    if (movable) return movable;
  }
  // For a move, there is nothing to move in, and the last maze can at least say why.
  return last ?? (await newestCard(tx, actor.channelId, 'any'))?.id;
}

/** A route that comes a moment too late must be refused, not walked in some other maze. */
async function wasJustCutOff(tx: Db, actor: Actor, gameId: string): Promise<boolean> {
  const closedAt = (await findGame(tx, gameId))?.closedAt;
  if (!closedAt || actor.at - closedAt > STILL_TYPING) return false;
  return (await findRun(tx, gameId, actor.playerId))?.state === 'running';
}

async function movableGame(tx: Db, actor: Actor): Promise<string | undefined> {
  const run = await lastTouchedRun(tx, actor, actor.at - OLDEST_MOVABLE_RUN, 'unfinished');
  if (run && actor.at - run.touchedAt <= ATTENTION_SPAN) return run.gameId;
  const card = await newestCard(tx, actor.channelId, 'open');
  return run && run.touchedAt >= (card?.createdAt ?? 0) ? run.gameId : card?.id;
}
