import { type Game, graceEnd, hasStarted, takesMoves } from '../game.js';
import { traitsOf } from '../kinds/traits.js';
import { type Refusal, refuse } from '../refusal.js';
import { MINUTE } from '../time/time.js';

export type RunState =
  /** Started the game, was challenged to it or saw its solution, but has not opened a board. */
  | 'watching'
  | 'running'
  | 'finished'
  | 'gaveUp'
  /** Gave up a round, and the rest of the match with it. */
  | 'left'
  /** The player's data was deleted. This marker stops a second attempt until the game closes. */
  | 'erased';

export type Input = 'buttons' | 'typing' | 'live';

export interface Player {
  readonly playerId: string;
  readonly name: string;
}

/** One player's one attempt at one game. */
export interface Run extends Player {
  readonly gameId: string;
  /** Where the player last touched it. Only a daily can change channel. */
  readonly channelId: string;
  readonly state: RunState;
  /** Used a hint, saw the solution or got out once it was public, and so takes no place. */
  readonly assisted: boolean;
  /** Rises with each change to the board. A button that carries an older one does nothing. */
  readonly revision: number;
  readonly singleSteps: boolean;
  /** The player's choice when they last opened this board, so that a press need not look it up. */
  readonly asText: boolean;
  readonly input: Input | 'both' | null;
  /** The moves as `log.ts` writes them. Null once pruned. */
  readonly log: string | null;
  /** What a medal goes by: in a classic maze every step, and in a mode the moves of the line. */
  readonly steps: number;
  /** The steps or moves made, with those that were taken back. It is above 0 once the player has moved. */
  readonly tried: number;
  /** Got out of a mode's puzzle unassisted, with no move taken back. */
  readonly isFirstTry: boolean;
  /** The clock at the latest move, which for a finished run is its result. */
  readonly time: number;
  readonly joinedAt: number;
  readonly touchedAt: number;
  readonly finishedAt: number | null;
  /** Null also while the run is struck. */
  readonly place: number | null;
  /** Whether a moderator took this one result out. */
  readonly isVoid: boolean;
  /** Whether a moderator keeps its player off the server's boards. The store sets it on a new run. */
  readonly isExcluded: boolean;
  /** While the run is struck, the place that it would have if it counted. */
  readonly heldPlace: number | null;
  /** When the player posted their result in a daily, which they may do once. */
  readonly sharedAt: number | null;
  /** Whether a challenge named this player, which makes it a duel with its host. */
  readonly isOpponent: boolean;
  /** How many moves each load of the live page has had saved, as in "k3f9x2ab:12 p0q8m1zz:3". */
  readonly pages: string;
}

/** A run that has lain untouched for longer no longer counts as being played. */
export const ATTENTION_SPAN = 10 * MINUTE;

export function newRun(game: Game, player: Player, state: RunState, at: number): Run {
  return {
    gameId: game.id,
    playerId: player.playerId,
    name: player.name,
    channelId: game.channelId,
    state,
    assisted: false,
    revision: 0,
    singleSteps: false,
    asText: false,
    input: null,
    log: '',
    steps: 0,
    tried: 0,
    isFirstTry: false,
    time: 0,
    joinedAt: at,
    touchedAt: at,
    finishedAt: null,
    place: null,
    isVoid: false,
    isExcluded: false,
    heldPlace: null,
    sharedAt: null,
    isOpponent: false,
    pages: '',
  };
}

/** A struck run is played like any other, but is on no board or card, and earns no place or title. */
export function isStruck(run: Pick<Run, 'isVoid' | 'isExcluded'>): boolean {
  return run.isVoid || run.isExcluded;
}

export function hasEnded(run: Run): boolean {
  return run.state !== 'watching' && run.state !== 'running';
}

/** Whether the player can still move. */
export function isLive(game: Game, run: Run | null): boolean {
  return run?.state === 'running' && takesMoves(game);
}

/**
 * The run that a player gets by opening a board: their own, or a new one if they may join. Only
 * one who `pressedPlay` starts a clock of their own.
 */
export function enter(
  game: Game,
  run: Run | null,
  player: Player,
  at: number,
  pressedPlay = false,
): Run | Refusal {
  const { token, entry, clock } = traitsOf(game);
  if (token === 'shared') return refuse(game.phase === 'closed' ? 'closed' : 'playedOnCard', game);
  if (!hasStarted(game)) {
    if (game.phase === 'closed') return refuseUnstarted(game);
    return run ? { ...refuseUnstarted(game), hasJoined: true } : refuse('notJoined', game);
  }
  if (run?.state === 'erased') return refuse('erased', game);
  if (run && run.state !== 'watching') return run;
  if (isOver(game, at)) return refuse('closed', game);
  if (entry === 'joined') return refuse('notRacing', game);
  if (clock === 'own' && !pressedPlay) return refuse('notBegun', game);
  return { ...(run ?? newRun(game, player, 'running', at)), state: 'running', joinedAt: at };
}

export function refuseUnstarted(game: Game): Refusal {
  if (game.phase === 'closed') return refuse('neverStarted', game);
  if (game.startsAt === null) return refuse('notStarted', game);
  return { ...refuse('countingDown', game), until: game.startsAt };
}

/** A game stays open a little past its end, but only for moves that were made in time. */
export function isOver(game: Game, at: number): boolean {
  return game.phase === 'closed' || (game.endsAt !== null && at >= game.endsAt);
}

/** Why this run cannot change at this moment, if it cannot. */
export function refuseEnded(game: Game, run: Run, at: number): Refusal | null {
  if (run.state === 'finished') return refuse('finished', game);
  if (!takesMoves(game) || at >= (graceEnd(game) ?? Infinity)) return refuse('closed', game);
  return hasEnded(run) ? refuse('gaveUp', game) : null;
}

/** When the maze appeared: to everyone on the card, or to this player alone. */
export function clockStart(game: Game, run: Run): number {
  return traitsOf(game).clock === 'own' ? run.joinedAt : (game.startsAt ?? run.joinedAt);
}

/** All that is kept of a run whose player asked for their data to be deleted. */
export function erasedRun(game: Game, playerId: string): Run {
  return newRun(game, { playerId, name: '' }, 'erased', game.createdAt);
}
