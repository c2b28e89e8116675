import {
  type Game,
  type GameFacts,
  gameBase,
  hasStarted,
  type Origin,
  type Race,
  type RaceRules,
} from '../game.js';
import type { GradedPuzzle } from '../recipe.js';
import { type Refusal, refuse } from '../refusal.js';
import { hasEnded, type Input, newRun, type Player, type Run } from '../runs/run.js';
import { settleSoon } from '../time/deadlines.js';
import { MINUTE, SECOND } from '../time/time.js';

export const MAX_RACERS = 50;
export const MAX_ROUNDS = 9;
export const DEFAULT_MINUTES = 5;
export const MAX_MINUTES = 60;

/** Counted from the latest join. */
const LOBBY_LIMIT = 15 * MINUTE;
const COUNTDOWN = 5 * SECOND;
/** Between rounds, and before a rematch: time to watch the replay, or to leave. */
const INTERMISSION = 20 * SECOND;
/** Later than this the racers have probably gone, so a rematch gathers new ones in a lobby. */
const REMATCH_WINDOW = 10 * MINUTE;

export type RaceOptions = Omit<RaceRules, 'followedBy'>;

export interface Round {
  readonly game: Race;
  readonly runs: readonly Run[];
}

export function openLobby(
  origin: Origin,
  puzzle: GradedPuzzle,
  options: RaceOptions,
  racers: readonly Player[],
): Round {
  const game: Race = {
    ...gameBase(origin, puzzle),
    kind: 'race',
    rules: { ...options, followedBy: null },
    phase: 'lobby',
    startsAt: null,
    dueAt: origin.at + LOBBY_LIMIT,
  };
  return { game, runs: racers.map((racer) => newRun(game, racer, 'running', origin.at)) };
}

function refuseClosed(game: Race): Refusal {
  return refuse(hasStarted(game) ? 'closed' : 'neverStarted', game);
}

export function joinRace(
  game: Race,
  runs: readonly Run[],
  player: Player,
  at: number,
): { game: Race; run: Run } | Refusal {
  if (game.phase === 'closed') return refuseClosed(game);
  const racers = runs.filter((run) => !hasEnded(run));
  if (racers.some((run) => run.playerId === player.playerId)) {
    return { ...refuse('alreadyJoined', game), hasJoined: true };
  }
  if (game.phase === 'running') return refuse('raceUnderWay', game);
  if (racers.length >= MAX_RACERS) return refuse('raceFull', game);
  const dueAt = game.phase === 'lobby' ? at + LOBBY_LIMIT : game.dueAt;
  const hostId = game.hostId ?? player.playerId;
  return { game: { ...game, hostId, dueAt }, run: newRun(game, player, 'running', at) };
}

/** Before the round starts the run is dropped (null). During it, a finish that was made stands. */
export function leaveRace(
  game: Race,
  runs: readonly Run[],
  playerId: string,
  at: number,
): { game: Race; run: Run | null } | Refusal {
  if (game.phase === 'closed') return refuseClosed(game);
  const run = runs.find((each) => each.playerId === playerId);
  if (!run || run.state === 'erased' || run.state === 'left') return refuse('notRacing', game);
  if (game.phase !== 'running') return { game: withoutRacer(game, runs, playerId, at), run: null };
  if (run.state === 'finished') return refuse('leavingTooSoon', game);
  const { dueAt } = settleSoon(game, at);
  return { game: { ...game, dueAt }, run: { ...run, state: 'left', revision: run.revision + 1 } };
}

/** A host who goes hands over to whoever joined first, and an empty lobby is due to close. */
export function withoutRacer(game: Race, runs: readonly Run[], playerId: string, at: number): Race {
  const [heir] = runs
    .filter((run) => run.playerId !== playerId && !hasEnded(run))
    .sort((a, b) => a.joinedAt - b.joinedAt);
  const hostId = game.hostId === playerId ? (heir?.playerId ?? null) : game.hostId;
  return { ...game, hostId, dueAt: heir ? game.dueAt : at };
}

export function startRace(game: Race, playerId: string, at: number): Race | Refusal {
  if (game.phase === 'closed') return refuseClosed(game);
  if (game.hostId !== playerId) return refuse('notHost', game);
  if (game.phase !== 'lobby') return refuse('raceUnderWay', game);
  return countDown(game, at + COUNTDOWN);
}

