// The games of `/puzzle`: one series for each player, of the journey's legs and then of rated puzzles.

import { type Mode, modeOf, type Puzzle } from '../../maze/puzzle.js';
import { type Game, type GameFacts, gameBase, type Origin } from '../game.js';
import { afterResults, type Outcome, type Rung, SCORES, type Skill } from '../rating.js';
import { filePuzzle, type GradedPuzzle, gradeOf } from '../recipe.js';
import type { Run } from '../runs/run.js';
import type { GameView } from '../seeing/view.js';
import { medalFor } from '../standings.js';

/** Someone who has used `/puzzle`. */
export interface Puzzler extends Skill {
  readonly playerId: string;
  /** That of all their puzzles. Only the latest can be open. */
  readonly series: string;
  /** The mode that they last asked for, if they asked for one. */
  readonly keepsTo: Mode | null;
  /** By id, the legs of the journey that are behind them. One that was given up or skipped is passed. */
  readonly legs: Readonly<Record<string, 'solved' | 'passed'>>;
}

/** A player's puzzles belong to no server, so no server's boards or statistics can count them. */
export function ownScope(playerId: string): string {
  return `player:${playerId}`;
}

export function puzzleOrigin({ playerId, series }: Puzzler, number: number, at: number): Origin {
  const scopeId = ownScope(playerId);
  return { series, number, scopeId, channelId: scopeId, hostId: playerId, at };
}

export function legGame(origin: Origin, leg: Puzzle, rules: Game<'journey'>['rules']): Game {
  const grade = gradeOf(leg);
  if (!grade) throw new Error(`The journey's leg ${rules.leg} has no way out.`);
  const puzzle = filePuzzle({ ...leg, ...grade }, { mode: leg.pieces.mode });
  return { kind: 'journey', rules, ...gameBase(origin, puzzle), dueAt: null };
}

/** It has no deadline, since a puzzle that closed by itself would be a way out of a loss. */
export function ratedGame(origin: Origin, puzzle: GradedPuzzle, skill: Skill, rung: Rung): Game {
  const { rating, deviation, volatility, rated } = skill;
  const rules = { player: { rating, deviation, volatility, rated }, rung };
  return { kind: 'rated', rules, ...gameBase(origin, puzzle), dueAt: null };
}

/** The id of the leg that a game is, if it is one. */
export function legIn(game: GameFacts): string | null {
  return game.kind === 'journey' ? game.rules.leg : null;
}

/** Null unless the game is the last leg that its player had left, of the journey or of one mode. */
export function endMarkedBy(game: GameFacts): 'end' | 'endOfMode' | null {
  if (game.kind !== 'journey' || game.rules.nth < game.rules.count) return null;
  return game.rules.isOfOneMode ? 'endOfMode' : 'end';
}

/** A win may take this many times par in moves tried. */
const TRIES_A_PAR = 4;

export interface Stakes {
  readonly player: Skill;
  readonly par: number;
  /** The most moves tried for a win. In a plain maze every step counts against gold, so it is par. */
  readonly mostTried: number;
}

/** Null unless the game is rated. */
export function stakesIn(game: GameView): Stakes | null {
  if (game.kind !== 'rated' || !game.grade) return null;
  const { par } = game.grade;
  return {
    player: game.rules.player,
    par,
    mostTried: modeOf(game).isPlain ? par : TRIES_A_PAR * par,
  };
}

export interface RatingChange {
  readonly outcome: Outcome;
  readonly before: Skill;
  readonly after: Skill;
  readonly rung: Rung;
}

/** Null unless the game is rated and the run has decided it. Once it is not null, it never changes. */
export function ratingChangeIn(game: Game, run: Run | null): RatingChange | null {
  const outcome = run && outcomeOf(run, game.par);
  if (game.kind !== 'rated' || !outcome) return null;
  const { player: before, rung } = game.rules;
  return { outcome, before, after: afterResults(before, [[rung, SCORES[outcome]]]), rung };
}

/** A hint loses at once, so nothing is gained by leaving the puzzle open after it. */
function outcomeOf(run: Run, par: number): Outcome | null {
  if (run.assisted || run.state === 'gaveUp') return 'loss';
  if (run.state !== 'finished') return null;
  return medalFor(run, par) === 'gold' && run.tried <= TRIES_A_PAR * par ? 'win' : 'draw';
}
