import { expect, test } from 'vitest';
import { parseMaze } from '../../src/files/parse.js';
import {
  heatScene,
  logsOfMovers,
  logsToReplay,
  replayScene,
  reviewer,
} from '../../src/game/seeing/review.js';
import { openGame, runAfter } from '../support/games.js';
import { mazeFrom, PUZZLES, SMALL_MAZE } from '../support/routes.js';

const game = openGame(mazeFrom(SMALL_MAZE));
const review = (...moves) => reviewer(game)(runAfter(game, ...moves));

test('a perfect run has no wrong turn', () => {
  expect(review('rrddr')).toMatchObject({ wrongTurns: [], squares: [true] });
});

test('a review of crates draws no crate’s way as if the player had walked it', () => {
  const { maze, pieces } = parseMaze(PUZZLES.crates);
  const crates = openGame(maze, {}, pieces);
  expect(reviewer(crates)(runAfter(crates, 'rdldrrr')).along).toEqual({ route: [], walk: [] });
});

test('a review of twins has the way of each robot, without the moves in which it stood still', () => {
  const { maze, pieces } = parseMaze(PUZZLES.twins);
  const twins = openGame(maze, {}, pieces);
  expect(reviewer(twins)(runAfter(twins, 'du'))).toMatchObject({
    walk: [0, 3, 0],
    along: {
      route: [
        [5, 4],
        [4, 3],
        [3, 4],
      ],
      walk: [[5, 2]],
    },
  });
});

test('each wrong turn costs the steps spent on it, and only a fork has a number', () => {
  expect(review('r', 'dlru', 'rd', 'rl', 'dr')).toMatchObject({
    wrongTurns: [
      { cell: 1, fork: 1, cost: 4 },
      { cell: 6, fork: null, cost: 2 },
    ],
    squares: [false],
  });
});

test('an undone wrong turn costs only the way in', () => {
  expect(review('r', 'dl', 'undo', 'rddr').wrongTurns).toEqual([{ cell: 1, fork: 1, cost: 2 }]);
});

test('another route of the same length is no wrong turn', () => {
  const ring = openGame(mazeFrom('+---+---+\n| S     |\n+   +   +\n|     G |\n+---+---+'));
  for (const route of ['rd', 'dr']) {
    const found = reviewer(ring)(runAfter(ring, route));
    expect(found).toMatchObject({ wrongTurns: [], route: found.walk });
  }
});

test('a heat map counts each player once in each cell off the route', () => {
  const runs = [runAfter(game, 'rdud'), runAfter(game, 'rdl'), runAfter(game)];
  const { strays, players } = heatScene(logsOfMovers(game, runs));
  expect([players, strays[5], strays[4], strays[1]]).toEqual([2, 2, 1, 0]);
});

test('a replay shows the leading eight, with their wrong turns and timing', () => {
  const run = runAfter(game, 'rd', 'undo', 'rrddr');
  const runs = Array.from({ length: 10 }, (_, n) => ({ ...run, name: `P${n}`, place: 10 - n }));
  const { racers, others } = replayScene(logsToReplay(game, runs));
  expect([racers.length, others, racers[0].name]).toEqual([8, 2, 'P9']);
  expect(racers[0].moves.slice(0, 2)).toEqual([
    { at: 1000, states: [1, 5], jumps: false },
    { at: 2000, states: [1, 0], jumps: false },
  ]);
});

test('steps that were lost by covering a stretch twice spoil its square', () => {
  const run = runAfter(game, 'rr', 'd', 'undo', 'ddr');
  expect(reviewer(game, true)(run)).toMatchObject({
    steps: 6,
    wrongTurns: [],
    squares: [true, true, false, true, true],
  });
});
