// One token that anybody may move. Two players take turns. With three or more a move needs two of
// them, so one alone can do nothing against two who agree.
//
// The team has the run with the move log. A member's run is used differently:
// - Its log holds their last choice at each of the team's revisions, as in "0:R 3:U 4:<".
// - Its steps, and its moves tried, count the moves that they made or backed.
// - Its revision numbers their latest arrow among all the team's. An undo is not an arrow, so
//   nobody can use one to take another turn.

import { distancesToExit, findPlan } from '../../maze/plan.js';
import { MOVES, type Move } from '../../maze/rule.js';
import { NO_WAY } from '../../maze/state-search.js';
import { type Game, gameBase, type Origin } from '../game.js';
import type { GradedPuzzle } from '../recipe.js';
import { isRefusal, type Refusal, refuse } from '../refusal.js';
import { appendEntry, letterOf, Progress, UNDO } from '../runs/log.js';
import { type Moved, type MoveRequest, makeMove } from '../runs/moves.js';
import { newRun, type Player, type Run } from '../runs/run.js';
import type { Change } from '../time/deadlines.js';
import { MINUTE, SECOND } from '../time/time.js';

export const TEAM: Player = { playerId: 'team', name: '' };

/** How long the next move is kept for someone else. */
const TURN_TIME = 20 * SECOND;
/** Someone who has pressed nothing for this long is no longer playing. */
export const PRESENCE = 2 * MINUTE;
const DOUBLE_TAP = SECOND;

export type TeamMove = MoveRequest & { readonly type: 'arrow' | 'undo' };

export interface TeamPress {
  readonly player: Player;
  /** The revision of the board that the player saw. */
  readonly revision: number;
  readonly move: TeamMove;
  readonly at: number;
}

/** A press that is refused changes the player's own run all the same. */
export type Turn = Change & { readonly refusal: Refusal | null };

export function newCoop(origin: Origin, puzzle: GradedPuzzle, host: Player): Change {
  const game: Game = {
    kind: 'coop',
    rules: null,
    ...gameBase(origin, { ...puzzle, ranked: false }),
  };
  const runs = [
    newRun(game, TEAM, 'running', origin.at),
    newRun(game, host, 'watching', origin.at),
  ];
  return { game, runs };
}

export function teamRun(runs: readonly Run[]): Run {
  const team = runs.find(({ playerId }) => playerId === TEAM.playerId);
  if (!team) throw new Error('A co-op game has lost its team’s run.');
  return team;
}

/** Those who have pressed anything. */
export function membersOf(runs: readonly Run[]): Run[] {
  return runs.filter(({ playerId, state }) => playerId !== TEAM.playerId && state === 'running');
}

/** Those who have moved the team, the latest first. */
export function moversOf(runs: readonly Run[]): Run[] {
  return membersOf(runs)
    .filter(({ steps }) => steps > 0)
    .sort((a, b) => b.revision - a.revision);
}

/** Whether a press is the second half of a double tap, whose first half has just counted. */
export function isRepeat(runs: readonly Run[], { player, revision, at }: TeamPress): boolean {
  const own = membersOf(runs).find(({ playerId }) => playerId === player.playerId);
  if (!own || choiceAt(own, revision) === null) return false;
  const movesSince = teamRun(runs).revision - revision;
  return movesSince === 1 || (movesSince === 0 && at - own.touchedAt < DOUBLE_TAP);
}

/** `progress` is the team's. */
export function playTurn(
  game: Game,
  runs: readonly Run[],
  progress: Progress,
  press: TeamPress,
): Turn {
  if (game.phase === 'closed') return { game, runs: [], refusal: refuse('closed', game) };
  const { player, revision, move, at } = press;
  const member = presentRun(game, runs, press);
  // A player who is beaten to a move still counts as playing, or the fastest could keep them out.
  const refused = (refusal: Refusal): Turn => ({ game, runs: [member], refusal });
  const moved = tryMove(game, teamRun(runs), progress, press);
  if (isRefusal(moved)) return refused(moved);

  const choice = move.type === 'undo' ? move.type : move.move;
  const pressed = withPress(member, revision, choice);
  const others = membersOf(runs).filter(({ playerId }) => playerId !== player.playerId);
  const backers = others.filter((other) => choiceAt(other, revision) === choice);
  if (backers.length === 0) {
    const until = needsBackingUntil(others);
    if (at < until) {
      const isNew = choiceAt(member, revision) !== choice;
      if (isNew) return { game, runs: [pressed], refusal: null };
      return refused({ ...refuse('needsBacking', game), until });
    }
    const early = refuseTurn(game, runs, press);
    if (early) return refused(early);
  }

  const nextArrow = (moversOf(runs)[0]?.revision ?? 0) + 1;
  const mover = move.type === 'arrow' ? { ...pressed, revision: nextArrow } : pressed;
  const counted = [mover, ...backers].map((run) => ({
    ...run,
    steps: run.steps + 1,
    tried: run.tried + 1,
  }));
  return { game: moved.game, runs: [{ ...moved.run, touchedAt: at }, ...counted], refusal: null };
}

