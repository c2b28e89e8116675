import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLog } from '../../src/game/runs/log.js';
import { makeMove } from '../../src/game/runs/moves.js';
import { medalFor } from '../../src/game/standings.js';
import { generateMaze } from '../../src/maze/generate.js';
import { DIRECTIONS, passageCount, positionOf } from '../../src/maze/maze.js';
import { openGame, runAfter } from '../support/games.js';
import { mazeFrom, SMALL_MAZE } from '../support/routes.js';

const game = openGame(mazeFrom(SMALL_MAZE));
const arrow = (move) => ({ type: 'arrow', move });
const whereIs = (run) => positionOf(game.maze, readLog(game, run.log).state);

test('an arrow stops at a junction, and follows bends to a dead end', () => {
  expect(whereIs(runAfter(game, arrow('right')))).toEqual({ row: 0, col: 1 });
  const deadEnd = runAfter(game, arrow('right'), arrow('down'));
  expect([whereIs(deadEnd), deadEnd.steps]).toEqual([{ row: 2, col: 1 }, 5]);
});

test('with single steps an arrow moves one cell', () => {
  const run = runAfter(game, arrow('right'), { type: 'toggleSteps' }, arrow('down'));
  expect(whereIs(run)).toEqual({ row: 1, col: 1 });
});

test('an arrow round a ring with no junction stops where it began', () => {
  const ring = mazeFrom('+---+---+\n| S     |\n+   +   +\n|     G |\n+---+---+');
  const endless = { ...openGame(ring), maze: { ...ring, goals: [] } };
  expect(runAfter(endless, arrow('right')).steps).toBe(4);
});

test('undo takes back whole moves in turn, and their steps still count', () => {
  const run = runAfter(game, 'r', 'dl', 'd', 'undo', 'undo');
  expect([whereIs(run), run.steps]).toEqual([{ row: 0, col: 1 }, 4]);
  expect(() => runAfter(game, 'r', 'undo', 'undo')).toThrow('nothingToUndo');
});

test('a typed route stops at the first wall, or at the exit', () => {
  expect(runAfter(game, 'rrrdd')).toMatchObject({ steps: 2, state: 'running' });
  expect(runAfter(game, 'rrddrlll')).toMatchObject({ steps: 5, state: 'finished' });
});

test('a move that arrives late never winds the clock back', () => {
  const run = runAfter(game, 'r', 'r');
  expect(makeMove(game, run, readLog(game, run.log), arrow('down'), 500).run.time).toBe(2000);
});

test('a run cannot grow without bound', () => {
  const run = { ...runAfter(game), log: `1:${'RL'.repeat(125_000)}` };
  expect(makeMove(game, run, readLog(game, run.log), arrow('right'), 2)).toMatchObject({
    refused: 'runTooLong',
  });
});

test.each([
  [20, 'gold'],
  [21, 'silver'],
  [25, 'silver'],
  [26, 'bronze'],
  [40, 'bronze'],
  [41, null],
])('%i steps on a par of 20 earn %s', (steps, medal) => {
  const run = { ...runAfter(game, 'rrddr'), steps };
  expect(medalFor(run, 20)).toBe(medal);
  expect(medalFor({ ...run, assisted: true }, 20)).toBeNull();
});

test('arrows only ever stop where there is something to decide', () => {
  const presses = fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 30 });
  const property = fc.property(fc.string(), presses, (seed, directions) => {
    const played = openGame(generateMaze({ level: 3, seed }));
    const { maze } = played;
    let run = runAfter(played);
    for (const direction of directions) {
      if (run.state === 'finished') break;
      const moved = makeMove(played, run, readLog(played, run.log), arrow(direction), 0);
      run = moved.run;
      const { state: position } = readLog(played, run.log);
      const hasChoice = passageCount(maze, position) !== 2 || maze.goals.includes(position);
      expect(hasChoice || moved.walk.blocked?.move === direction).toBe(true);
    }
  });
  fc.assert(property, { seed: 3 });
});
