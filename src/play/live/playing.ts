// What a player does on the page. It ends in the same steps as a press does.

import { type Game, isFogged } from '../../game/game.js';
import { practiceOf } from '../../game/kinds/practice.js';
import { traitsOf } from '../../game/kinds/traits.js';
import { isRefusal, type Reason } from '../../game/refusal.js';
import type { Moved } from '../../game/runs/moves.js';
import {
  makePageMove,
  type Offer,
  offersTo,
  type PageMove,
  savedFrom,
  withSaved,
} from '../../game/runs/page-moves.js';
import { enter, type Run, refuseEnded } from '../../game/runs/run.js';
import { NO_WALK } from '../../game/runs/walks.js';
import { inSightOf } from '../../game/seeing/sight.js';
import type { Cell } from '../../maze/maze.js';
import type { Db } from '../../store/db.js';
import { findGame } from '../../store/queries/locked-game.js';
import { giveUp, keepMove } from '../board.js';
import { goOnToNextPuzzle } from '../kinds/puzzlers.js';
import { stayInMatch } from '../kinds/racers.js';
import type { Play } from '../play.js';
import { progressOf } from '../progress.js';
import { puzzleAfter } from '../puzzles.js';
import { originOf, recipeAfter, soloGame, startPrivately } from '../start.js';
import type { Locked } from '../target.js';
import { look, type PageState, pageState } from './looking.js';
import { actorOf, lockVisited, type Visit } from './visits.js';

export interface Batch {
  /** The caller has checked that the link leads to it. */
  readonly gameId: string;
  readonly revision: number;
  readonly first: number;
  readonly moves: readonly PageMove[];
}

/** All that there is to tell of a batch that was played as it was sent. */
export interface Played {
  readonly saved: number;
  readonly run: Omit<Run, 'log'>;
  readonly logged: string;
  readonly sighted: readonly { cell: Cell; passages: number; isGoal: boolean }[];
}

/** Null if the link has ended. */
export function playBatch(
  play: Play,
  visit: Visit,
  batch: Batch,
): Promise<Played | PageState | null> {
  return play.store.transaction(async (tx) => {
    const locked = await lockVisited(tx, play, visit, batch.gameId);
    if (!locked) return null;
    const { game, run } = locked;
    const refusing = async (refused: Reason | null, now = locked): Promise<PageState> => ({
      ...(await pageState(tx, visit, now)),
      refused,
    });
    if (!run || visit.pass.role === 'watcher') return refusing('notRacing');
    const actor = actorOf(visit, run);
    await stayInMatch(tx, actor, game, run);
    const entered = enter(game, run, actor, visit.at);
    const barred = isRefusal(entered) ? entered : refuseEnded(game, run, visit.at);
    if (barred) return refusing(barred.refused);
    const isStale = batch.revision !== run.revision || batch.first < savedFrom(run, visit.page);
    if (isStale) return refusing('stale');

    const seen = seenBy(game, run);
    const { moved, refused } = playMoves(game, run, batch.moves, visit.at);
    const saved = batch.first + batch.moves.length;
    const kept = withSaved(moved.run, visit.page, saved);
    const sighted = seen ? newlySighted(game, seen, seenBy(game, kept)) : [];
    const after = await keepMove(tx, play, actor, locked, { ...moved, run: kept });
    if (refused || kept.state !== 'running') return refusing(refused, { game: after, run: kept });
    const { log, ...rest } = kept;
    return { saved, run: rest, logged: log?.slice(run.log?.length) ?? '', sighted };
  });
}

/** As far as the exit, or the first that the rules refuse. */
function playMoves(
  game: Game,
  run: Run,
  moves: readonly PageMove[],
  at: number,
): { moved: Moved; refused: Reason | null } {
  let moved: Moved = { game, run, walk: NO_WALK };
  for (const move of moves) {
    const { game, run } = moved;
    const progress = progressOf(game, run);
    const next = makePageMove(game, run, progress, move, at - move.ago);
    if (isRefusal(next)) return { moved, refused: next.refused };
    // The page's word spaces moves within a replay, but a result is timed by its arrival.
    const isLast = next.run.state !== 'running';
    moved = isLast ? (makePageMove(game, run, progress, move, at) as Moved) : next;
    if (isLast) break;
  }
  return { moved, refused: null };
}

function seenBy(game: Game, run: Run): Uint8Array | null {
  return isFogged(game) ? inSightOf(game.maze, progressOf(game, run).walked) : null;
}

function newlySighted(
  { maze }: Game,
  before: Uint8Array,
  after: Uint8Array | null,
): Played['sighted'] {
  const cells: Cell[] = [];
  after?.forEach((isSeen, cell) => {
    if (isSeen && !before[cell]) cells.push(cell);
  });
  const goals = new Set(maze.goals);
  return cells.map((cell) => ({ cell, passages: maze.passages[cell], isGoal: goals.has(cell) }));
}

/** Something that is not on offer changes nothing. Null if the link has ended. */
export async function choose(
  play: Play,
  visit: Visit,
  id: string,
  offer: Offer,
): Promise<PageState | null> {
  const refused = await (offer === 'giveUp'
    ? giveUpOffered(play, visit, id)
    : goOn(play, visit, id, offer));
  const state = await look(play, visit);
  return state && { ...state, refused: refused ?? state.refused };
}

/** Null unless the offer stands. */
async function lockOffered(
  tx: Db,
  play: Play,
  visit: Visit,
  id: string,
  offer: Offer,
): Promise<(Locked & { run: Run }) | null> {
  const { game, run } = (await lockVisited(tx, play, visit, id)) ?? {};
  if (!game || !run || visit.pass.role === 'watcher') return null;
  return offersTo(game, run).includes(offer) ? { game, run } : null;
}

function giveUpOffered(play: Play, visit: Visit, id: string): Promise<Reason | null> {
  return play.store.transaction(async (tx) => {
    const locked = await lockOffered(tx, play, visit, id, 'giveUp');
    const refusal = locked && (await giveUp(tx, play, actorOf(visit, locked.run), locked));
    return refusal?.refused ?? null;
  });
}

/** The new game is the next of the same series, so a link follows it, and asking twice makes one. */
async function goOn(play: Play, visit: Visit, id: string, offer: Offer): Promise<Reason | null> {
  const last = await play.store.transaction((tx) => lockOffered(tx, play, visit, id, offer));
  if (!last) return null;
  const actor = actorOf(visit, last.run);
  if (traitsOf(last.game).followsPlayer) {
    const board = await goOnToNextPuzzle(play, actor);
    return isRefusal(board) ? board.refused : null;
  }
  const origin = { ...originOf(actor), series: last.game.series, number: last.game.number + 1 };
  const recipe = recipeAfter(last.game, offer === 'harder' ? offer : 'same');
  const game =
    offer === 'retry'
      ? practiceOf(last.game, origin)
      : soloGame(origin, puzzleAfter(play, id, { recipe }));
  return play.store.transaction(async (tx) => {
    const isOffered = await lockOffered(tx, play, visit, id, offer);
    if (!isOffered || (await findGame(tx, game.id))) return null;
    const board = await startPrivately(tx, actor, game);
    return isRefusal(board) ? board.refused : null;
  });
}
