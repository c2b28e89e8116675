import { type Game, hasStarted, isFogged, takesMoves } from '../game.js';
import { hasSharedToken, traitsOf } from '../kinds/traits.js';
import { type Refusal, refuse } from '../refusal.js';
import {
  ATTENTION_SPAN,
  hasEnded,
  isLive,
  newRun,
  type Player,
  type Run,
  refuseEnded,
  refuseUnstarted,
} from '../runs/run.js';

export interface Peek {
  /** Null for a caller who never played a game that has closed. */
  readonly run: Run | null;
  readonly isPublic: boolean;
  /** Whether this look is what took away the caller's chance of a place. */
  readonly forfeits: boolean;
}

function refuseLocked(game: Game): Refusal | null {
  if (!hasStarted(game)) return refuseUnstarted(game);
  const isLocked = traitsOf(game).spoilers === 'afterClose' && game.phase !== 'closed';
  return isLocked ? refuse(hasSharedToken(game) ? 'playedOnCard' : 'raceLocked', game) : null;
}

/** One who may still finish a closed game has to do so unaided, as the others did. */
function isPastSpoiling(game: Game, run: Run | null): boolean {
  return game.phase === 'closed' && !isLive(game, run);
}

export function peek(game: Game, run: Run | null, player: Player, at: number): Peek | Refusal {
  const locked = refuseLocked(game);
  if (locked) return locked;
  if (isPastSpoiling(game, run))
    return { run, isPublic: traitsOf(game).reach !== 'host', forfeits: false };
  const isFree = traitsOf(game).spoilers === 'free' || (run && hasEnded(run));
  if (isFree) return { run, isPublic: false, forfeits: false };
  // Only the author of a challenge is assisted before their run.
  const mustWait = traitsOf(game).spoilers === 'afterOwnRun' && !run?.assisted;
  if (mustWait) return refuse('dailyLocked', game);
  const assisted = { ...(run ?? newRun(game, player, 'watching', at)), assisted: true };
  return { run: assisted, isPublic: false, forfeits: !run?.assisted };
}

export function refuseHint(game: Game): Refusal | null {
  const hasNone = traitsOf(game).spoilers === 'afterOwnRun' && takesMoves(game);
  return hasNone ? refuse('dailyHint', game) : refuseLocked(game);
}

export function takeHint(game: Game, run: Run, at: number): Run | Refusal {
  return refuseEnded(game, run, at) ?? { ...run, assisted: traitsOf(game).spoilers !== 'free' };
}

export function refuseReview(game: Game, run: Run | null): Refusal | null {
  const locked = refuseLocked(game);
  if (locked) return locked;
  if (run?.state !== 'finished') return refuse('notFinished', game);
  return run.log === null ? refuse('logPruned', game) : null;
}

/** While a game is open, its replay is for finishers. */
export function refuseReplay(game: Game, run: Run | null): Refusal | null {
  const mayWatch = isPastSpoiling(game, run) || run?.state === 'finished';
  return refuseLocked(game) ?? (mayWatch ? null : refuse('notFinished', game));
}

/** The racers' whereabouts would help one who is still racing, and in fog would show the maze. */
export function refuseWatch(game: Game, run: Run | null): Refusal | null {
  if (!traitsOf(game).canBeWatched) return refuse('unknownGame');
  if (!hasStarted(game)) return refuseUnstarted(game);
  if (game.phase === 'closed') return refuse('closed', game);
  if (run && !hasEnded(run)) return refuse('stillRacing', game);
  return isFogged(game) && run?.state !== 'finished' ? refuse('foggedToWatchers', game) : null;
}

export function canReveal(game: Game, playerId: string): boolean {
  return traitsOf(game).canBeRevealed && game.phase === 'running' && game.hostId === playerId;
}

export function refuseReveal(
  game: Game,
  runs: readonly Run[],
  playerId: string,
  at: number,
): Refusal | null {
  if (game.phase === 'closed') return refuse('closed', game);
  if (!canReveal(game, playerId)) return refuse('notYourMaze', game);
  const isMidRun = (run: Run): boolean =>
    run.playerId !== playerId && run.state === 'running' && at - run.touchedAt < ATTENTION_SPAN;
  return runs.some(isMidRun) ? refuse('othersRunning', game) : null;
}
