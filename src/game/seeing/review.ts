// Looking back at runs: one player's wrong turns, a server's, and a whole logs on the move.

import { survey } from '../../maze/forks.js';
import type { Cell } from '../../maze/maze.js';
import { distancesToExit, findPlan } from '../../maze/plan.js';
import { modeOf, type Puzzle, type Rules, rulesOf } from '../../maze/puzzle.js';
import { cellOf, cellsAlong, type State } from '../../maze/rule.js';
import type { Game } from '../game.js';
import { hasSharedToken } from '../kinds/traits.js';
import { counts, type LogEntry, Progress } from '../runs/log.js';
import type { Run } from '../runs/run.js';
import { awaitsPlace, fewestMovesWin, inOrder, isLate } from '../standings.js';
import type { HeatScene, ReplayRacer, ReplayScene, ReviewScene } from './scenes.js';

const REPLAY_RACERS = 8;

/** Where there are no forks to tell of, the way out is cut into this many equal stretches. */
const STRETCHES = 8;

export type Logged = Pick<Run, 'log' | 'steps'>;

/** Racers whose logs are still to be replayed. That can take seconds, so it is left to the worker. */
export interface RunLogs extends Omit<ReplayScene, 'racers'> {
  readonly racers: readonly (Omit<ReplayRacer, 'moves'> & Logged)[];
}

/** One run that is still to be reviewed. */
export interface Unreviewed extends Logged {
  readonly puzzle: Puzzle;
  readonly isFoggy: boolean;
}

export interface Review extends ReviewScene {
  /** For each fork in order, or each stretch of the way, whether the player got through it right. */
  readonly squares: readonly boolean[];
  readonly squaresAre: 'forks' | 'stretches';
}

/**
 * Reviews runs of one puzzle: the moves that their results count, unless `everyTry` asks for all.
 * In fog the squares are by stretch, since forks would tell of the maze.
 */
export function reviewer(
  puzzle: Puzzle,
  isFoggy = false,
): (run: Logged, scope?: 'everyTry') => Review {
  const { maze, pieces } = puzzle;
  const rules = rulesOf(puzzle);
  const distanceOf = distancesToExit(rules);
  const par = distanceOf(rules.start);
  const shortest = shortestLine(rules);
  const forks = modeOf(pieces).isPlain ? (survey(maze)?.forks ?? []).map(({ cell }) => cell) : null;
  const stretches = Math.min(STRETCHES, par);

  return (run, scope) => {
    const progress = new Progress(puzzle);
    const entries = progress.read(run.log);
    const { line, lineLength } = progress;
    // A result that is longer than its line counts every move, as a classic one does.
    const isOfLine = !modeOf(pieces).isPlain && !scope && run.steps === lineLength;
    const moves = isOfLine
      ? line.slice(1).map((state) => ({ state, isCounted: true }))
      : entries.flatMap((entry) =>
          entry.states.map((state, index) => ({ state, isCounted: counts(entry, index) })),
        );
    const { costs, repeatedFrom } = lossesOf(rules.start, moves, distanceOf);
    const movesBefore = (state: State): number => par - distanceOf(state);
    const spoilt = [...costs.keys(), ...repeatedFrom].map((state) =>
      Math.floor((movesBefore(state) * stretches) / par),
    );
    const byFork = forks && !isFoggy ? forks.map((cell) => !costs.has(cell)) : null;
    // Where several routes are equally short, the one that the player took is as good as ours.
    const best = run.steps === par ? line : shortest;
    return {
      maze,
      pieces,
      steps: run.steps,
      par,
      route: cellsAlong(rules, best),
      along: { route: pathsAlongside(rules, best), walk: pathsAlongside(rules, line) },
      walk: isOfLine ? cellsAlong(rules, line) : walkOf(rules, entries),
      wrongTurns: [...costs].map(([state, cost]) => ({
        cell: cellOf(puzzle, state),
        fork: forks ? forks.indexOf(state) + 1 || null : movesBefore(state) + 1,
        cost,
      })),
      squares: byFork ?? Array.from({ length: stretches }, (_, at) => !spoilt.includes(at)),
      squaresAre: byFork ? 'forks' : 'stretches',
    };
  };
}

