// Opening a board and playing on it.

import type { Game } from '../game/game.js';
import { streakOf } from '../game/kinds/daily.js';
import { canPractise } from '../game/kinds/practice.js';
import { type RatingChange, ratingChangeIn } from '../game/kinds/puzzler.js';
import { CARD_EDIT_GAP, hasRivals, traitsOf } from '../game/kinds/traits.js';
import { isRefusal, type Refusal, refuse } from '../game/refusal.js';
import { type Hint, hintFor } from '../game/runs/hints.js';
import { type Moved, type MoveRequest, makeMove } from '../game/runs/moves.js';
import type { Stride } from '../game/runs/route.js';
import { clockStart, enter, isLive, isStruck, type Run } from '../game/runs/run.js';
import type { Walk } from '../game/runs/walks.js';
import type { BoardScene } from '../game/seeing/scenes.js';
import { boardScene } from '../game/seeing/sight.js';
import { refuseHint, takeHint } from '../game/seeing/spoilers.js';
import { type GameView, viewOf } from '../game/seeing/view.js';
import { awaitsPlace, fewestMovesWin, type Standing, standingOf } from '../game/standings.js';
import { SECOND } from '../game/time/time.js';
import type { Db } from '../store/db.js';
import { latestInSeries } from '../store/queries/games.js';
import { findRun, saveRun, updateGame } from '../store/queries/locked-game.js';
import { findPuzzler } from '../store/queries/puzzlers.js';
import { countAhead, dailyRecord } from '../store/queries/runs.js';
import { wantsText } from '../store/queries/text-choices.js';
import { refuseAsCopy } from './copies.js';
import { postDailyCard } from './kinds/daily-card.js';
import { tellDecidedDuel } from './kinds/duels.js';
import { type PlaceOnTheDay, placeOnTheDay } from './kinds/past-days.js';
import { keepPuzzleResult } from './kinds/puzzler-results.js';
import { stayInMatch } from './kinds/racers.js';
import { catchUp, refreshCard } from './lifecycle.js';
import { noteName } from './names.js';
import { type Actor, actOnce, type Play } from './play.js';
import { progressOf } from './progress.js';
import { saysNoWayOut } from './stranding.js';
import {
  gameToMoveIn,
  type Locked,
  lockTarget,
  type Target,
  type TwoTargets,
  touched,
} from './target.js';

/** How often a race's card and its watchers' views catch up with the racers. */
const RACE_BEAT = 3 * SECOND;

export interface Board {
  readonly game: GameView;
  readonly standing: Standing;
  /** A player may always know their own count. */
  readonly steps: number;
  readonly tried: number;
  /** How long the clock had been running when the player opened their board. */
  readonly lateBy: number;
  readonly revision: number;
  readonly singleSteps: boolean;
  readonly asText: boolean;
  readonly scene: BoardScene;
  /** Whether the player can still move on it. */
  readonly isLive: boolean;
  readonly canUndo: boolean;
  readonly canRestart: boolean;
  readonly hasNoWayOut: boolean;
  readonly canShare: boolean;
  readonly canPractise: boolean;
  /** Whether this is a finish by someone who has yet to try `/puzzle`. */
  readonly leadsToJourney: boolean;
  /** Null unless one was asked for. */
  readonly hint: Hint | null;
  /** Where a finisher stands before places have settled. */
  readonly placeSoFar: number | null;
  /** Where a finisher of a past daily's puzzle would have stood on the day. */
  readonly onTheDay: PlaceOnTheDay | null;
  /** Whether this board answers the move that reached the exit. */
  readonly hasJustFinished: boolean;
  /** From the moment at which a rated puzzle is decided. */
  readonly ratingChange: RatingChange | null;
  /** On a finished daily, the days in a row that the player has solved. */
  readonly streak: number | null;
}

export interface MoveResult {
  readonly board: Board;
  readonly outcome: Walk | Refusal;
}

/** What a button on a board says about the board that it was drawn on. */
export interface ShownBoard {
  readonly gameId: string;
  readonly revision: number;
}

/** A press needs no receipt: if it arrives twice, it is stale the second time. */
export function press(
  play: Play,
  actor: Actor,
  shown: ShownBoard,
  move: MoveRequest,
): Promise<MoveResult | Refusal> {
  return play.store.transaction(async (tx) => {
    const locked = await lockTarget(tx, play, actor, shown);
    if (isRefusal(locked)) return locked;
    if (!locked.run || locked.run.state === 'watching') return refuse('unknownGame');
    const run = enter(locked.game, locked.run, actor, actor.at);
    if (isRefusal(run)) return run;
    if (run.revision === shown.revision) return playMove(tx, play, actor, locked, run, move);
    return { board: await boardOf(tx, locked.game, run), outcome: refuse('stale') };
  });
}

