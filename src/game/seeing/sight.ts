// What a player sees of a maze: a card's clean picture, or their own board.

import type { Idea } from '../../maze/idea.js';
import {
  type Cell,
  DIRECTIONS,
  isOpen,
  isSolid,
  type Maze,
  neighbour,
  SOLID,
} from '../../maze/maze.js';
import { modeOf } from '../../maze/puzzle.js';
import { cellOf, cellsAlong, legalMoves, type Step } from '../../maze/rule.js';
import { shapeOf } from '../../maze/shapes.js';
import { type Game, hasStarted, isFogged, isHiddenUntilPlayed } from '../game.js';
import type { Progress } from '../runs/log.js';
import type { Run } from '../runs/run.js';
import { wayBack } from '../runs/walks.js';
import { type Standing, standingOf } from '../standings.js';
import type { BoardScene } from './scenes.js';

/** Null until the maze has appeared. In fog a card shows nothing of it. */
export function cardScene(game: Game): BoardScene | null {
  if (!hasStarted(game) || isHiddenUntilPlayed(game)) return null;
  const seen = isFogged(game) ? new Uint8Array(game.maze.passages.length) : null;
  return { maze: visiblePart(game.maze, seen), pieces: game.pieces, seen, player: null };
}

export function boardScene(
  game: Game,
  run: Run,
  progress: Progress,
  hint: readonly Step[] = [],
  idea?: Idea,
): BoardScene {
  const { maze, pieces } = game;
  // With the log pruned, where the player went is no longer known.
  if (run.log === null) return { maze, pieces, seen: null, player: null };
  const { rules, state, trail, lastStep } = progress;
  const seen = isFogged(game) ? inSightOf(maze, progress.walked) : null;
  const player = {
    position: cellOf(game, state),
    state,
    lastStep,
    moves: legalMoves(rules, state),
    back: wayBack(progress),
    trail: cellsAlong(rules, trail),
    walked: progress.walked.slice(),
    hint,
    idea,
    tally: modeOf(pieces).isPlain ? undefined : { moves: run.steps, par: game.par },
    isCaught: rules.isCaught(state),
    finished: run.state === 'finished',
  };
  const earned = player.finished && awardsOf(standingOf(game, run));
  return { maze: visiblePart(maze, seen), pieces, seen, player: { ...player, ...earned } };
}

function awardsOf({ medal, isFirstTry }: Standing): Pick<Standing, 'medal' | 'isFirstTry'> {
  return { medal, isFirstTry };
}

/** A player sees along straight lines as far as a wall, and sees the solid cells that line them. */
export function inSightOf(maze: Maze, walked: Uint8Array): Uint8Array {
  const seen = walked.slice();
  for (let from = 0; from < walked.length; from++) {
    if (!walked[from]) continue;
    for (const direction of DIRECTIONS) {
      for (let cell = from; isOpen(maze, cell, direction); ) {
        cell = neighbour(maze, cell, direction);
        // The view from there on is that cell's own.
        if (walked[cell]) break;
        seen[cell] = 1;
      }
    }
  }
  for (let cell = 0; cell < seen.length; cell++) {
    if (seen[cell] && !isSolid(maze, cell)) seeSolidsBeside(maze, cell, seen);
  }
  return seen;
}

function seeSolidsBeside(maze: Maze, cell: Cell, seen: Uint8Array): void {
  const col = cell % maze.cols;
  const beside = [cell - maze.cols, cell + maze.cols];
  if (col > 0) beside.push(cell - 1);
  if (col < maze.cols - 1) beside.push(cell + 1);
  for (const next of beside) if (isSolid(maze, next)) seen[next] = 1;
}

function visiblePart(maze: Maze, seen: Uint8Array | null): Maze {
  if (!seen) return maze;
  // The outline of a shape is no secret.
  const hidden = shapeOf(maze) ? SOLID : 0;
  return {
    ...maze,
    passages: maze.passages.map((passages, cell) => (seen[cell] ? passages : passages & hidden)),
    start: seen[maze.start] ? maze.start : 0,
    goals: maze.goals.filter((goal) => seen[goal]),
  };
}
