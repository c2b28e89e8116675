// The rating, against Glickman's example and against simulated players whose skill is known.

import { describe, expect, test } from 'vitest';
import {
  afterResults,
  chooseRung,
  ladderOf,
  MOST_PULL,
  NEWCOMER,
  type Outcome,
  type Pull,
  pullAfter,
  type Rung,
  SCORES,
} from '../../src/game/rating.js';
import { TOP_LEVEL } from '../../src/maze/levels.js';
import { MODES } from '../../src/maze/puzzle.js';
import { seededRandom } from '../../src/maze/random.js';

test('the worked example in Glickman’s "Example of the Glicko-2 system" comes out as printed', () => {
  const player = { rating: 1500, deviation: 200, volatility: 0.06, rated: 0 };
  const after = afterResults(player, [
    [{ rating: 1400, deviation: 30 }, 1],
    [{ rating: 1550, deviation: 100 }, 0],
    [{ rating: 1700, deviation: 300 }, 0],
  ]);
  // The paper rounds at each step.
  expect(after.rating).toBeCloseTo(1464.06, 1);
  expect(after.deviation).toBeCloseTo(151.52, 1);
  expect(after.volatility).toBeCloseTo(0.05999, 4);
});

const TABLE = ladderOf([]);

test('each mode has a rung for every level, each harder than the last', () => {
  for (const mode of MODES) {
    const ratings = TABLE.filter((rung) => rung.mode === mode).map(({ rating }) => rating);
    expect(new Set(ratings).size).toBe(TOP_LEVEL);
    expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
  }
});

const keyOf = ({ mode, level }: Pick<Rung, 'mode' | 'level'>) => `${mode} ${level}`;
const mean = (values: number[]) => values.reduce((sum, each) => sum + each, 0) / values.length;

/** Spearman's, for values with no ties. */
function rankCorrelation(a: number[], b: number[]): number {
  const ranks = (values) => values.map((value) => values.filter((each) => each < value).length);
  const [first, second] = [ranks(a), ranks(b)];
  return 1 - (6 * mean(first.map((rank, at) => (rank - second[at]) ** 2))) / (a.length ** 2 - 1);
}

/** The table is wrong by up to 200 points for a whole mode, and by up to 150 more for each rung. */
function newWorld(seed: string, players = 100) {
  const random = seededRandom(seed);
  const chance = () => random(1e6) / 1e6;
  const within = (most: number) => (2 * chance() - 1) * most;
  const modeErrors = new Map(MODES.map((mode) => [mode, within(200)]));
  const truth = new Map(
    TABLE.map((rung) => [keyOf(rung), rung.rating + modeErrors.get(rung.mode) + within(150)]),
  );
  const sums = new Map<string, Pull>();
  const ladder = () => ladderOf([...sums.values()]);

  function count(pull: Pull | undefined, sign: number): void {
    if (!pull) return;
    const { points = 0, results = 0 } = sums.get(keyOf(pull)) ?? {};
    const sum = { points: points + sign * pull.points, results: results + sign * pull.results };
    sums.set(keyOf(pull), { ...pull, ...sum });
  }

  function newPlayer(decide: (rung: Rung) => Outcome, strength = Number.NaN) {
    const pulls = new Map<string, Pull>();
    const player = {
      strength,
      skill: NEWCOMER,
      games: [] as { rung: Rung; outcome: Outcome }[],
      play(keepsTo = null) {
        const lastMode = player.games.at(-1)?.rung.mode ?? null;
        const rung = chooseRung(ladder(), player.skill, { keepsTo, lastMode }, random);
        const outcome = decide(rung);
        const earlier = pulls.get(keyOf(rung));
        pulls.set(keyOf(rung), pullAfter(earlier ?? null, rung, player.skill, outcome));
        count(earlier, -1);
        count(pulls.get(keyOf(rung)), 1);
        player.skill = afterResults(player.skill, [[rung, SCORES[outcome]]]);
        player.games.push({ rung, outcome });
      },
    };
    return player;
  }

  /** Of the puzzles that a person does not win, they still finish two in five. */
  const people = Array.from({ length: players }, () => {
    const strength = 1600 + within(1000);
    return newPlayer((rung) => {
      const odds = 10 ** ((strength - truth.get(keyOf(rung))) / 400);
      return chance() < odds / (1 + odds) ? 'win' : chance() < 0.4 ? 'draw' : 'loss';
    }, strength);
  });

  function playRounds(rounds: number): void {
    for (let round = 0; round < rounds; round++) for (const each of people) each.play();
  }

  /** How far the rungs are from the truth, apart from a shift of the whole scale. */
  function error(): number {
    const errors = ladder().map((rung) => rung.rating - truth.get(keyOf(rung)));
    return Math.sqrt(mean(errors.map((each) => (each - mean(errors)) ** 2)));
  }

  return { truth, people, ladder, newPlayer, playRounds, error };
}