/** With no game named, the route goes to the game that the player must mean, or they are asked. */
export function typeRoute(
  play: Play,
  actor: Actor,
  strides: readonly Stride[],
  gameId?: string,
): Promise<MoveResult | TwoTargets | Refusal> {
  return actOnce<MoveResult | TwoTargets | Refusal>(play, actor, async (tx) => {
    const target = gameId === undefined ? await gameToMoveIn(tx, actor) : { gameId };
    if (typeof target === 'object' && 'between' in target) return target;
    const [locked, asText] = await lockForBoard(tx, play, actor, target);
    if (isRefusal(locked)) return locked;
    const run = enter(locked.game, locked.run, actor, actor.at);
    if (isRefusal(run)) return run;
    await stayInMatch(tx, actor, locked.game, run);
    return playMove(tx, play, actor, locked, { ...run, asText }, { type: 'route', strides });
  });
}

export function openBoard(play: Play, actor: Actor, target: Target): Promise<Board | Refusal> {
  return actOnce(play, actor, (tx) => enterBoard(tx, play, actor, target));
}

/** The board for whichever round the match has come to. */
export function openLatestRound(
  play: Play,
  actor: Actor,
  series: string,
): Promise<Board | Refusal> {
  return actOnce<Board | Refusal>(play, actor, async (tx) => {
    const gameId = await latestInSeries(tx, series);
    const board = gameId ? await enterBoard(tx, play, actor, { gameId }) : refuse('unknownGame');
    const isWaiting = !isRefusal(board) && board.game.phase === 'running' && !board.isLive;
    return isWaiting ? { refused: 'roundStillOn', game: board.game } : board;
  });
}

export function showHint(play: Play, actor: Actor): Promise<Board | Refusal> {
  return actOnce(play, actor, async (tx) => {
    const [locked, asText] = await lockForBoard(tx, play, actor, 'lastTouched');
    if (isRefusal(locked)) return locked;
    const barred = refuseHint(locked.game) ?? (await refuseAsCopy(tx, actor, locked.game));
    const entered = barred ?? enter(locked.game, locked.run, actor, actor.at);
    const run = isRefusal(entered) ? entered : takeHint(locked.game, entered, actor.at);
    if (isRefusal(run)) return run;
    await keepRun(tx, actor, locked, { ...run, asText });
    const isFirst = run.assisted && !locked.run?.assisted;
    return boardOf(tx, locked.game, { ...run, asText }, isFirst ? 'first' : 'later');
  });
}

/** Locks the game, and reads the player's choice of text in the same round trip. */
function lockForBoard(
  tx: Db,
  play: Play,
  actor: Actor,
  target: Target,
): Promise<[Locked | Refusal, asText: boolean]> {
  return Promise.all([lockTarget(tx, play, actor, target), wantsText(tx, actor.playerId)]);
}

export async function enterBoard(
  tx: Db,
  play: Play,
  actor: Actor,
  target: Target,
): Promise<Board | Refusal> {
  const [locked, asText] = await lockForBoard(tx, play, actor, target);
  if (isRefusal(locked)) return locked;
  const entered = enter(locked.game, locked.run, actor, actor.at, target !== 'lastTouched');
  if (isRefusal(entered)) return entered;
  const run = { ...entered, asText };
  await keepRun(tx, actor, locked, run);
  return boardOf(tx, locked.game, run);
}

async function playMove(
  tx: Db,
  play: Play,
  actor: Actor,
  locked: Locked,
  run: Run,
  move: MoveRequest,
): Promise<MoveResult> {
  const moved = makeMove(locked.game, run, progressOf(locked.game, run), move, actor.at);
  if (isRefusal(moved)) {
    await keepRun(tx, actor, locked, run);
    return { board: await boardOf(tx, locked.game, run), outcome: moved };
  }
  const game = await keepMove(tx, play, actor, locked, moved);
  const hasJustFinished = moved.walk.outcome === 'exit';
  // Only the store knows whether a new run is excluded.
  const stored = locked.run ? null : await findRun(tx, game.id, actor.playerId);
  return {
    board: { ...(await boardOf(tx, game, stored ?? moved.run)), hasJustFinished },
    outcome: moved.walk,
  };
}

