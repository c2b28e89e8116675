// What a player's request does to their run.

import type { Move } from '../maze/puzzle.js';
import { settleSoon } from './deadlines.js';
import type { Game, GameFacts } from './game.js';
import { appendEntry, letterOf, type Progress, UNDO } from './log.js';
import { type Refusal, refuse } from './refusal.js';
import type { Stride } from './route/parse.js';
import { clockStart, type Input, type Run, refuseEnded } from './run.js';
import { NO_WALK, type Walk, walkCorridor, walkRoute } from './walks.js';

/** Everything that a player can do on a board. */
export type MoveRequest =
  | { readonly type: 'arrow'; readonly move: Move }
  | { readonly type: 'route'; readonly strides: readonly Stride[] }
  | { readonly type: 'undo' }
  | { readonly type: 'toggleSteps' }
  | { readonly type: 'giveUp' };

export interface Moved {
  /** The same object as before, unless the move changed the game. */
  readonly game: Game;
  readonly run: Run;
  readonly walk: Walk;
}

/** Characters. Enough to explore the largest playable maze twice over, and it bounds a press. */
const MAX_LOG_LENGTH = 250_000;

/** `progress` is that of the run's log. */
export function makeMove(
  game: Game,
  run: Run,
  progress: Progress,
  request: MoveRequest,
  at: number,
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

  const input: Input = request.type === 'route' ? 'typing' : 'buttons';
  if (!allowsInput(game, input)) {
    return refuse(input === 'typing' ? 'buttonsOnly' : 'typingOnly', game);
  }
  const log = run.log ?? '';
  // A player's moves can arrive out of order.
  const time = Math.max(at - clockStart(game, run), run.time);
  const moved: Run = { ...revised, time, input: (run.input ?? input) === input ? input : 'both' };

  if (request.type === 'undo') {
    if (!progress.canUndo) return refuse('nothingToUndo', game);
    return { game, run: { ...moved, log: appendEntry(log, time, UNDO) }, walk: NO_WALK };
  }

  const walk = walkFor(request, run, progress);
  if (walk.steps.length === 0) return { game, run, walk };
  const longer = appendEntry(log, time, walk.steps.map(({ move }) => letterOf(move)).join(''));
  if (longer.length > MAX_LOG_LENGTH) return refuse('runTooLong', game);

  const walked = { ...moved, log: longer, steps: run.steps + walk.steps.length };
  const counted = run.steps === 0 ? { ...game, movers: game.movers + 1 } : game;
  return walk.steps.at(-1)?.outcome === 'exit'
    ? { ...finish(counted, walked), walk }
    : { game: counted, run: walked, walk };
}

export function allowsInput(game: GameFacts, input: Input): boolean {
  return game.kind !== 'race' || game.rules.input === 'any' || game.rules.input === input;
}

function walkFor(
  request: MoveRequest & { type: 'arrow' | 'route' },
  { singleSteps }: Run,
  { rules, state }: Progress,
): Walk {
  if (request.type === 'route') return walkRoute(rules, state, request.strides);
  const { move } = request;
  return singleSteps
    ? walkRoute(rules, state, [{ move, count: 1 }])
    : walkCorridor(rules, state, move);
}

function finish(game: Game, run: Run): { game: Game; run: Run } {
  const finishedAt = clockStart(game, run) + run.time;
  return {
    game: settleSoon({ ...game, finishers: game.finishers + 1 }, finishedAt),
    run: { ...run, state: 'finished', finishedAt },
  };
}