const winShare = (games) => mean(games.map(({ outcome }) => Number(outcome === 'win')));

describe.each(['a', 'b', 'c'])('with a wrong table, in world %s', (seed) => {
  test('30 puzzles rank the players, who then win about three in four, in varied modes', () => {
    const { truth, people, playRounds } = newWorld(seed);
    playRounds(30);
    const correlation = rankCorrelation(
      people.map(({ strength }) => strength),
      people.map(({ skill }) => skill.rating),
    );
    expect(correlation).toBeGreaterThanOrEqual(0.8);

    playRounds(30);
    // Those for whom some rung is at least as easy as three wins in four, and some other as hard.
    const [easiest, hardest] = [Math.min(...truth.values()), Math.max(...truth.values())];
    const inRange = people
      .filter(({ strength }) => strength - 190 >= easiest && strength - 190 <= hardest)
      .toSorted((a, b) => a.strength - b.strength);
    // One player's 30 results are too few to give a share, so they are taken in fifths by skill.
    const shares = [0, 1, 2, 3, 4].map((fifth) => {
      const group = inRange.filter((_, at) => Math.floor((5 * at) / inRange.length) === fifth);
      return winShare(group.flatMap(({ games }) => games.slice(30)));
    });
    expect(Math.min(...shares)).toBeGreaterThanOrEqual(0.6);
    expect(Math.max(...shares)).toBeLessThanOrEqual(0.85);

    for (const { games } of people) {
      const modes = games.map(({ rung }) => rung.mode);
      expect(modes.filter((mode, at) => mode === modes[at - 1])).toEqual([]);
    }
    expect(
      mean(inRange.map(({ games }) => new Set(games.map(({ rung }) => rung.mode)).size)),
    ).toBeGreaterThan(4.5);
  });

  test('the rungs learn', () => {
    const { playRounds, error } = newWorld(seed);
    const before = error();
    playRounds(60);
    expect(error()).toBeLessThan(0.9 * before);
  });
});

test.each([
  ['solves everything', () => 'win', () => null],
  [
    'solves one mode and gives up another',
    ({ mode }) => (mode === MODES[1] ? 'win' : 'loss'),
    (game) => MODES[1 + (game % 2)],
  ],
  [
    'gives up to sink, and then solves easy puzzles',
    (_, game) => (game % 100 < 50 ? 'loss' : 'win'),
    () => null,
  ],
])('in 3,000 puzzles, one who %s moves no rung far', (_, decide, modeFor) => {
  const { ladder, newPlayer } = newWorld('alone', 0);
  const cheat = newPlayer((rung) => decide(rung, cheat.games.length));
  for (let game = 0; game < 3000; game++) cheat.play(modeFor(game));
  const furthest = Math.max(
    ...ladder().map(({ rating }, at) => Math.abs(rating - TABLE[at].rating)),
  );
  expect(furthest).toBeGreaterThan(0);
  expect(Math.round(furthest)).toBeLessThanOrEqual(MOST_PULL.points);
});