/** For a caller who shows no board afterwards. Null unless it is refused. */
export async function giveUp(
  tx: Db,
  play: Play,
  actor: Actor,
  locked: Locked,
): Promise<Refusal | null> {
  const { game, run } = locked;
  if (!run) return refuse('unknownGame');
  const moved = makeMove(game, run, progressOf(game, run), { type: 'giveUp' }, actor.at);
  if (isRefusal(moved)) return moved;
  await keepMove(tx, play, actor, locked, moved);
  return null;
}

/** Saves a move with all that follows from it, and gives the game as it then stands. */
export async function keepMove(
  tx: Db,
  play: Play,
  actor: Actor,
  locked: Locked,
  moved: Moved,
): Promise<Game> {
  await keepRun(tx, actor, locked, moved.run);
  if (moved.game !== locked.game) await updateGame(tx, moved.game);
  if (moved.walk.outcome === 'exit') await postDailyCard(tx, actor, moved.game);
  // A solo game has nobody to wait for, so it closes with the move that ends it.
  return catchUp(tx, play, moved.game, actor.at);
}

/** Saves the actor's run, and queues an edit of the card if the card would show the difference. */
export async function keepRun(tx: Db, actor: Actor, locked: Locked, run: Run): Promise<void> {
  await saveRun(tx, touched(run, actor));
  const isNewName = run.name !== locked.run?.name || run.name !== actor.name;
  if (isNewName && run.state !== 'erased') await noteName(tx, actor);
  const isNews = run.state !== locked.run?.state || run.assisted !== locked.run.assisted;
  if (isNews && run.state !== 'watching') await refreshCard(tx, locked.game, actor.at);
  else if (run.log !== locked.run?.log) await refreshMoveCounts(tx, locked, actor.at);
  if (isNews) await tellDecidedDuel(tx, locked.game, run, actor.at);
  if (isNews) await keepPuzzleResult(tx, locked, run, actor.at);
}

/**
 * A race's card counts moves. A racer's first move in each beat queues an edit for the beat's end.
 */
async function refreshMoveCounts(tx: Db, { game, run }: Locked, at: number): Promise<void> {
  const beatOf = (moment: number): number => Math.floor(moment / RACE_BEAT);
  if (!traitsOf(game).isBrief || (run?.log && beatOf(run.touchedAt) === beatOf(at))) return;
  await refreshCard(tx, game, at, RACE_BEAT - (at % RACE_BEAT) + CARD_EDIT_GAP / 2);
}

/** With `asked`, the board has a hint. The first is the one that makes a run assisted. */
export async function boardOf(
  tx: Db,
  game: Game,
  run: Run,
  asked?: 'first' | 'later',
): Promise<Board> {
  const isContest = hasRivals(game) && awaitsPlace(run) && !isStruck(run);
  const isOut = run.state === 'finished';
  const addsToStreak = traitsOf(game).hasStreak && isOut;
  // These share one round trip, and a move that finishes nothing needs none of them.
  const [ahead, days, onTheDay, puzzler] = await Promise.all([
    isContest ? countAhead(tx, run, fewestMovesWin(game, game.pieces.mode)) : null,
    addsToStreak ? dailyRecord(tx, game.series, run.playerId, game.number) : null,
    placeOnTheDay(tx, game, run),
    isOut ? findPuzzler(tx, run.playerId) : null,
  ]);
  const progress = progressOf(game, run);
  const hint = asked ? hintFor(progress, run.singleSteps, asked === 'first') : null;
  return {
    game: viewOf(game, true),
    lateBy: run.joinedAt - clockStart(game, run),
    standing: standingOf(game, run),
    steps: run.steps,
    tried: run.tried,
    revision: run.revision,
    singleSteps: run.singleSteps,
    asText: run.asText,
    scene: boardScene(game, run, progress, hint?.steps, hint?.idea),
    hint,
    isLive: isLive(game, run),
    canUndo: progress.canUndo,
    canRestart: progress.canRestart,
    hasNoWayOut: isLive(game, run) && saysNoWayOut(game, progress),
    canShare: addsToStreak && run.sharedAt === null && !isStruck(run),
    canPractise: canPractise(game, run),
    leadsToJourney: isOut && !puzzler,
    placeSoFar: ahead === null ? null : ahead + 1,
    onTheDay,
    hasJustFinished: false,
    ratingChange: ratingChangeIn(game, run),
    streak: days && streakOf(days).current,
  };
}