/** How long a round's countdown lasts. A round made exactly one intermission early had no lobby. */
export function countdownOf({ createdAt, startsAt }: GameFacts): number {
  return startsAt === createdAt + INTERMISSION ? INTERMISSION : COUNTDOWN;
}

function countDown(game: Race, startsAt: number): Race {
  return { ...game, phase: 'countdown', startsAt, dueAt: startsAt };
}

export function tookPart(game: Race, run: Run): boolean {
  return run.revision > 0 || run.touchedAt > (game.startsAt ?? 0);
}

/** Those who left or never opened a board are dropped, or each later round would wait for them. */
function stillRacing(game: Race, runs: readonly Run[]): Run[] {
  return runs.filter((run) => tookPart(game, run) && run.state !== 'left');
}

/** A racer who was working from the card when time ran out shows only now that they are playing. */
export function rejoin(next: Race, runs: readonly Run[], player: Player, at: number): Run | null {
  const isIn = runs.some((run) => run.playerId === player.playerId);
  if (isIn || next.phase === 'closed' || runs.length >= MAX_RACERS) return null;
  // As in `nextRound`, commands go on meaning the round that has just ended.
  return { ...newRun(next, player, 'running', at), touchedAt: at - 1 };
}

export function hasRoundsToCome(game: GameFacts): boolean {
  if (game.kind !== 'race') return false;
  const { rounds, followedBy } = game.rules;
  return game.phase === 'closed' ? followedBy === 'round' : game.number < rounds;
}

export function isMatchOver(game: GameFacts): boolean {
  return game.kind === 'race' && game.phase === 'closed' && !hasRoundsToCome(game);
}

export function hasNextRound(game: Race, runs: readonly Run[]): boolean {
  const wasPlayedOut = game.ending === 'complete' || game.ending === 'timeUp';
  return wasPlayedOut && game.number < game.rules.rounds && stillRacing(game, runs).length > 0;
}

export function nextRound(
  last: Race,
  runs: readonly Run[],
  puzzle: GradedPuzzle,
  at: number,
): Round {
  const racers = stillRacing(last, runs);
  const origin = { ...last, number: last.number + 1, at };
  const round = openLobby(origin, puzzle, last.rules, racers);
  return {
    game: countDown(round.game, at + INTERMISSION),
    // Until the new maze appears, commands go on meaning the round that has just ended.
    runs: round.runs.map((run, index) => ({ ...run, touchedAt: racers[index].touchedAt - 1 })),
  };
}

/** The same racers again, or once they have had time to go, a lobby for whoever asks. */
export function rematch(
  last: Race,
  runs: readonly Run[],
  origin: Origin,
  host: Player,
  puzzle: GradedPuzzle,
): Round | Refusal {
  if (!isMatchOver(last)) return refuse('raceUnderWay', last);
  if (last.rules.followedBy === 'rematch') return refuse('rematchExists', last);
  const racers = stillRacing(last, runs);
  const isPrompt = origin.at - (last.closedAt ?? 0) <= REMATCH_WINDOW;
  if (!isPrompt || racers.length === 0) return openLobby(origin, puzzle, last.rules, [host]);
  if (!racers.some((run) => run.playerId === host.playerId)) return refuse('racersRematch', last);
  const round = openLobby(origin, puzzle, last.rules, racers);
  return { ...round, game: countDown(round.game, origin.at + INTERMISSION) };
}

/** The one way to move that a race allows, if it allows only one. */
export function onlyInput(game: GameFacts): Input | null {
  return game.kind === 'race' && game.rules.input !== 'any' ? game.rules.input : null;
}

export function allowsInput(game: GameFacts, input: Input): boolean {
  return (onlyInput(game) ?? input) === input;
}

/** How long a round may last. Null for any other game. */
export function timeLimitOf(game: GameFacts): number | null {
  return game.kind === 'race' ? game.rules.minutes * MINUTE : null;
}

export function isRaceUnderWay(game: GameFacts): boolean {
  return game.kind === 'race' && game.phase === 'running';
}

/** A match is a race of several rounds. */
export function isMatchRound(game: Game): game is Race {
  return game.kind === 'race' && game.rules.rounds > 1;
}

export function isUnstartedRace(game: Game): game is Race {
  return game.kind === 'race' && !hasStarted(game);
}
