import {
  type Cell,
  type Direction,
  isOpen,
  type Maze,
  neighbour,
  OPPOSITE,
  openDirections,
} from '../maze/maze.js';
import { settleSoon } from './deadlines.js';
import type { Game } from './game.js';
import { appendMove, readLog } from './log.js';
import { type Refusal, refuse } from './refusal.js';
import type { Stride } from './route/parse.js';
import { clockStart, type Input, type Run, refuseEnded } from './run.js';

/** Everything that a player can do on a board. */
export type Move =
  | { readonly type: 'arrow'; readonly direction: Direction }
  | { readonly type: 'route'; readonly strides: readonly Stride[] }
  | { readonly type: 'undo' }
  | { readonly type: 'toggleSteps' }
  | { readonly type: 'giveUp' };

export interface Walk {
  readonly steps: readonly Direction[];
  /** The way that was blocked, if a wall cut the move short. */
  readonly wall: Direction | null;
  readonly reachedExit: boolean;
}

export interface Moved {
  /** The same object as before, unless the move changed the game. */
  readonly game: Game;
  readonly run: Run;
  readonly walk: Walk;
}

/** Characters. Enough to explore the largest playable maze twice over, and it bounds a press. */
const MAX_LOG_LENGTH = 250_000;

const NO_WALK: Walk = { steps: [], wall: null, reachedExit: false };

export function makeMove(game: Game, run: Run, move: Move, at: number): Moved | Refusal {
  const ended = refuseEnded(game, run, at);
  if (ended) return ended;

  const revised = { ...run, revision: run.revision + 1 };
  if (move.type === 'toggleSteps') {
    return { game, run: { ...revised, singleSteps: !run.singleSteps }, walk: NO_WALK };
  }
  if (move.type === 'giveUp') {
    return { game: settleSoon(game, at), run: { ...revised, state: 'gaveUp' }, walk: NO_WALK };
  }

  const input: Input = move.type === 'route' ? 'typing' : 'buttons';
  if (!allowsInput(game, input)) {
    return refuse(input === 'typing' ? 'buttonsOnly' : 'typingOnly', game);
  }
  const log = run.log ?? '';
  const { position, canUndo } = readLog(game.maze, log);
  // Discord's clock and ours differ a little, and a player's moves can arrive out of order.
  const time = Math.max(at - clockStart(game, run), run.time);
  const moved: Run = { ...revised, time, input: (run.input ?? input) === input ? input : 'both' };

  if (move.type === 'undo') {
    if (!canUndo) return refuse('nothingToUndo', game);
    return { game, run: { ...moved, log: appendMove(log, time, 'undo') }, walk: NO_WALK };
  }

  const walk =
    move.type === 'route'
      ? walkRoute(game.maze, position, move.strides)
      : walkCorridor(game.maze, position, move.direction, run.singleSteps);
  if (walk.steps.length === 0) return { game, run, walk };
  const longer = appendMove(log, time, walk.steps);
  if (longer.length > MAX_LOG_LENGTH) return refuse('runTooLong', game);

  const walked = { ...moved, log: longer, steps: run.steps + walk.steps.length };
  const counted = run.steps === 0 ? { ...game, movers: game.movers + 1 } : game;
  return walk.reachedExit
    ? { ...finish(counted, walked), walk }
    : { game: counted, run: walked, walk };
}

export function allowsInput(game: Game, input: Input): boolean {
  return game.kind !== 'race' || game.rules.input === 'any' || game.rules.input === input;
}

function finish(game: Game, run: Run): { game: Game; run: Run } {
  const finishedAt = clockStart(game, run) + run.time;
  return {
    game: settleSoon({ ...game, finishers: game.finishers + 1 }, finishedAt),
    run: { ...run, state: 'finished', finishedAt },
  };
}

function walkRoute(maze: Maze, from: Cell, strides: readonly Stride[]): Walk {
  const steps: Direction[] = [];
  let cell = from;
  for (const { direction, count } of strides) {
    for (let taken = 0; taken < count; taken++) {
      if (!isOpen(maze, cell, direction)) return { steps, wall: direction, reachedExit: false };
      cell = neighbour(maze, cell, direction);
      steps.push(direction);
      if (maze.goals.includes(cell)) return { steps, wall: null, reachedExit: true };
    }
  }
  return { steps, wall: null, reachedExit: false };
}

/** Follows a corridor round its bends, to the next junction, dead end or exit. */
function walkCorridor(maze: Maze, from: Cell, first: Direction, singleStep: boolean): Walk {
  if (!isOpen(maze, from, first)) return { ...NO_WALK, wall: first };
  const steps: Direction[] = [];
  let cell = from;
  let direction = first;
  while (true) {
    cell = neighbour(maze, cell, direction);
    steps.push(direction);
    const reachedExit = maze.goals.includes(cell);
    const back = OPPOSITE[direction];
    const waysOn = openDirections(maze, cell).filter((way) => way !== back);
    // A ring with no junction on it ends where it began.
    if (singleStep || reachedExit || waysOn.length !== 1 || cell === from) {
      return { steps, wall: null, reachedExit };
    }
    direction = waysOn[0];
  }
}