/** The player's run, showing that they are playing now. */
function presentRun(game: Game, runs: readonly Run[], { player, at }: TeamPress): Run {
  const run =
    runs.find(({ playerId }) => playerId === player.playerId) ??
    newRun(game, player, 'running', at);
  return { ...run, name: player.name, state: 'running', touchedAt: Math.max(run.touchedAt, at) };
}

function tryMove(game: Game, team: Run, progress: Progress, press: TeamPress): Moved | Refusal {
  const { revision, move, at } = press;
  if (team.revision !== revision) return refuse('beatenToIt', game);
  // An undo throws away others' moves, so it is only for a team that is stranded.
  if (move.type === 'undo' && findPlan(progress.rules, progress.state).steps) {
    return refuse('stillAWayOut', game);
  }
  const moved = makeMove(game, team, progress, move, at);
  return !isRefusal(moved) && moved.run === team ? refuse('beatenToIt', game) : moved;
}

/**
 * A move needs a backer until this moment, when fewer than two others will still count as playing.
 */
function needsBackingUntil(others: readonly Run[]): number {
  const [, second] = others.toSorted((a, b) => b.touchedAt - a.touchedAt);
  return second ? second.touchedAt + PRESENCE : 0;
}

/**
 * A player must wait for their turn only while someone else is taking turns with them. After two
 * moves in a row they count as alone, until another player moves.
 */
function refuseTurn(game: Game, runs: readonly Run[], press: TeamPress): Refusal | null {
  const { player, move, at } = press;
  const [last, other] = moversOf(runs);
  if (move.type === 'undo' || last?.playerId !== player.playerId) return null;
  if (other?.revision !== last.revision - 1 || at - other.touchedAt >= PRESENCE) return null;
  const until = teamRun(runs).touchedAt + TURN_TIME;
  return at < until ? { ...refuse('notYourTurn', game), until } : null;
}

export type Choice = Move | 'undo';

export interface Credit extends Player {
  /** The moves that they made or backed which took the team nearer the exit than it had been. */
  readonly gains: number;
}

const CHOICES: readonly Choice[] = [...MOVES, 'undo'];

function letterFor(choice: Choice): string {
  return choice === 'undo' ? UNDO : letterOf(choice, false);
}

/** Null unless the member's latest press was at that revision. */
export function choiceAt({ log }: Run, revision: number): Choice | null {
  const latest = log?.slice(log.lastIndexOf(' ') + 1);
  if (!latest?.startsWith(`${revision}:`)) return null;
  return CHOICES.find((choice) => latest.endsWith(letterFor(choice))) ?? null;
}

export function withPress(member: Run, revision: number, choice: Choice): Run {
  const log = member.log ?? '';
  const isChange = choiceAt(member, revision) !== null;
  const earlier = isChange ? log.slice(0, Math.max(0, log.lastIndexOf(' '))) : log;
  return { ...member, log: appendEntry(earlier, revision, letterFor(choice)) };
}

/**
 * Those who gained ground for the team, the most first. It tells which moves were right, so it is
 * for a game that has closed. A move of which the member's log has no record counts as a gain.
 */
export function creditsOf(game: Game, team: Run, members: readonly Run[]): Credit[] {
  const wasted = wastedMoves(game, team);
  return members
    .map(({ playerId, name, steps, log }) => {
      const presses = log?.split(' ') ?? [];
      return { playerId, name, gains: steps - presses.filter((it) => wasted.has(it)).length };
    })
    .filter(({ gains }) => gains > 0)
    .sort((a, b) => b.gains - a.gains);
}

/** The moves that gained no ground, each written as in a member's log. */
function wastedMoves(game: Game, team: Run): Set<string> {
  const progress = new Progress(game);
  const distanceOf = distancesToExit(progress.rules);
  const wasted = new Set<string>();
  let nearest = distanceOf(progress.state);
  for (const [revision, { letters, states }] of progress.read(team.log).entries()) {
    const distance = distanceOf(states[states.length - 1]);
    if (distance !== NO_WAY && distance < nearest) nearest = distance;
    else wasted.add(appendEntry('', revision, letters[0].toUpperCase()));
  }
  return wasted;
}
