// Games and runs for tests of the rules alone.

import { type Game, gameBase } from '../../src/game/game.js';
import { filePuzzle, gradeOf, type Recipe } from '../../src/game/recipe.js';
import { readLog } from '../../src/game/runs/log.js';
import { type MoveRequest, makeMove } from '../../src/game/runs/moves.js';
import { parseRoute } from '../../src/game/runs/route.js';
import { newRun, type Run } from '../../src/game/runs/run.js';
import type { Maze } from '../../src/maze/maze.js';
import { CLASSIC, type Pieces } from '../../src/maze/puzzle.js';

const ORIGIN = { series: '1', number: 1, scopeId: '2', channelId: '3', hostId: '4', at: 0 };

export function openGame(maze: Maze, recipe: Recipe = {}, pieces: Pieces = CLASSIC): Game {
  const file = { maze, pieces, ...gradeOf({ maze, pieces }) };
  return { ...gameBase(ORIGIN, filePuzzle(file, recipe)), kind: 'open', rules: null };
}

/** A run after these moves, a second apart. A text is a typed route, or 'undo'. */
export function runAfter(game: Game, ...moves: (string | MoveRequest)[]): Run {
  let run = newRun(game, { playerId: '4', name: 'Ada' }, 'running', 0);
  for (const [index, move] of moves.entries()) {
    const typed =
      move === 'undo' ? { type: 'undo' } : { type: 'route', strides: parseRoute(`${move}`) };
    const moved = makeMove(
      game,
      run,
      readLog(game, run.log),
      typeof move === 'string' ? typed : move,
      (index + 1) * 1000,
    );
    if ('refused' in moved) throw new Error(moved.refused);
    run = moved.run;
  }
  return run;
}
