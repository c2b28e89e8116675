// A server of 41 players, three of them experts, plays eight weeks of real dailies through the use cases.

import { expect, test } from 'vitest';
import { followRecipe } from '../../src/game/recipe.js';
import { DAY, SECOND } from '../../src/game/time/time.js';
import { findPlan } from '../../src/maze/plan.js';
import { rulesOf } from '../../src/maze/puzzle.js';
import { seededRandom } from '../../src/maze/random.js';
import { legalMoves, step } from '../../src/maze/rule.js';
import { openBoard, typeRoute } from '../../src/play/board.js';
import { openDaily } from '../../src/play/kinds/dailies.js';
import { newMaker } from '../../src/play/puzzles.js';
import { titlesIn } from '../../src/store/queries/records/seasons.js';
import { emptyDatabase, openStore } from '../support/databases.js';
import { effort } from '../support/effort.js';
import { actor, awardStrictly, playOn, START, storedGame } from '../support/use-cases.js';

const DAYS = 56;
const EXPERTS = 3;
const OTHERS = 38;
const MOST_SLIPS = 4;
const SEEDS = Array.from(
  { length: effort({ quick: 1, thorough: 8 }) },
  (_, index) => `server ${index}`,
);

/** Shares are in hundredths. Each slip that is made makes another as likely. */
function newPlayers(random) {
  const between = (least, most) => least + random(most - least + 1);
  const experts = Array.from({ length: EXPERTS }, (_, index) => {
    return { name: `expert ${index}`, turnsUp: 98, slips: 3, seconds: between(20, 30) };
  });
  const others = Array.from({ length: OTHERS }, (_, index) => {
    return {
      name: `player ${index}`,
      turnsUp: between(10, 80),
      slips: between(30, 80),
      seconds: between(40, 200),
    };
  });
  return [...experts, ...others];
}

/** The ways out with no slip, with one, and so on. A slip is a move that makes the way longer. */
function routesOut(puzzle, random) {
  const rule = rulesOf(puzzle);
  const routes = [findPlan(rule).steps];
  for (let tries = 0; routes.length <= MOST_SLIPS && tries < 200; tries++) {
    const last = routes.at(-1);
    const before = last.slice(0, random(last.length));
    const from = before.at(-1)?.state ?? rule.start;
    const moves = legalMoves(rule, from);
    const slip = step(rule, from, moves[random(moves.length)]);
    const rest = ['moved', 'pickedUp'].includes(slip.outcome) && findPlan(rule, slip.state).steps;
    if (rest && before.length + 1 + rest.length > last.length)
      routes.push([...before, slip, ...rest]);
  }
  return routes.map((route) => route.map(({ move }) => ({ move, count: 1 })));
}

/** Making puzzles is slow, so each weekday has the same one every week. Players remember nothing. */
const PUZZLES = new Map();
function puzzleFor(recipe) {
  const key = JSON.stringify(recipe);
  if (!PUZZLES.has(key)) PUZZLES.set(key, followRecipe(recipe, key));
  return PUZZLES.get(key);
}

test.each(SEEDS)('at least six people hold a title after eight weeks in %s', async (seed) => {
  const random = seededRandom(seed);
  const store = await openStore(await emptyDatabase());
  const play = { ...playOn(store), maker: newMaker(async (_asker, recipe) => puzzleFor(recipe)) };
  const players = newPlayers(random);
  for (let at = START; at < START + DAYS * DAY; at += DAY) {
    const { game } = await openDaily(play, actor('visitor', at));
    const routes = routesOut(await storedGame(play, game), random);
    const playing = players.filter(({ turnsUp }) => random(100) < turnsUp);
    await Promise.all(
      playing.map(async ({ name, slips, seconds }) => {
        let made = 0;
        while (made < routes.length && random(100) < slips) made++;
        const time = seconds * SECOND + random(seconds * SECOND);
        await openBoard(play, actor(name, at), { gameId: game.id });
        // Whoever slips more often than any route does is lost, and leaves the maze unfinished.
        if (!routes[made]) return;
        const { board } = await typeRoute(play, actor(name, at + time), routes[made], game.id);
        expect(board.standing.state).toBe('finished');
      }),
    );
    await awardStrictly(play, at + DAY);
  }

  const titles = await store.read((db) => titlesIn(db, '1'));
  const holders = (all) => new Set(all.map(({ playerId }) => playerId));
  const champions = titles.filter(({ span, title }) => span === 'week' && title === 'champion');
  // The experts are as hard to beat as in a real server, so it takes the other titles to make six.
  expect(
    champions.filter(({ playerId }) => playerId.startsWith('expert')).length,
  ).toBeGreaterThanOrEqual(6);
  expect(holders(titles).size).toBeGreaterThanOrEqual(6);
});
