import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../src/files/parse.js';
import { MAX_OPEN_GAMES } from '../../src/game/game.js';
import { isRefusal } from '../../src/game/refusal.js';
import { readLog } from '../../src/game/runs/log.js';
import { type MoveRequest, makeMove } from '../../src/game/runs/moves.js';
import { chartWaysOut, isToldNoWayOut } from '../../src/game/runs/stranding.js';
import { heatScene, logsOf, logsOfMovers, reviewer } from '../../src/game/seeing/review.js';
import { standingOf } from '../../src/game/standings.js';
import { scatterWalls } from '../../src/maze/modes/walls.js';
import { countStates, findPlan } from '../../src/maze/plan.js';
import { modeOf, rulesOf } from '../../src/maze/puzzle.js';
import { pick, seededRandom } from '../../src/maze/random.js';
import { legalMoves, stepBetween } from '../../src/maze/rule.js';
import { openGame, runAfter } from '../support/games.js';
import { RULE_MODES } from '../support/modes.js';
import { PUZZLES } from '../support/routes.js';

const UNDO = { type: 'undo' } as const;
const RESTART = { type: 'restart' } as const;

function gameIn(mode) {
  const { maze, pieces } = parseMaze(PUZZLES[mode]);
  return openGame(maze, {}, pieces);
}

/** A seeded walk of arrows, undos and restarts, with the run and its progress after each. */
function* wander(game, seed: string) {
  const random = seededRandom(seed);
  let run = runAfter(game);
  const progress = readLog(game, run.log);
  for (let count = 0; count < 60 && run.state === 'running'; count++) {
    const arrows = legalMoves(progress.rules, progress.state).map((move) => ({
      type: 'arrow',
      move,
    }));
    const request = pick([...arrows, ...arrows, UNDO, UNDO, RESTART], random) as MoveRequest;
    const moved = makeMove(game, run, progress, request, count);
    if (isRefusal(moved)) continue;
    progress.read(moved.run.log.slice(run.log.length));
    run = moved.run;
    yield { run, progress };
  }
}

describe.each(RULE_MODES)('%s', (mode) => {
  const game = gameIn(mode);
  const seeds = Array.from({ length: 40 }, (_, seed) => `${seed}`);

  test('the count is always that of a line that can be played from the start', () => {
    for (const seed of seeds) {
      for (const { run, progress } of wander(game, seed)) {
        const { rules, line, state } = progress;
        const steps = line.slice(1).map((to, index) => stepBetween(rules, line[index], to));
        expect([line[0], line.at(-1), steps.length]).toEqual([rules.start, state, run.steps]);
        expect(run.tried).toBeGreaterThanOrEqual(run.steps);
      }
    }
  });

  test('no way out is told only where it is true, by the second move after, and until it is mended', () => {
    for (const seed of seeds) {
      let lostFor = 0;
      for (const { progress } of wander(game, seed)) {
        const { rules, state } = progress;
        const isLost = findPlan(rules, state).steps === null;
        lostFor = isLost ? lostFor + 1 : 0;
        const isStranded = isLost && !rules.isCaught(state);
        const [atOnce, later] = [1, 2].map((level) =>
          isToldNoWayOut({ ...game, level }, progress, chartWaysOut(rules)),
        );
        const isStuck = legalMoves(rules, state).length === 0;
        expect([atOnce, later]).toEqual([isStranded, isStranded && (lostFor > 2 || isStuck)]);
        if (isLost) expect(modeOf(game.pieces).canStrand).toBe(true);
      }
    }
  });
});

test.each([
  ['ice', ['rdlu'], 4, 4, true],
  ['ice', ['rd', RESTART, 'rdlu'], 4, 6, false],
  ['ice', ['rd', UNDO, 'dlu'], 4, 5, false],
  ['ice', ['rd', RESTART, UNDO, 'lu'], 4, 4, false],
  ['ice', ['rl', 'rdlu'], 6, 6, true],
  ['ice', ['rl', RESTART, 'rdlu'], 4, 6, false],
  ['keys', ['drlurrr'], 7, 7, true],
  ['keys', ['du', 'drlurrr'], 7, 9, false],
])('in %s, %j counts %i of %i moves', (mode, moves, steps, tried, isFirstTry) => {
  const run = runAfter(gameIn(mode), ...moves);
  expect(run).toMatchObject({ state: 'finished', steps, tried, isFirstTry });
});

test('a player who is back at the start has still moved', () => {
  const game = gameIn('ice');
  const run = runAfter(game, 'rd', RESTART);
  expect([run.steps, standingOf(game, run).moves]).toEqual([0, 2]);
  expect(logsOfMovers(game, [run]).racers).toHaveLength(1);
  const again = makeMove(game, run, readLog(game, run.log), { type: 'arrow', move: 'right' }, 0);
  expect(again).toMatchObject({ game: { movers: game.movers } });
});

test('a review is of the moves that a result counts, and a heat map of all that were tried', () => {
  const game = gameIn('ice');
  const run = runAfter(game, 'd', UNDO, 'rdlu');
  expect(reviewer(game)(run)).toMatchObject({ wrongTurns: [], squares: Array(4).fill(true) });
  expect(reviewer(game)({ ...run, steps: run.tried }).wrongTurns).toMatchObject([{ cost: 1 }]);
  expect(heatScene(logsOf(game, [run])).strays[game.maze.start]).toBe(1);
});

test('the chart of the largest twins file fits a hundred times in 40 MB', () => {
  const grid = scatterWalls(16, 15, seededRandom('large'));
  const maze = { ...grid, start: 0, goals: [20, 200] };
  const rules = rulesOf({ maze, pieces: { mode: 'twins', twin: 255 } });
  expect(countStates(rules)).toBeGreaterThan(50_000);
  expect(MAX_OPEN_GAMES * chartWaysOut(rules).bytes).toBeLessThan(40e6);
});
