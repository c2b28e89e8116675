// What a player's request does to their run.

import { modeOf } from '../../maze/puzzle.js';
import { type Move, WAIT } from '../../maze/rule.js';
import type { Game, GameFacts } from '../game.js';
import { allowsInput, onlyInput } from '../kinds/race.js';
import { traitsOf } from '../kinds/traits.js';
import { type Refusal, refuse } from '../refusal.js';
import { settleSoon } from '../time/deadlines.js';
import { appendEntry, hasUndoOrRestart, letterOf, type Progress, RESTART, UNDO } from './log.js';
import type { Stride } from './route.js';
import { clockStart, type Input, isOver, type Run, refuseEnded } from './run.js';
import { freeMoves, NO_WALK, type Walk, walkArrow, walkRoute } from './walks.js';

type OnTheMaze =
  | { readonly type: 'arrow'; readonly move: Move }
  | { readonly type: 'route'; readonly strides: readonly Stride[] }
  | { readonly type: 'undo' }
  | { readonly type: 'restart' };

/** Everything that a player can do on a board. */
export type MoveRequest =
  OnTheMaze | { readonly type: 'toggleSteps' } | { readonly type: 'giveUp' };

export interface Moved {
  /** The same object as before, unless the move changed the game. */
  readonly game: Game;
  readonly run: Run;
  readonly walk: Walk;
}

/**
 * In characters. It is enough to explore the largest maze twice, and bounds the cost of a press.
 */
const MAX_LOG_LENGTH = 250_000;

/** `progress` is that of the run's log. A request that does not come from Discord says `from` where. */
export function makeMove(
  game: Game,
  run: Run,
  progress: Progress,
  request: MoveRequest,
  at: number,
  from?: 'live',
): Moved | Refusal {
  const ended = refuseEnded(game, run, at);
  if (ended) return ended;

  const revised = { ...run, revision: run.revision + 1 };
  if (request.type === 'toggleSteps') {
    return { game, run: { ...revised, singleSteps: !run.singleSteps }, walk: NO_WALK };
  }
  if (request.type === 'giveUp') {
    return { game: settleSoon(game, at), run: { ...revised, state: 'gaveUp' }, walk: NO_WALK };
  }

  const input = from ?? inputOf(game, request);
  const refusal = refuseRequest(game, progress, request, input);
  if (refusal) return refusal;

  const log = run.log ?? '';
  const { walk, letters, counted } = carryOut(request, run, progress);
  if (letters === '') return { game, run, walk };
  // A player's moves can arrive out of order.
  const time = Math.max(at - clockStart(game, run), run.time);
  const longer = appendEntry(log, time, letters);
  if (longer.length > MAX_LOG_LENGTH) return refuse('runTooLong', game);

  const used = inputsAfter(run, input);
  const tried = run.tried + counted;
  const steps = modeOf(game.pieces).isPlain
    ? tried
    : progress.lineLengthAfter(letters === UNDO || letters === RESTART ? letters : walk.states);
  const moved = { ...revised, time, input: used, log: longer, steps, tried };
  const changed = run.tried === 0 ? { ...game, movers: game.movers + 1 } : game;
  return walk.outcome === 'exit'
    ? { ...finish(changed, { ...moved, assisted: run.assisted || isOver(game, at) }), walk }
    : { game: changed, run: moved, walk };
}

/** In a mode a player can be stranded, so undoing and restarting are open to typists too. */
function inputOf(game: Game, { type }: MoveRequest): Input | null {
  if (type === 'route') return 'typing';
  return type === 'arrow' || modeOf(game.pieces).isPlain ? 'buttons' : null;
}

/** The page is much the fastest way to play, so one move on it makes a live run. */
function inputsAfter({ input: earlier }: Run, input: Input | null): Run['input'] {
  if (earlier === null || input === null || earlier === input) return earlier ?? input;
  return earlier === 'live' || input === 'live' ? 'live' : 'both';
}

function refuseRequest(
  game: Game,
  { state, rules, canUndo, canRestart }: Progress,
  request: OnTheMaze,
  input: Input | null,
): Refusal | null {
  const only = onlyInput(game);
  const isBarred = input ? input !== only : only === 'live';
  if (only && isBarred) return refuse(`${only}Only`, game);
  if (request.type === 'undo') return canUndo ? null : refuse('nothingToUndo', game);
  if (request.type === 'restart') return canRestart ? null : refuse('atTheStart', game);
  const moves = request.type === 'route' ? request.strides : [request];
  if (rules.ways <= WAIT && moves.some(({ move }) => move === 'wait'))
    return refuse('noWaiting', game);
  return rules.isCaught(state) ? refuse('caught', game) : null;
}

/** `letters` is what the log gains, and `counted` what the run's moves tried do. */
function carryOut(
  request: OnTheMaze,
  { singleSteps }: Run,
  progress: Progress,
): { walk: Walk; letters: string; counted: number } {
  if (request.type === 'undo' || request.type === 'restart') {
    return { walk: NO_WALK, letters: request.type === 'undo' ? UNDO : RESTART, counted: 0 };
  }
  const { rules, state } = progress;
  const walk =
    request.type === 'route'
      ? walkRoute(rules, state, request.strides, MAX_LOG_LENGTH)
      : walkArrow(rules, state, request.move, singleSteps);
  const isFree = freeMoves(progress, walk, request.type === 'arrow');
  const letters = walk.moves.map((move, index) => letterOf(move, isFree[index])).join('');
  return { walk, letters, counted: isFree.filter((free) => !free).length };
}

/** Whether the player has to make each turn of a corridor, with no arrow to follow it for them. */
export function needsBends(game: GameFacts, { singleSteps }: Pick<Run, 'singleSteps'>): boolean {
  return singleSteps || !allowsInput(game, 'buttons');
}

function finish(game: Game, run: Run): { game: Game; run: Run } {
  const finishedAt = clockStart(game, run) + run.time;
  return {
    game: settleSoon({ ...game, finishers: game.finishers + 1 }, finishedAt),
    run: { ...run, state: 'finished', finishedAt, isFirstTry: isFirstTry(game, run) },
  };
}

/** A move that was tried and is not in the line was taken back, if only by walking back over it. */
function isFirstTry(game: Game, { assisted, steps, tried, log }: Run): boolean {
  if (modeOf(game.pieces).isPlain || traitsOf(game).isPractice || assisted) return false;
  return tried === steps && !hasUndoOrRestart(log ?? '');
}
