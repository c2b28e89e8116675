// Serving a player's puzzle: the one that is open, or else the next leg or a rung that suits them.

import { type Game, gameId } from '../../game/game.js';
import { legGame, legIn, type Puzzler, puzzleOrigin, ratedGame } from '../../game/kinds/puzzler.js';
import {
  afterResults,
  chooseRung,
  ladderOf,
  NEWCOMER,
  type Rung,
  SCORES,
} from '../../game/rating.js';
import type { Recipe } from '../../game/recipe.js';
import { isRefusal, type Refusal, refuse } from '../../game/refusal.js';
import { newRun } from '../../game/runs/run.js';
import { JOURNEY, type Leg } from '../../journey/journey.js';
import type { Mode } from '../../maze/puzzle.js';
import { seededRandom } from '../../maze/random.js';
import type { Db } from '../../store/db.js';
import { latestInSeries } from '../../store/queries/games.js';
import { insertGame, saveRun } from '../../store/queries/locked-game.js';
import { savePuzzlersName } from '../../store/queries/names.js';
import {
  addPuzzler,
  findPuzzler,
  summedPulls,
  updatePuzzler,
} from '../../store/queries/puzzlers.js';
import { type Board, enterBoard, giveUp } from '../board.js';
import { currentGame } from '../lifecycle.js';
import { type Actor, actOnce, type Play } from '../play.js';
import { preparePuzzleAfter, puzzleAfter } from '../puzzles.js';
import { lockTarget } from '../target.js';

interface Served {
  readonly board: Board;
  readonly game: Game;
  readonly puzzler: Puzzler;
}

/** A mode, or null for all of them, holds from the next puzzle on. Without either, the last choice does. */
export function openPuzzle(
  play: Play,
  actor: Actor,
  keepsTo?: Mode | null,
): Promise<Board | Refusal> {
  return servePuzzle(play, (ladder) =>
    actOnce(play, actor, async (tx) => {
      const { playerId, interactionId: series } = actor;
      await addPuzzler(tx, { playerId, series, keepsTo: null, legs: {}, ...NEWCOMER });
      const served = await currentPuzzle(tx, play, actor, ladder, keepsTo);
      // A server's rating board has the players whose names it knows.
      await savePuzzlersName(tx, actor.scopeId, actor, actor.at);
      return served;
    }),
  );
}

/** For the live page, which has no interaction and must not wait: it is thrown any `Postponed`. */
export function goOnToNextPuzzle(play: Play, actor: Actor): Promise<Board | Refusal> {
  return servePuzzle(play, (ladder) =>
    play.store.tryTransaction((tx) => currentPuzzle(tx, play, actor, ladder)),
  );
}

/** Passes the open leg and all that are left, or if the player keeps to a mode, all of that mode's. */
export async function skipAhead(play: Play, actor: Actor, id: string): Promise<Board | Refusal> {
  await play.store.transaction(async (tx) => {
    const locked = await lockTarget(tx, play, actor, { gameId: id });
    if (isRefusal(locked) || !legIn(locked.game) || locked.game.phase === 'closed') return;
    await giveUp(tx, play, actor, locked);
    const puzzler = await findPuzzler(tx, actor.playerId);
    if (!puzzler) return;
    const passed = Object.fromEntries(legsLeft(puzzler).map((leg) => [leg.id, 'passed' as const]));
    await updatePuzzler(tx, actor.playerId, { legs: { ...puzzler.legs, ...passed } });
  });
  return openPuzzle(play, actor);
}

async function servePuzzle(
  play: Play,
  serve: (ladder: readonly Rung[]) => Promise<Served | Refusal>,
): Promise<Board | Refusal> {
  const readLadder = async (): Promise<Rung[]> => ladderOf(await play.store.report(summedPulls));
  const ladder = await play.maker.ladder.forceFetch('rungs', { context: readLadder });
  const served = await serve(ladder);
  if (isRefusal(served)) return served;
  // Nobody waits for this. If it fails, the puzzle is made when it is needed, and the fault is told then.
  prepareSuccessor(play, ladder, served).catch(() => {});
  return served.board;
}

async function currentPuzzle(
  tx: Db,
  play: Play,
  actor: Actor,
  ladder: readonly Rung[],
  keepsTo?: Mode | null,
): Promise<Served | Refusal> {
  const series = (await findPuzzler(tx, actor.playerId))?.series;
  const lastId = series && (await latestInSeries(tx, series));
  const last = lastId ? await currentGame(tx, play, lastId, actor.at) : null;
  // The player's row changes only under that lock, so it is read again now that the lock is held.
  if (keepsTo !== undefined) await updatePuzzler(tx, actor.playerId, { keepsTo });
  const puzzler = await findPuzzler(tx, actor.playerId);
  if (!puzzler) return refuse('unknownGame');

  const game = last?.phase === 'running' ? last : nextGame(play, puzzler, ladder, last, actor.at);
  // Two processes make the same id, and the slower one opens the other's puzzle.
  if (game !== last && (await insertGame(tx, game))) {
    await saveRun(tx, newRun(game, actor, 'running', actor.at));
  }
  const board = await enterBoard(tx, play, actor, { gameId: game.id });
  return isRefusal(board) ? board : { board, game, puzzler };
}

function nextGame(
  play: Play,
  puzzler: Puzzler,
  ladder: readonly Rung[],
  last: Game | null,
  at: number,
): Game {
  const origin = puzzleOrigin(puzzler, (last?.number ?? 0) + 1, at);
  const [leg, ...later] = legsLeft(puzzler);
  if (leg) {
    const count = legsFor(puzzler).length;
    const isOfOneMode = puzzler.keepsTo !== null;
    return legGame(origin, leg, { leg: leg.id, nth: count - later.length, count, isOfOneMode });
  }
  const { lastId, rung, recipe } = rungAfter(last, puzzler, ladder);
  return ratedGame(origin, puzzleAfter(play, lastId, { recipe }), puzzler, rung);
}

function legsFor({ keepsTo }: Puzzler): Leg[] {
  return JOURNEY.filter(({ pieces }) => keepsTo === null || pieces.mode === keepsTo);
}

function legsLeft(puzzler: Puzzler): Leg[] {
  return legsFor(puzzler).filter(({ id }) => !puzzler.legs[id]);
}

/** The same last game and rating give the same choice, so that its puzzle can be made ahead. */
function rungAfter(
  last: Game | null,
  puzzler: Puzzler,
  ladder: readonly Rung[],
): { lastId: string; rung: Rung; recipe: Recipe } {
  const lastId = gameId(puzzler.series, last?.number ?? 0);
  const wishes = { keepsTo: puzzler.keepsTo, lastMode: last?.pieces.mode ?? null };
  const rung = chooseRung(ladder, puzzler, wishes, seededRandom(lastId));
  return { lastId, rung, recipe: { mode: rung.mode, level: rung.level } };
}

/** Makes the puzzle that follows a win, which is the likeliest end, while the player is still thinking. */
async function prepareSuccessor(
  play: Play,
  ladder: readonly Rung[],
  { game, puzzler, board }: Served,
): Promise<void> {
  if (legsLeft(puzzler).some(({ id }) => id !== legIn(game))) return;
  const isAtStake = game.kind === 'rated' && !board.ratingChange;
  const skill = isAtStake ? afterResults(puzzler, [[game.rules.rung, SCORES.win]]) : puzzler;
  const { lastId, recipe } = rungAfter(game, { ...puzzler, ...skill }, ladder);
  await preparePuzzleAfter(play, lastId, { recipe });
}
