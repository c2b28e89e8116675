import { expect, test } from 'vitest';
import { readLog } from '../../src/game/runs/log.js';
import { boardScene, cardScene } from '../../src/game/seeing/sight.js';
import { openGame, runAfter } from '../support/games.js';
import { mazeFrom, SMALL_MAZE } from '../support/routes.js';

const foggy = openGame(mazeFrom(SMALL_MAZE), { fog: true });

function sceneAfter(game, ...moves) {
  const run = runAfter(game, ...moves);
  return boardScene(game, run, readLog(game, run.log), []);
}

const cellsIn = (flags) => [...flags.keys()].filter((cell) => flags[cell]);

test('in fog a player sees along straight corridors, and nothing else of the maze', () => {
  const { seen, maze } = sceneAfter(foggy);
  expect(cellsIn(seen)).toEqual([0, 1, 2]);
  expect(cellsIn(maze.passages)).toEqual([0, 1, 2]);
  expect(maze.goals).toEqual([]);
});

test('what was once in sight stays so, even after an undo', () => {
  const { seen, maze, player } = sceneAfter(foggy, 'rrdd', 'undo');
  expect(cellsIn(seen)).toEqual([0, 1, 2, 5, 6, 7, 10, 11]);
  expect([maze.goals, player.trail]).toEqual([[11], [0]]);
});

test('in a tile grid the solid cells beside what is seen are seen too', () => {
  const tiles = openGame(mazeFrom('#####\n#S..#\n###.#\n#G..#\n#####'), { fog: true });
  expect(cellsIn(sceneAfter(tiles).seen)).toEqual([1, 2, 3, 5, 6, 7, 8, 9, 11, 12]);
});

test('a card shows nothing of a foggy maze until the game closes', () => {
  expect(cellsIn(cardScene(foggy).maze.passages)).toEqual([]);
  expect(cardScene({ ...foggy, phase: 'closed' }).maze).toEqual(foggy.maze);
});

test('walking back rubs out the trail but not where the player has been', () => {
  const { player } = sceneAfter(openGame(foggy.maze), 'rdlrur');
  expect([player.trail, cellsIn(player.walked)]).toEqual([
    [0, 1, 2],
    [0, 1, 2, 4, 5],
  ]);
});
