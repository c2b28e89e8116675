// Boards as text: a player's choice of them, a co-op game's board, and the map.

import { teamRun } from '../game/kinds/coop.js';
import { hasSharedToken } from '../game/kinds/traits.js';
import { isRefusal, type Refusal, refuse } from '../game/refusal.js';
import { needsBends } from '../game/runs/moves.js';
import { enter } from '../game/runs/run.js';
import { hasPlayer, type PlayerScene } from '../game/seeing/description.js';
import { boardScene } from '../game/seeing/sight.js';
import type { Db } from '../store/db.js';
import { runsOf } from '../store/queries/locked-game.js';
import { dropTextChoice, saveTextChoice, wantsText } from '../store/queries/text-choices.js';
import { type Board, enterBoard } from './board.js';
import { type Card, cardOf } from './cards.js';
import { type Actor, actOnce, type Play } from './play.js';
import { progressOf } from './progress.js';
import { lockTarget } from './target.js';

export interface MapView {
  readonly gameId: string;
  readonly scene: PlayerScene;
  readonly withBends: boolean;
}

/**
 * The board last touched. A co-op game has none, but a player who wants text gets its card in
 * words.
 */
export function bringBoardBack(
  play: Play,
  actor: Actor,
  asText: boolean | null,
): Promise<Board | Card | Refusal> {
  return actOnce(play, actor, async (tx) => {
    if (asText !== null) await (asText ? saveTextChoice : dropTextChoice)(tx, actor.playerId);
    const board = await enterBoard(tx, play, actor, 'lastTouched');
    const shared = isRefusal(board) && board.refused === 'playedOnCard' && board.game;
    const isWanted = shared && (await wantsText(tx, actor.playerId));
    return isWanted ? teamCard(tx, play, actor, shared.id) : board;
  });
}

export function readsText(play: Play, { playerId }: Actor): Promise<boolean> {
  return play.store.read((db) => wantsText(db, playerId));
}

export function readTeamCard(play: Play, actor: Actor, gameId: string): Promise<Card | Refusal> {
  return play.store.transaction((tx) => teamCard(tx, play, actor, gameId));
}

async function teamCard(tx: Db, play: Play, actor: Actor, gameId: string): Promise<Card | Refusal> {
  const locked = await lockTarget(tx, play, actor, { gameId });
  if (isRefusal(locked)) return locked;
  return hasSharedToken(locked.game) ? cardOf(tx, locked.game) : refuse('unknownGame');
}

/** The map of a board that the player has already opened. */
export function readMap(play: Play, actor: Actor, gameId: string): Promise<MapView | Refusal> {
  return play.store.transaction(async (tx) => {
    const locked = await lockTarget(tx, play, actor, { gameId });
    if (isRefusal(locked)) return locked;
    const { game, run: own } = locked;
    const hasBoard = own !== null && own.state !== 'watching';
    if (!hasSharedToken(game) && !hasBoard) return refuse('unknownGame');
    const run = hasSharedToken(game)
      ? teamRun(await runsOf(tx, gameId))
      : enter(game, own, actor, actor.at);
    if (isRefusal(run)) return run;
    const scene = boardScene(game, run, progressOf(game, run));
    if (!hasPlayer(scene)) return refuse('logPruned', game);
    return { gameId, scene, withBends: needsBends(game, run) };
  });
}
