// Looking back at runs: one player's wrong turns, a server's, and a whole field on the move.

import { type Survey, survey } from '../maze/difficulty.js';
import type { Cell, Maze } from '../maze/maze.js';
import { readLog, walkOf } from './log.js';
import type { Run } from './run.js';
import type { HeatScene, ReplayScene, ReviewScene } from './scenes.js';
import { standings } from './standings.js';

const REPLAY_RACERS = 8;

export interface Review extends ReviewScene {
  /** For each fork in order, whether the player took it right. */
  readonly forksRight: readonly boolean[];
}

function surveyPlayed(maze: Maze): Survey {
  const found = survey(maze);
  if (!found) throw new Error('A game holds a maze with no route.');
  return found;
}

export function reviewOf(maze: Maze, run: Run): Review {
  const { route, forks } = surveyPlayed(maze);
  const progress = readLog(maze, run.log);
  const stepsAlong = new Map<Cell, number>(Array.from(route, (cell, index) => [cell, index]));
  const par = route.length - 1;

  // A detour costs the steps spent on it, less the ground that it gained if it was a way round.
  const costs = new Map<Cell, number>();
  let leftAt = maze.start;
  let spent = 0;
  let isOffRoute = false;
  for (const move of progress.moves) {
    for (const cell of move.cells) {
      if (!move.isUndo) spent++;
      const along = maze.goals.includes(cell) ? par : stepsAlong.get(cell);
      if (along === undefined) {
        isOffRoute = true;
        continue;
      }
      const cost = spent - Math.max(0, along - (stepsAlong.get(leftAt) ?? 0));
      if (isOffRoute && cost > 0) costs.set(leftAt, (costs.get(leftAt) ?? 0) + cost);
      [leftAt, spent, isOffRoute] = [cell, 0, false];
    }
  }

  const forkNumbers = new Map(forks.map((fork, index) => [fork.cell, index + 1]));
  const walk = walkOf(maze, progress);
  return {
    maze,
    // Where several routes are equally short, the one that the player took is as good as ours.
    route: run.steps === par ? walk : Array.from(route),
    walk,
    wrongTurns: [...costs].map(([cell, cost]) => ({
      cell,
      fork: forkNumbers.get(cell) ?? null,
      cost,
    })),
    forksRight: forks.map((fork) => !costs.has(fork.cell)),
  };
}

function thoseWhoMoved(runs: readonly Run[]): Run[] {
  return standings(runs).filter((run) => run.steps > 0);
}

export function heatScene(maze: Maze, runs: readonly Run[]): HeatScene {
  const route = Array.from(surveyPlayed(maze).route);
  const players = thoseWhoMoved(runs);
  const strays = new Uint32Array(maze.passages.length);
  for (const run of players) {
    for (const cell of new Set(walkOf(maze, readLog(maze, run.log)))) strays[cell]++;
  }
  for (const cell of route) strays[cell] = 0;
  return { maze, route, strays, players: players.length };
}

export function replayScene(maze: Maze, runs: readonly Run[]): ReplayScene {
  const players = thoseWhoMoved(runs);
  const racers = players.slice(0, REPLAY_RACERS).map((run) => ({
    name: run.name,
    place: run.place,
    time: run.state === 'finished' ? run.time : null,
    moves: readLog(maze, run.log).moves.map(({ time, cells }) => ({ at: time, cells })),
  }));
  return { maze, racers, others: players.length - racers.length };
}
