// Games and runs for tests of the rules alone.

import { filePuzzle, type Game, gameBase, type Recipe } from '../../src/game/game.js';
import { type Move, makeMove } from '../../src/game/moves.js';
import { parseRoute } from '../../src/game/route/parse.js';
import { newRun, type Run } from '../../src/game/run.js';
import type { Maze } from '../../src/maze/maze.js';

const ORIGIN = { series: '1', number: 1, scopeId: '2', channelId: '3', hostId: '4', at: 0 };

export function openGame(maze: Maze, recipe: Recipe = {}): Game {
  return { ...gameBase(ORIGIN, filePuzzle(maze, recipe)), kind: 'open', rules: null };
}

/** A run after these moves, a second apart. A text is a typed route, or 'undo'. */
export function runAfter(game: Game, ...moves: (string | Move)[]): Run {
  let run = newRun(game, { playerId: '4', name: 'Ada' }, 'running', 0);
  for (const [index, move] of moves.entries()) {
    const typed =
      move === 'undo' ? { type: 'undo' } : { type: 'route', strides: parseRoute(`${move}`) };
    const moved = makeMove(game, run, typeof move === 'string' ? typed : move, (index + 1) * 1000);
    if ('refused' in moved) throw new Error(moved.refused);
    run = moved.run;
  }
  return run;
}
