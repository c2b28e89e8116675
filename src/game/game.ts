import { difficulty, survey } from '../maze/difficulty.js';
import { generateMaze, type MazeOptions } from '../maze/generate.js';
import { DEFAULT_ALGORITHM } from '../maze/generators/index.js';
import { DEFAULT_LEVEL } from '../maze/levels.js';
import { type Maze, SOLID } from '../maze/maze.js';
import { DAY } from './time.js';

/** What a player asked for. A seed is here only if the player chose it. */
export interface Recipe
  extends Partial<Pick<MazeOptions, 'level' | 'rows' | 'cols' | 'algorithm' | 'loops' | 'seed'>> {
  readonly fog?: boolean;
}

export interface Puzzle {
  readonly maze: Maze;
  readonly recipe: Recipe;
  /** Null for a maze from a file. */
  readonly seed: string | null;
  /** Null for a custom size or a file. */
  readonly level: number | null;
  /** Whether results count towards leaderboards. */
  readonly ranked: boolean;
  /** The steps in a shortest route. */
  readonly par: number;
  readonly difficulty: number;
}

export interface Venue {
  /** The server, or outside a server, the conversation. Standings and dailies belong to a scope. */
  readonly scopeId: string;
  readonly channelId: string;
}

export type Phase = 'lobby' | 'countdown' | 'running' | 'closed';
export type Ending = 'complete' | 'timeUp' | 'idle' | 'revealed' | 'abandoned';

export interface GameBase extends Puzzle, Venue {
  readonly id: string;
  /** The rounds of a match are a series, as are a scope's dailies. Other games stand alone. */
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
  /** These three are counted as they happen, so deleting a player's data changes no result. */
  readonly movers: number;
  readonly finishers: number;
  readonly placesGiven: number;
}

export interface RaceRules {
  readonly rounds: number;
  readonly minutes: number;
  readonly input: 'any' | 'buttons' | 'typing';
  /** On a closed round: whether another round or a rematch came after it. */
  readonly followedBy: 'round' | 'rematch' | null;
}

export interface DailyRules {
  /** The scope's calendar day, as in 2027-03-28. */
  readonly day: string;
  /** The hours of that day in which the bot was there to serve it. */
  readonly hoursServed: number;
}

export type Race = GameBase & { readonly kind: 'race'; readonly rules: RaceRules };
export type Daily = GameBase & { readonly kind: 'daily'; readonly rules: DailyRules };
export type Game =
  (GameBase & { readonly kind: 'solo' | 'open'; readonly rules: null }) | Race | Daily;

/** A solo or open maze closes when nobody has touched it for this long. */
export const IDLE_LIMIT = DAY;

export const MAX_PLAY_SIDE = 100;

/** Mazes that one player has started and not yet finished or given up. */
export const MAX_OPEN_GAMES = 100;

/** A tile grid spends a tile on each wall, so the same maze is about twice as wide. */
export const MAX_PLAY_TILES = 2 * MAX_PLAY_SIDE + 1;

export function fitsBoard({ rows, cols, passages }: Maze): boolean {
  return Math.max(rows, cols) <= (passages.includes(SOLID) ? MAX_PLAY_TILES : MAX_PLAY_SIDE);
}

export function generatePuzzle(recipe: Recipe, secretSeed: string): Puzzle {
  const { rows, cols, algorithm = DEFAULT_ALGORITHM, loops = 0, seed = secretSeed } = recipe;
  const maze = generateMaze({ level: recipe.level, rows, cols, algorithm, loops, seed });
  const level = rows === undefined && cols === undefined ? (recipe.level ?? DEFAULT_LEVEL) : null;
  const isStandard = level !== null && algorithm === DEFAULT_ALGORITHM && loops === 0;
  const ranked = isStandard && recipe.seed === undefined;
  return { ...filePuzzle(maze, recipe), seed, level, ranked };
}

/** The maze must have a route. */
export function filePuzzle(maze: Maze, recipe: Recipe): Puzzle {
  const found = survey(maze);
  if (!found) throw new Error('A maze with no route cannot be played.');
  const par = found.route.length - 1;
  const stars = difficulty(found.forks);
  return { maze, recipe, seed: null, level: null, ranked: false, par, difficulty: stars };
}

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
export function gameBase(origin: Origin, puzzle: Puzzle): GameBase {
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

export function hasCard(game: Game): boolean {
  return game.kind === 'open' || game.kind === 'race';
}

/** False in a lobby or countdown, and for a race that was abandoned in one. */
export function hasStarted(game: Game): boolean {
  return game.phase === 'running' || (game.phase === 'closed' && game.ending !== 'abandoned');
}

/** Fog lifts when the game closes. */
export function isFogged(game: Game): boolean {
  return game.recipe.fog === true && game.phase !== 'closed';
}

/** A button's id can be forged, so the game in it must be one that this player could have met. */
export function isWithinReach(game: Game, venue: Venue, playerId: string): boolean {
  if (game.scopeId !== venue.scopeId) return false;
  if (game.kind === 'daily') return true;
  return game.channelId === venue.channelId && (game.kind !== 'solo' || game.hostId === playerId);
}
