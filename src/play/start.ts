// Starting a game.

import { CARD_LIMIT, type Game, gameBase, MAX_OPEN_GAMES, type Origin } from '../game/game.js';
import { canPractise, practiceOf } from '../game/kinds/practice.js';
import type { GradedPuzzle, Recipe } from '../game/recipe.js';
import { isRefusal, type Refusal, refuse } from '../game/refusal.js';
import { newRun } from '../game/runs/run.js';
import type { Change } from '../game/time/deadlines.js';
import { TOP_LEVEL } from '../maze/levels.js';
import type { Db } from '../store/db.js';
import { countCardsSince, countOpenGames } from '../store/queries/games.js';
import { wantsText } from '../store/queries/text-choices.js';
import { type Board, boardOf } from './board.js';
import { addCard, type Card } from './cards.js';
import { storeNewGame } from './lifecycle.js';
import { noteName } from './names.js';
import { type Actor, actOnce, type Play } from './play.js';
import { type MazeRequest, puzzleFor } from './puzzles.js';
import { lockTarget } from './target.js';

export function originOf(actor: Actor): Origin {
  return { series: actor.interactionId, number: 1, hostId: actor.playerId, ...actor };
}

async function refuseNewCard(tx: Db, actor: Actor): Promise<Refusal | null> {
  const recent = await countCardsSince(tx, actor.channelId, actor.at - CARD_LIMIT.within);
  return recent >= CARD_LIMIT.cards ? refuse('channelBusy') : refuseNewGame(tx, actor);
}

async function refuseNewGame(tx: Db, actor: Actor): Promise<Refusal | null> {
  const isAtLimit = (await countOpenGames(tx, actor.playerId)) >= MAX_OPEN_GAMES;
  return isAtLimit ? refuse('tooManyGames') : null;
}

export async function startOpenMaze(
  play: Play,
  actor: Actor,
  request: MazeRequest,
): Promise<Card | Refusal> {
  const base = gameBase(originOf(actor), await puzzleFor(play, request));
  const game: Game = { kind: 'open', rules: null, ...base };
  return startWithCard(play, actor, { game, runs: [newRun(game, actor, 'watching', actor.at)] });
}

export function startWithCard(play: Play, actor: Actor, created: Change): Promise<Card | Refusal> {
  return actOnce(play, actor, (tx) => storeWithCard(tx, actor, created));
}

export async function storeWithCard(
  tx: Db,
  actor: Actor,
  created: Change,
): Promise<Card | Refusal> {
  const refusal = await refuseNewCard(tx, actor);
  if (refusal) return refusal;
  await storeNewGame(tx, created);
  return addCard(tx, actor, created.game);
}

export async function startSoloMaze(
  play: Play,
  actor: Actor,
  request: MazeRequest,
): Promise<Board | Refusal> {
  const puzzle = await puzzleFor(play, request);
  return actOnce(play, actor, (tx) => startPrivately(tx, actor, soloGame(originOf(actor), puzzle)));
}

export function soloGame(origin: Origin, puzzle: GradedPuzzle): Game<'solo'> {
  return { kind: 'solo', rules: null, ...gameBase(origin, puzzle) };
}

/** Another try at a private puzzle that the player finished over par. */
export function practise(play: Play, actor: Actor, gameId: string): Promise<Board | Refusal> {
  return actOnce<Board | Refusal>(play, actor, async (tx) => {
    const locked = await lockTarget(tx, play, actor, { gameId });
    if (isRefusal(locked)) return locked;
    const { game, run } = locked;
    if (!run || !canPractise(game, run)) return refuse('unknownGame');
    return startPrivately(tx, actor, practiceOf(game, originOf(actor)));
  });
}

/** A solo maze like one that the player has played, or a level up from it. */
export async function playAgain(
  play: Play,
  actor: Actor,
  gameId: string,
  which: 'same' | 'harder',
): Promise<Board | Refusal> {
  const last = await play.store.transaction((tx) => lockTarget(tx, play, actor, { gameId }));
  if (isRefusal(last)) return last;
  return startSoloMaze(play, actor, { recipe: recipeAfter(last.game, which) });
}

export function recipeAfter(last: Game, which: 'same' | 'harder'): Recipe {
  const { seed: _, ...recipe } = last.recipe;
  const { level, pieces } = last;
  const harder = which === 'harder' && level !== null && level < TOP_LEVEL;
  return { ...recipe, mode: pieces.mode, ...(harder && { level: level + 1 }) };
}

export async function startPrivately(tx: Db, actor: Actor, game: Game): Promise<Board | Refusal> {
  const refusal = await refuseNewGame(tx, actor);
  if (refusal) return refusal;
  const asText = await wantsText(tx, actor.playerId);
  const run = { ...newRun(game, actor, 'running', actor.at), asText };
  await storeNewGame(tx, { game, runs: [run] });
  await noteName(tx, actor);
  return boardOf(tx, game, run);
}