function walkOf(rules: Rules, entries: readonly LogEntry[]): Cell[] {
  let from = rules.start;
  const legs = entries.map(({ states, jumps }) => {
    const cells = jumps
      ? [cellOf(rules, states[0])]
      : cellsAlong(rules, [from, ...states]).slice(1);
    from = states[states.length - 1];
    return cells;
  });
  return [rules.maze.start, ...legs.flat()];
}

/**
 * A move gains ground if it comes nearer the exit than the player has ever been. Every other move
 * is lost, and is charged to the state at which the player left the ground that they had gained.
 * One that only covers that ground again is no wrong turn, but still spoils its stretch.
 */
function lossesOf(
  start: State,
  moves: readonly { state: State; isCounted: boolean }[],
  distanceOf: (state: State) => number,
): { costs: Map<State, number>; repeatedFrom: Set<State> } {
  const costs = new Map<State, number>();
  const repeatedFrom = new Set<State>();
  const gained = new Set([start]);
  let [nearest, leftAt, before] = [distanceOf(start), start, start];
  for (const { state, isCounted } of moves) {
    if (distanceOf(state) === nearest - 1 && nearest > 0) {
      nearest--;
      gained.add(state);
    } else if (isCounted) {
      if (gained.has(before) && gained.has(state)) repeatedFrom.add(before);
      else costs.set(leftAt, (costs.get(leftAt) ?? 0) + 1);
    }
    if (gained.has(state)) leftAt = state;
    before = state;
  }
  return { costs, repeatedFrom };
}

function shortestLine(rules: Rules): State[] {
  const { from, steps } = findPlan(rules);
  return [from, ...(steps ?? []).map(({ state }) => state)];
}

/** For each move of a line, the path of any piece that must reach a goal as the player must. */
function pathsAlongside({ others, pieces }: Rules, line: readonly State[]): (readonly Cell[])[] {
  if (!others || !modeOf(pieces).goalsAtOnce) return [];
  const movements = line.slice(1).flatMap((state, index) => others(line[index], state));
  return movements.map(({ cells }) => cells).filter((cells) => cells.length > 1);
}

/** The logs of the players who moved, best first. */
export function logsOfMovers(game: Game, runs: readonly Run[]): RunLogs {
  return logsOf(
    game,
    inOrder(game, runs).filter((run) => run.tried > 0),
  );
}

export function logsToReplay(game: Game, runs: readonly Run[]): RunLogs {
  const logs = logsOfMovers(game, runs);
  const isByCount = hasSharedToken(game) || fewestMovesWin(game, game.pieces.mode);
  const racers = logs.racers
    .slice(0, REPLAY_RACERS)
    .map((racer) => (isByCount ? { ...racer, count: racer.steps } : racer));
  return { ...logs, racers, others: logs.racers.length - racers.length };
}

/** The logs of all these runs, which must already be in order. */
export function logsOf(game: Game, runs: readonly Run[]): RunLogs {
  const { maze, pieces } = game;
  const racers = runs.map((run, index) => ({
    name: run.name,
    // Until places are given, the order so far stands in for them.
    place: awaitsPlace(run) ? index + 1 : run.place,
    isLate: isLate(game, run),
    time: run.state === 'finished' ? run.time : null,
    log: run.log,
    steps: run.steps,
  }));
  return { maze, pieces, racers, others: 0 };
}

export function heatScene({ maze, pieces, racers }: RunLogs): HeatScene {
  const rules = rulesOf({ maze, pieces });
  const line = shortestLine(rules);
  const [route, along] = [cellsAlong(rules, line), pathsAlongside(rules, line)];
  const strays = new Uint32Array(maze.passages.length);
  const review = reviewer({ maze, pieces });
  const onRoute = new Set(route);
  for (const racer of racers) {
    const { walk, wrongTurns } = review(racer, 'everyTry');
    // Players walk all over a mode's small maze, so there only wrong moves are counted, undone or not.
    const cells = modeOf(pieces).isPlain
      ? walk.filter((cell) => !onRoute.has(cell))
      : wrongTurns.map(({ cell }) => cell);
    for (const cell of new Set(cells)) strays[cell]++;
  }
  return { maze, pieces, route, along, strays, players: racers.length };
}

export function replayScene(logs: RunLogs): ReplayScene {
  const racers = logs.racers.map(({ name, place, time, count, log }) => {
    const entries = new Progress(logs).read(log);
    const moves = entries.map(({ time, states, jumps }) => ({ at: time, states, jumps }));
    return { name, place, time, count, moves };
  });
  return { ...logs, racers };
}
