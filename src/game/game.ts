import { type Kind, traitsOf } from './kinds/traits.js';
import type { Rung, Skill } from './rating.js';
import type { GradedPuzzle } from './recipe.js';
import { DAY, SECOND } from './time/time.js';

export interface Venue {
  /** The server, or outside a server, the conversation. Standings and dailies belong to a scope. */
  readonly scopeId: string;
  readonly channelId: string;
}

export type Phase = 'lobby' | 'countdown' | 'running' | 'closed';
/** `grace` is time that is up but for the runs already begun. It becomes `timeUp`. A moderator's is `stopped`. */
export type Ending =
  'complete' | 'grace' | 'timeUp' | 'idle' | 'revealed' | 'abandoned' | 'stopped';

export interface RaceRules {
  readonly rounds: number;
  readonly minutes: number;
  readonly input: 'any' | 'buttons' | 'typing' | 'live';
  /** On a closed round: whether another round or a rematch came after it. */
  readonly followedBy: 'round' | 'rematch' | null;
}

export interface DailyRules {
  /** The scope's calendar day, as in 2027-03-28. */
  readonly day: string;
  /** The hours of that day in which the bot was there to serve it. */
  readonly hoursServed: number;
  /** Whether new settings ended it sooner than its players had been told. */
  readonly wasCutShort?: boolean;
}

interface LegRules {
  /** The leg's id. */
  readonly leg: string;
  /** The player has put `nth - 1` of `count` legs behind them: all of the journey's, or one mode's. */
  readonly nth: number;
  readonly count: number;
  readonly isOfOneMode?: boolean;
}

interface RulesByKind {
  readonly solo: null;
  /** `day` is the number of the past daily whose puzzle it is. */
  readonly practice: { readonly namedAfter: string; readonly day?: number };
  readonly open: null;
  readonly race: RaceRules;
  readonly daily: DailyRules;
  readonly challenge: null;
  readonly coop: null;
  readonly journey: LegRules;
  /** Both as they stood when it began. A player has one open at a time, so theirs cannot go stale. */
  readonly rated: { readonly player: Skill; readonly rung: Rung };
}

interface CommonFacts extends Venue {
  readonly id: string;
  /** The rounds of a match are a series, as are a scope's dailies and a player's puzzles. */
  readonly series: string;
  /** The game's place in its series, from 1. */
  readonly number: number;
  readonly hostId: string | null;
  readonly phase: Phase;
  readonly ending: Ending | null;
  readonly createdAt: number;
  /** When the maze appeared, or in a countdown, when it will. */
  readonly startsAt: number | null;
  /** Moves from this moment on are too late. */
  readonly endsAt: number | null;
  readonly closedAt: number | null;
  /** When the game next needs attention even if nobody presses anything. */
  readonly dueAt: number | null;
  /**
   * The three counts below are kept as they change, so deleting a player's data changes no result.
   * A struck run is among the movers and finishers, but has no place.
   */
  readonly movers: number;
  readonly finishers: number;
  readonly placesGiven: number;
}

/** All of a game but its puzzle. None of it is secret. */
export type GameFacts<K extends Kind = Kind> = CommonFacts &
  { [Each in K]: { readonly kind: Each; readonly rules: RulesByKind[Each] } }[K];

export type Game<K extends Kind = Kind> = GameFacts<K> & GradedPuzzle;
export type Race = Game<'race'>;
export type Daily = Game<'daily'>;

/** A game with no time limit closes when nobody has touched it for this long. */
export const IDLE_LIMIT = DAY;

/** Mazes that one player has started and not yet finished or given up. */
export const MAX_OPEN_GAMES = 100;

/** A channel takes no more new cards than this at a time. A busy game night posts one a minute. */
export const CARD_LIMIT = { cards: 10, within: 10 * SECOND };

export interface Origin extends Venue {
  readonly series: string;
  readonly number: number;
  readonly hostId: string | null;
  readonly at: number;
}

/** Every process works out the same id for the same game, so only one of them can store it. */
export function gameId(series: string, number: number): string {
  return `${series}-${number}`;
}

/** A game that starts at once. Races and dailies change its timing. */
export function gameBase(origin: Origin, puzzle: GradedPuzzle): CommonFacts & GradedPuzzle {
  const { series, number, scopeId, channelId, hostId, at } = origin;
  return {
    id: gameId(series, number),
    series,
    number,
    scopeId,
    channelId,
    hostId,
    ...puzzle,
    phase: 'running',
    ending: null,
    createdAt: at,
    startsAt: at,
    endsAt: null,
    closedAt: null,
    dueAt: at + IDLE_LIMIT,
    movers: 0,
    finishers: 0,
    placesGiven: 0,
  };
}

/** For another game on the same puzzle, which its host has seen. */
export function unrankedPuzzleOf(game: Game): GradedPuzzle {
  const { maze, pieces, recipe, seed, level, par, difficulty } = game;
  return { maze, pieces, recipe, seed, level, par, difficulty, ranked: false };
}

/** False in a lobby or countdown, and for a race that was abandoned or stopped in one. */
export function hasStarted(game: GameFacts): boolean {
  const { phase, ending, startsAt } = game;
  return phase === 'running' || (phase === 'closed' && ending !== 'abandoned' && startsAt !== null);
}

/** Whether its places are given, and yet a run that has begun may still be finished. */
export function isInGrace(game: Pick<GameFacts, 'ending'>): boolean {
  return game.ending === 'grace';
}

export function takesMoves(game: GameFacts): boolean {
  return game.phase === 'running' || isInGrace(game);
}

/** From this moment on not even a run that has begun can move. Null if there is no time limit. */
export function graceEnd(game: GameFacts): number | null {
  return game.endsAt === null ? null : game.endsAt + traitsOf(game).grace;
}

/** Fog lifts when the game closes. */
export function isFogged(game: Game): boolean {
  return game.recipe.fog === true && game.phase !== 'closed';
}

/** Where everyone has their own clock, the maze is hidden from those who have not pressed Play. */
export function isHiddenUntilPlayed(game: GameFacts): boolean {
  return traitsOf(game).clock === 'own' && game.phase !== 'closed';
}

export function isWithinReach(game: GameFacts, venue: Venue, playerId: string): boolean {
  const { reach, followsPlayer } = traitsOf(game);
  if (followsPlayer) return game.hostId === playerId;
  if (game.scopeId !== venue.scopeId) return false;
  if (reach === 'scope') return true;
  return game.channelId === venue.channelId && (reach === 'channel' || game.hostId === playerId);
}
