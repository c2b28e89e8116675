// How good a player is and how hard a rung is, on one Glicko-2 scale, and which rung suits whom.

import glicko2 from 'glicko2-lite';
import { MODES, type Mode, modeOf } from '../maze/puzzle.js';
import { pick, type Random } from '../maze/random.js';

export interface Estimate {
  readonly rating: number;
  /** One standard deviation of doubt about the rating. */
  readonly deviation: number;
}

export interface Skill extends Estimate {
  readonly volatility: number;
  /** How many rated puzzles lie behind it. */
  readonly rated: number;
}

/** A mode at a level. */
export interface Rung extends Estimate {
  readonly mode: Mode;
  readonly level: number;
}

/** What one player's results have taught a rung, or the sum of that over all players. */
export interface Pull extends Pick<Rung, 'mode' | 'level'> {
  /** What they add to the rung's rating. */
  readonly points: number;
  readonly results: number;
}

export const SCORES = { win: 1, draw: 0.5, loss: 0 };
export type Outcome = keyof typeof SCORES;

export const NEWCOMER: Skill = { rating: 1500, deviation: 500, volatility: 0.09, rated: 0 };

/** In rated puzzles. A deviation would not do: that of a player far above the top rung stays wide. */
export const SETTLED_AFTER = 15;

export function isSettled({ rated }: Pick<Skill, 'rated'>): boolean {
  return rated >= SETTLED_AFTER;
}

/** One rating period of Glicko-2. */
export function afterResults(
  { rating, deviation, volatility, rated }: Skill,
  results: readonly (readonly [opponent: Estimate, score: number])[],
): Skill {
  const opponents = results.map(
    ([opponent, score]): glicko2.Opponent => [opponent.rating, opponent.deviation, score],
  );
  const after = glicko2(rating, deviation, volatility, opponents);
  const count = rated + results.length;
  return { rating: after.rating, deviation: after.rd, volatility: after.vol, rated: count };
}

/** The doubt about a rung that nobody has played, and the least, at which it still goes on learning. */
const RUNG_DEVIATION = { first: 120, least: 25 };
/** What Glicko adds to 1 / deviation² for one result with odds of four to one. */
const PRECISION_OF_A_RESULT = (Math.LN10 / 400) ** 2 * 0.8 * 0.2;

/** Every rung, as its mode's table has it and as the pulls of all players have moved it since. */
export function ladderOf(pulls: readonly Pull[]): Rung[] {
  return MODES.flatMap((mode) =>
    modeOf({ mode }).ratings.map((first, index) => {
      const level = index + 1;
      const pull = pulls.find((each) => each.mode === mode && each.level === level);
      const precision = RUNG_DEVIATION.first ** -2 + (pull?.results ?? 0) * PRECISION_OF_A_RESULT;
      const deviation = Math.max(precision ** -0.5, RUNG_DEVIATION.least);
      return { mode, level, rating: first + (pull?.points ?? 0), deviation };
    }),
  );
}

/** The most that one player can do to one rung, however they play and for however long. */
export const MOST_PULL = { points: 60, results: 10 };

/** A player's pull on a rung after one more result. Only a settled rating is a measure to go by. */
export function pullAfter(before: Pull | null, rung: Rung, player: Skill, outcome: Outcome): Pull {
  const { mode, level } = rung;
  const pull = before ?? { mode, level, points: 0, results: 0 };
  if (!isSettled(player)) return pull;
  const { rating } = afterResults({ ...NEWCOMER, ...rung }, [[player, 1 - SCORES[outcome]]]);
  const points = pull.points + rating - rung.rating;
  return {
    ...pull,
    points: Math.max(-MOST_PULL.points, Math.min(points, MOST_PULL.points)),
    results: Math.min(pull.results + 1, MOST_PULL.results),
  };
}

/** A lead of this much scores about four in five. Draws are part of that, so three in four are won. */
const PLAYERS_LEAD = 240;
/** For variety, a rung will do if it is no further than this from being the best fit. */
const LEEWAY = 110;

export interface Wishes {
  readonly keepsTo: Mode | null;
  readonly lastMode: Mode | null;
}

/** The best level of one of the modes that fit best. The last mode comes again only if it is kept to. */
export function chooseRung(
  ladder: readonly Rung[],
  { rating }: Estimate,
  { keepsTo, lastMode }: Wishes,
  random: Random,
): Rung {
  const misfit = (rung: Rung): number => Math.abs(rating - PLAYERS_LEAD - rung.rating);
  const byFit = ladder.toSorted((a, b) => misfit(a) - misfit(b));
  const bests = (keepsTo ? [keepsTo] : MODES).flatMap(
    (mode) => byFit.find((rung) => rung.mode === mode) ?? [],
  );
  const others = bests.filter(({ mode }) => mode !== lastMode);
  const choices = others.length > 0 ? others : bests;
  const least = Math.min(...choices.map(misfit));
  return pick(
    choices.filter((rung) => misfit(rung) <= least + LEEWAY),
    random,
  );
}
